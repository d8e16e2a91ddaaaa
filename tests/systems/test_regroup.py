from roguelike.components.battle import Ambusher, Monster, Rank
from roguelike.components.figures import Health
from roguelike.components.signals import (
    Arrived,
)
from roguelike.maps.layout import WEST
from roguelike.systems.regroup import RegroupSystem
from roguelike.world import each, get


def test_monsters_left_behind_heal_but_the_hero_does_not(stage):
    hero = stage.hero(Rank(0), Arrived(WEST, False), health=(2, 5))
    orc = stage.monster("orc", Rank(1), health=(1, 3))
    RegroupSystem().process()
    assert (get(hero, Health).now, get(orc, Health).now) == (2, 3)
    assert each(Rank) == []


def test_ambushers_are_gone_once_fled_from(stage):
    stage.hero(Rank(1), Arrived(WEST, False))
    stage.monster("goblin", Rank(0), Ambusher())
    RegroupSystem().process()
    assert each(Monster) == []

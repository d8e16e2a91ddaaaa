from roguelike.components.battle import Ambusher, Blinded, Monster, TurnOrder
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Health
from roguelike.ecs.world import each, get, has
from roguelike.grid.directions import WEST
from roguelike.systems.battle.flee import RegroupSystem


def test_monsters_left_behind_heal_but_the_hero_does_not(stage):
    hero = stage.hero(TurnOrder(0), Arrived(WEST, False), health=(2, 5))
    orc = stage.monster("orc", TurnOrder(1), health=(1, 3))
    RegroupSystem().process()
    assert (get(hero, Health).now, get(orc, Health).now) == (2, 3)
    assert each(TurnOrder) == []


def test_ambushers_are_gone_once_fled_from(stage):
    stage.hero(TurnOrder(1), Arrived(WEST, False))
    stage.monster("goblin", TurnOrder(0), Ambusher())
    RegroupSystem().process()
    assert each(Monster) == []


def test_monsters_that_were_left_behind_can_see_again(stage):
    orc = stage.monster("orc", TurnOrder(0), Blinded(80))
    RegroupSystem().process()
    assert not has(orc, Blinded)

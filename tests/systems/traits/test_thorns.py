"""Each strike on a monster with `Thorns` wounds the hero."""

from roguelike.components.battle import Wound
from roguelike.components.dice_battle import Struck
from roguelike.components.traits import Thorns
from roguelike.ecs.world import each
from roguelike.systems.traits.thorns import ThornsSystem
from tests.dice_stage import hero, monster, signalled


def test_a_strike_on_it_wounds_the_hero(stage):
    ada = hero()
    monster("beetle", Thorns(damage=2), Struck())
    ThornsSystem().process()
    assert each(Wound) == [(ada, Wound(2, "the beetle"))]
    assert stage.told == ["The beetle hurts to strike."]


def test_a_strike_on_another_monster_does_not(stage):
    hero()
    monster("beetle", Thorns(damage=2))
    monster("orc", Struck())
    ThornsSystem().process()
    assert signalled(Wound) == []

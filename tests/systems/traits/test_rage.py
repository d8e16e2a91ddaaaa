"""Each strike that a monster with `Rage` survives makes its open blows heavier."""

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import Blow, Blows, Struck
from roguelike.components.traits import Rage
from roguelike.ecs.world import get
from roguelike.systems.traits.rage import RageSystem
from tests.dice_stage import monster, open_blows


def test_a_strike_adds_to_each_open_blow(stage):
    orc = monster("orc", Rage(more=2), Struck(), blows=[3, Blow(6, "parried"), 4])
    RageSystem().process()
    assert get(orc, Blows).blows == (Blow(5), Blow(6, "parried"), Blow(6))
    assert stage.told == ["The orc roars: 2 more on each of its open blows."]


def test_a_strike_that_kills_does_not_enrage(stage):
    orc = monster("orc", Rage(more=2), Struck(), Fallen(), blows=[3])
    RageSystem().process()
    assert (open_blows(orc), stage.told) == ([3], [])


def test_with_no_open_blow_it_does_not_roar(stage):
    monster("orc", Rage(more=2), Struck(), blows=[Blow(6, "parried")])
    RageSystem().process()
    assert stage.told == []

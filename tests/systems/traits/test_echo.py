"""Each strike that a monster with `Echo` survives comes back as a new blow."""

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import Struck
from roguelike.components.traits import Echo
from roguelike.systems.traits.echo import EchoSystem
from tests.dice_stage import monster, open_blows


def test_a_strike_gives_it_a_new_blow(stage):
    mirror = monster("mirror", Echo(face=2), Struck(), blows=[5])
    EchoSystem().process()
    assert open_blows(mirror) == [5, 2]
    assert stage.told == ["The mirror throws the strike back, as a new blow of 2."]


def test_a_strike_that_kills_does_not_come_back(stage):
    mirror = monster("mirror", Echo(face=2), Struck(), Fallen())
    EchoSystem().process()
    assert (open_blows(mirror), stage.told) == ([], [])


def test_it_gains_no_17th_blow(stage):
    mirror = monster("mirror", Echo(face=2), Struck(), blows=[1] * 16)
    EchoSystem().process()
    assert (open_blows(mirror), stage.told) == ([1] * 16, [])

import pytest

from roguelike.components.exploration import Move
from roguelike.components.haunt import EndTurn, RollSpeed, Steps
from roguelike.grid.directions import EAST
from roguelike.systems.haunt.steps import SpeedSystem, StepSystem
from roguelike.world import has, maybe
from tests.mansion_stage import guest


@pytest.mark.parametrize("rolled", [1, 6])
def test_the_roll_on_speed_is_the_number_of_steps(stage, rolled):
    walker = guest(RollSpeed(), speed=6)
    stage.roll(rolled)
    SpeedSystem().process()
    assert (maybe(walker, Steps), has(walker, EndTurn)) == (Steps(rolled), False)
    (roll,) = stage.messages[0].dice
    assert (roll.stat, roll.total, roll.low, roll.high) == ("speed", rolled, 0, 6)


def test_a_roll_of_zero_ends_the_turn(stage):
    walker = guest(RollSpeed())
    stage.roll(0)
    SpeedSystem().process()
    assert (maybe(walker, Steps), has(walker, EndTurn)) == (None, True)


@pytest.mark.parametrize(("before", "after", "over"), [(2, Steps(1), False), (1, None, True)])
def test_a_door_costs_a_step_and_the_last_ends_the_turn(stage, before, after, over):
    walker = guest(Steps(before), Move(EAST))
    StepSystem().process()
    assert (maybe(walker, Steps), has(walker, EndTurn)) == (after, over)

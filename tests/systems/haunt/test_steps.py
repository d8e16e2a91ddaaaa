import pytest

from roguelike.components.exploration import Move
from roguelike.components.figures import Turn
from roguelike.components.haunt import EndTurn, RollSpeed, Steps
from roguelike.ecs.world import has, maybe
from roguelike.grid.directions import EAST
from roguelike.systems.haunt.steps import SpeedSystem, StepSystem
from roguelike.systems.haunt.turns import LastStepSystem
from tests.mansion_stage import guest


@pytest.mark.parametrize("rolled", [0, 1, 6])
def test_the_roll_on_speed_is_the_number_of_steps(stage, rolled):
    walker = guest(RollSpeed(), speed=6)
    stage.roll(rolled)
    SpeedSystem().process()
    assert maybe(walker, Steps) == Steps(rolled)
    (roll,) = stage.messages[0].dice
    assert (roll.stat, roll.total, roll.low, roll.high) == ("speed", rolled, 0, 6)


def test_a_roll_of_zero_ends_the_turn(stage):
    walker = guest(Turn(), RollSpeed())
    stage.roll(0)
    SpeedSystem().process()
    LastStepSystem().process()
    assert has(walker, EndTurn)


@pytest.mark.parametrize(("before", "after", "over"), [(2, Steps(1), False), (1, Steps(0), True)])
def test_a_door_costs_a_step_and_the_last_ends_the_turn(stage, before, after, over):
    walker = guest(Turn(), Steps(before), Move(EAST))
    StepSystem().process()
    LastStepSystem().process()
    assert (maybe(walker, Steps), has(walker, EndTurn)) == (after, over)

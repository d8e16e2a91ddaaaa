"""A turn begins with a roll on speed, which gives that many steps."""

import pytest

from roguelike.components.exploration import Move
from roguelike.components.haunt import RollSpeed, Steps
from roguelike.ecs.world import get
from roguelike.grid.directions import EAST
from roguelike.systems.haunt.steps import SpeedSystem, StepSystem, speed_offers
from tests.mansion_stage import guest


@pytest.mark.parametrize(
    ("rolled", "told"), [(0, "stands listening"), (1, "1 step"), (6, "6 steps")]
)
def test_the_roll_from_zero_to_speed_is_the_number_of_steps(stage, rolled, told):
    walker = guest(RollSpeed(), speed=6)
    stage.roll(rolled)
    SpeedSystem().process()
    assert get(walker, Steps) == Steps(rolled)
    (roll,) = stage.messages[0].dice
    assert (roll.stat, roll.total, roll.low, roll.high) == ("speed", rolled, 0, 6)
    assert stage.told[0].endswith(f"{told}.")


def test_a_door_costs_one_step(stage):
    walker = guest(Steps(3), Move(EAST))
    StepSystem().process()
    assert get(walker, Steps).left == 2


def test_the_offer_to_roll_tells_the_range(stage):
    (offer,) = speed_offers(guest(speed=6))
    assert (offer.action.id, offer.signal) == ("roll", RollSpeed())
    assert offer.action.about.startswith("From 0 to 6 steps")


@pytest.mark.parametrize(
    ("state", "verb", "reason"),
    [
        ((), "go", "Roll for your steps first."),
        ((), "end", "Roll for your steps first."),
        ((), "use", ""),
        ((Steps(2),), "roll", "You have already rolled for this turn."),
        ((Steps(0),), "go", "You have no steps left."),
        ((Steps(0),), "use", ""),
        ((Steps(2),), "go", ""),
    ],
)
def test_steps_are_rolled_for_first_and_once_and_can_run_out(stage, state, verb, reason):
    assert stage.refusal(SpeedSystem(), guest(*state), verb) == reason

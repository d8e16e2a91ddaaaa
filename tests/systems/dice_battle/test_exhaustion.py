"""A hero who has not won after 40 rounds falls, and is warned in the last five."""

import pytest

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import RoundBegins
from roguelike.ecs.world import get, has
from roguelike.systems.dice_battle.exhaustion import ExhaustionSystem
from tests.dice_stage import health_of, hero


@pytest.mark.parametrize(
    ("round", "warnings"),
    [
        (35, []),
        (36, ["You are tiring. Win within 5 rounds, or you will fall."]),
        (40, ["You are tiring. Win within 1 round, or you will fall."]),
    ],
)
def test_the_last_five_rounds_begin_with_a_warning(stage, round, warnings):
    ada = hero(RoundBegins(), round=round, health=(20, 30))
    ExhaustionSystem().process()
    assert (stage.told, health_of(ada), has(ada, Fallen)) == (warnings, 20, False)


def test_the_hero_falls_as_a_41st_round_begins(stage):
    ada = hero(RoundBegins(), round=41)
    ExhaustionSystem().process()
    assert (health_of(ada), get(ada, Fallen)) == (0, Fallen("exhaustion"))
    assert stage.told == ["Your strength gives out."]

"""Only a large enough wound kills a monster with `Undying`."""

import pytest

from roguelike.components.battle import Wound
from roguelike.components.traits import Undying
from roguelike.ecs.systems import signal
from roguelike.systems.traits.undying import UndyingSystem
from tests.dice_stage import monster, signalled


def wounds_taken(health, *amounts):
    skeleton = monster("skeleton", Undying(least=5), health=(health, 10))
    for amount in amounts:
        signal(skeleton, Wound(amount))
    UndyingSystem().process()
    return [wound.amount for wound in signalled(Wound)]


@pytest.mark.parametrize("amount", [3, 4])
def test_a_small_wound_that_would_kill_leaves_one_health(stage, amount):
    assert wounds_taken(3, amount) == [2]
    assert stage.told == ["The skeleton falls, and gets up again. It takes 5 at once to finish it."]


@pytest.mark.parametrize("amount", [2, 5])
def test_a_wound_that_would_not_kill_or_is_large_enough_is_left_alone(stage, amount):
    assert (wounds_taken(3, amount), stage.told) == ([amount], [])


def test_at_one_health_a_small_wound_is_no_wound_at_all(stage):
    assert wounds_taken(1, 4) == []


def test_two_small_wounds_at_once_do_not_finish_it(stage):
    assert wounds_taken(4, 1, 3) == [1, 2]


def test_a_small_wound_does_not_raise_one_that_a_large_wound_has_just_felled(stage):
    assert (wounds_taken(5, 5, 1), stage.told) == ([5, 1], [])

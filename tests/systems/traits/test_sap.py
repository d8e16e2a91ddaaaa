"""A monster with `Sap` lowers the hero's highest die as each round begins."""

import pytest

from roguelike.components.dice_battle import RoundBegins
from roguelike.components.traits import Sap
from roguelike.systems.traits.sap import SapSystem
from tests.dice_stage import faces, hero, monster


@pytest.mark.parametrize(("before", "after"), [([3, 6, 5], [3, 4, 5]), ([1, 2], [1, 1])])
def test_it_lowers_the_highest_die_but_not_below_one(stage, before, after):
    hero(RoundBegins(), dice=before)
    monster("toad", Sap(less=2))
    SapSystem().process()
    assert faces() == after
    assert stage.told == [f"The toad drags your {before[1]} down to {after[1]}."]


def test_a_second_monster_lowers_the_die_that_is_then_highest(stage):
    hero(RoundBegins(), dice=[6, 5])
    monster("toad", Sap(less=2))
    monster("toad 2", Sap(less=2))
    SapSystem().process()
    assert faces() == [4, 3]


def test_a_hand_of_ones_goes_unsaid(stage):
    hero(RoundBegins(), dice=[1, 1])
    monster("toad", Sap(less=2))
    SapSystem().process()
    assert stage.told == []

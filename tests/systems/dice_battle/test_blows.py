"""As a round begins, each monster rolls its blows in the open."""

import pytest

from roguelike.components.dice_battle import Blow, BlowDice, Blows, RoundBegins
from roguelike.components.traits import Gathering
from roguelike.dice.rolls import Dice, Roll
from roguelike.ecs.world import add_to_game
from roguelike.systems.dice_battle.blows import BlowSystem, add_blow, add_to_blows, incoming
from tests.dice_stage import hero, monster, open_blows


def roll_blows(stage, *faces, low=1):
    # The stage scripts which of a die's faces is picked, counting from 0.
    stage.roll(*[face - low for face in faces])
    BlowSystem().process()


def test_each_monster_rolls_its_own_dice_in_place_of_its_last_blows(stage):
    hero(RoundBegins())
    orc, rat = monster("orc", BlowDice(2), blows=[9]), monster("rat", BlowDice(1))
    roll_blows(stage, 6, 1, 3)
    assert (open_blows(orc), open_blows(rat), incoming()) == ([6, 1], [3], 10)
    assert stage.told == ["The orc rolls 6 and 1.", "The rat rolls 3."]


def test_a_blow_is_rolled_from_low_to_high(stage):
    hero(RoundBegins())
    monster("orc", BlowDice(2, low=3, high=5))
    roll_blows(stage, 3, 5, low=3)
    assert stage.messages[0].dice == (Roll("orc", "blows", (3, 5), 3, 5),)


def test_no_blow_is_rolled_above_high(stage):
    hero(RoundBegins())
    orc = monster("orc", BlowDice(16, low=3, high=5))
    add_to_game(Dice(seed=1))
    BlowSystem().process()
    assert set(open_blows(orc)) == {3, 4, 5}


def test_a_monster_with_no_dice_rolls_nothing(stage):
    hero(RoundBegins())
    trap = monster("trap", BlowDice(0))
    roll_blows(stage)
    assert (open_blows(trap), stage.told) == ([], [])


@pytest.mark.parametrize(("round", "blow"), [(1, 2), (4, 2), (5, 3), (7, 5)])
def test_blows_grow_by_one_in_each_round_beyond_the_monsters_patience(stage, round, blow):
    hero(RoundBegins(), round=round)
    orc = monster("orc", BlowDice(1, patience=4))
    roll_blows(stage, 2)
    assert open_blows(orc) == [blow]
    assert (f"The orc is in a fury: {blow - 2} more on each blow." in stage.told) == (blow > 2)


@pytest.mark.parametrize(("round", "count"), [(1, 1), (2, 2), (3, 3), (4, 3)])
def test_a_gathering_monster_rolls_one_more_blow_in_each_round_up_to_its_most(stage, round, count):
    hero(RoundBegins(), round=round)
    hound = monster("hound", BlowDice(1), Gathering(most=2))
    roll_blows(stage, *[1] * count)
    assert open_blows(hound) == [1] * count


@pytest.mark.parametrize(
    ("before", "more", "after"),
    [
        (Blow(3), 2, Blow(5)),
        (Blow(3), -2, Blow(1)),
        (Blow(3), -3, Blow(3, "stopped")),
        (Blow(3, "parried"), 2, Blow(3, "parried")),
        (Blow(8, great=True), 1, Blow(9, great=True)),
        (Blow(8, great=True), -9, Blow(8, "stopped", great=True)),
        (Blow(998), 5, Blow(999)),
    ],
)
def test_an_open_blow_can_be_raised_up_to_999_or_worn_down_until_it_stops(before, more, after):
    blows = Blows((before,))
    add_to_blows(blows, more)
    assert blows.blows == (after,)


def test_a_monster_has_at_most_16_blows():
    blows = Blows((Blow(1),) * 15)
    assert (add_blow(blows, 2), add_blow(blows, 3)) == (True, False)
    assert blows.open_faces == (*[1] * 15, 2)

"""A riddle's prize is one that the hero can use, while any is left."""

import pytest

import roguelike
from roguelike.game import revealed_by, right_answer_of
from tests.modes.keep.test_mode import keep, solve_riddle
from tests.modes.run.test_mode import fight_on

CLOAK, MJOLNIR, WAND = "cloak of mobility", "mjolnir", "elder wand"
SUPPLIES = ["health drink", "strength potion"]


def win_prizes(game, count):
    for _ in range(count):
        game.act("go east")
        solve_riddle(game)
        game = roguelike.restore(game.snapshot())
    return game


@pytest.mark.parametrize("hero", ["ranger", "paladin", "thief"])
def test_what_can_be_used_comes_first_and_another_heros_item_last(hero):
    for seed in range(4):
        game = win_prizes(keep("@SSSS", hero, seed), 4)
        assert game.view().items == [CLOAK, MJOLNIR, WAND, *SUPPLIES]


def test_the_sorcerer_may_win_any_of_them_first():
    firsts = {win_prizes(keep("@SSS", "sorcerer", seed), 1).view().items[0] for seed in range(20)}
    assert firsts == {CLOAK, MJOLNIR, WAND}


def test_a_wrong_answer_leaves_the_prize_for_the_next_riddle():
    game = keep("@SS")
    game.act("go east")
    game.act("search")
    game.act(f"answer {(right_answer_of(game) + 1) % 4 + 1}")
    assert win_prizes(game, 1).view().items == [CLOAK]


def test_a_prize_that_the_map_places_stays_there_and_is_not_given_twice():
    game = win_prizes(keep("@SSSS", x1=[WAND], x4=[CLOAK]), 4)
    assert game.view().items == [WAND, MJOLNIR, *SUPPLIES, CLOAK]


def test_the_ending_lists_the_prizes_that_the_unsolved_riddles_would_have_given():
    game = win_prizes(keep("@SS!BS", x0=[]), 1)
    for _ in range(3):
        game.act("go east")
    fight_on(game)
    missed = revealed_by(game).missed
    assert set(missed) == {(2, 0), (5, 0)}
    assert sorted(thing.name for things in missed.values() for thing in things) == [WAND, MJOLNIR]

"""The Descent looks ahead, and tells a hero as soon as the boss is out of reach."""

from functools import cache

import pytest

import roguelike
from tests.maps.reports import checked

TABLES = """
[[items]]
name = "coin"
[[items]]
name = "low tide"
hidden = true
[[events]]
name = "ferryman"
about = "He waits."
[[events.ways]]
label = "Wave"
sure.text = "He rows off."
[[events.ways]]
label = "Pay"
needs = "coin"
sure = { text = "The river sinks.", payout = { finds = ["low tide"] } }
"""
LEFT, FETCHED = "go east, descend", "go west, go east, go east, descend"


@cache
def layout(drawing, legend):
    return checked(f"mode: descent\n{drawing}\n. = empty: nothing\n{legend}\n{TABLES}").playable()


def steps_told(drawing, legend, steps):
    """The steps, counted from 1, after which the game says that it cannot be won."""
    game = roguelike.new_game("descent", seed=1, map=layout(drawing, legend))
    return [
        number
        for number, step in enumerate(steps.split(", "), 1)
        if "dead end" in [message.kind for message in game.act(step)]
    ]


@pytest.mark.parametrize(
    ("above", "below", "legend"),
    [
        ("!", "<-.-B", ""),
        ("K", "<-L-B", ""),
        ("1", "<-2-B", "1 = empty: coin\n2 = empty needs coin"),
        ("1", "<-2-B", "1 = empty: low tide\n2 = empty needs low tide"),
        ("1", "<-2-3-B", "1 = empty: coin\n2 = empty: ferryman\n3 = empty needs low tide"),
    ],
)
def test_a_hero_is_told_at_the_foot_of_the_stair_if_the_win_was_left_above(above, below, legend):
    drawing = f"floor: Top\n{above}-@->\nfloor: Bottom\n{below}"
    assert steps_told(drawing, legend, LEFT) == [2]
    assert steps_told(drawing, legend, FETCHED) == []


@pytest.mark.parametrize(
    ("below", "legend"),
    [
        ("2-<-B", "2 = empty needs health drink"),
        ("1-<-2-B", "2 = empty needs health drink"),
        ("3-<-2-B", "2 = empty needs health drink\n3 = empty: pedlar"),
    ],
)
def test_nothing_is_said_if_the_win_does_not_need_it_or_another_can_be_had(below, legend):
    drawing = f"floor: Top\n1-@->\nfloor: Bottom\n{below}"
    assert steps_told(drawing, f"1 = empty: health drink\n{legend}", LEFT) == []


def test_it_is_told_only_once():
    drawing = "floor: Top\n!-@->\nfloor: Middle\n<->\nfloor: Bottom\n<-B"
    assert steps_told(drawing, "", f"{LEFT}, {LEFT}") == [2]


def test_a_hero_is_told_on_spending_the_last_key_on_the_wrong_lock():
    legend = "L = locked: coins"
    assert steps_told("L-@-K-L-B", legend, "go east, go west, go west") == [3]
    assert steps_told("L-@-K-L-B", legend, "go east, go east") == []


@pytest.mark.parametrize(("way", "told"), [(1, [4]), (2, [])])
def test_a_hero_is_told_on_leaving_an_event_whose_chance_is_gone(way, told):
    legend = "1 = empty: coin\n2 = empty: ferryman\n3 = empty needs low tide"
    assert steps_told("@-1-2-3-B", legend, f"go east, go east, choose {way}, go west") == told


def test_a_hero_who_has_been_told_is_offered_to_give_up_first():
    drawing = "floor: Top\n!-@->\nfloor: Bottom\n<-.-B"
    game = roguelike.new_game("descent", seed=1, map=layout(drawing, ""))
    for step in LEFT.split(", "):
        game.act(step)
    assert [action.id for action in game.actions()] == ["give up", "go east"]
    game.act("give up")
    assert game.outcome.ending == "defeated"


def test_what_lies_at_the_foot_of_the_stair_counts_before_it_is_picked_up():
    drawing = "floor: Top\n@->\nfloor: Bottom\n1-2-B"
    legend = "1 = stair up: coin\n2 = empty needs coin"
    assert steps_told(drawing, legend, LEFT) == []

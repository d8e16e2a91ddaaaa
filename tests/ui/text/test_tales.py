"""The mansion's choices and haunts in text, and by ear."""

import re
from functools import cache

import pytest

from roguelike import new_game
from roguelike.modes.bots import make_bot
from roguelike.ui.text.scene import sheet_in_words
from roguelike.ui.text.screen_reader_prompt import numbered
from tests.mansion_stage import haunted
from tests.program import run
from tests.ui.text.talk import replies

FOUR_GUESTS = "play mansion --text --players cleo,dmitri,elsie,basil --bots 3 --seed 7"
MARKS = {"hatches": "no hatch", "ritual": "Circle: ", "keys": "Key: ", "collapse": "Way out: "}


@cache
def moves(haunt):
    """Each view of a game of three, with the careful bot's action and its steady number."""
    game = new_game("mansion", players=3, rules="tales", haunt=haunt, seed=3)
    bot, played = make_bot("mansion", seed=3), []
    while game.outcome is None:
        view, actions = game.view(), game.actions()
        by_number = numbered(view, actions)
        assert set(by_number.values()) == set(actions)
        chosen = bot.choose(view, actions)
        number = next(n for n, action in by_number.items() if action.id == chosen)
        played.append((view, chosen, number))
        game.act(chosen)
    return played


def command(haunt):
    return f"play mansion --text --players 3 --rules tales --haunt {haunt} --seed 3"


@pytest.mark.parametrize("setting", ["", " --screen-reader"])
def test_the_prompt_of_a_roll_says_what_passing_and_failing_bring(setting):
    assert re.search(r"60%.*Pass: .+ Fail: ", replies(FOUR_GUESTS + setting, "roll", "n")[2], re.S)


def test_a_turn_opens_with_the_coming_turns():
    start, asked, *_ = replies(FOUR_GUESTS, "next")
    assert "Next: Dmitri, Elsie, Basil, Cleo." in start
    assert asked.endswith("Next: Dmitri, Elsie, Basil, Cleo.")


@pytest.mark.parametrize("haunt", MARKS)
def test_a_haunt_is_played_to_its_end_with_its_goals_marks_and_stakes_told(haunt):
    played = moves(haunt)
    said = replies(command(haunt), *(action for _, action, _ in played))
    for (view, _, _), prompt in zip(played, said, strict=False):
        for way in view.table.card.ways if view.table.card else ():
            assert way.passed.text in prompt
            assert way.failed is None or way.failed.text in prompt
        for count in () if view.table.card else view.table.progress:
            assert f"{count.label}: {count.value} of {count.of}." in prompt
    card, whole = played[-1][0].table.haunt, " ".join(said)
    assert all(each in whole for each in (card.sane_goal, card.insane_goal, MARKS[haunt]))
    assert "The seed was 3." in said[-1]


@pytest.mark.parametrize("haunt", ["hatches", "ritual"])
def test_a_haunt_is_played_by_ear_with_numbers_that_were_announced(haunt):
    numbers = [str(number) for _, _, number in moves(haunt)]
    said = replies(f"{command(haunt)} --screen-reader", *numbers)
    announced = set()
    for number, prompt in zip(numbers, said, strict=False):
        announced |= set(re.findall(r"\b(\d+)(?:\. | [nsew])", prompt))
        assert number in announced
    assert "The seed was 3." in said[-1]


@pytest.mark.parametrize("flag", ["--text", "--screen-reader"])
def test_the_rules_are_offered_unless_the_players_are_given(flag):
    assert "Type tales" in run(f"play mansion {flag}").out
    first, rolled, _ = replies(f"play mansion {flag} --players 2 --seed 1", "roll")
    assert "Type tales" not in first and "step" in rolled


def test_a_player_who_only_cannot_be_attacked_is_not_called_safe():
    scene = haunted("collapse", 5, 6)
    told = " ".join(sheet_in_words(scene.view))
    assert scene.seats[2].safe
    assert "Cleo (in respite)" in told and "safe" not in told

"""Dungeon Keep's options: only the available ones, each always in its place."""

import pytest
from msgspec.structs import replace

from roguelike.modes.base.request import Request
from roguelike.ui.window.toolkit.geometry import DEFAULT, SMALLEST
from tests.modes.keep.test_mode import solve_riddle
from tests.systems.exploration.test_boss_door import against_the_dragon
from tests.ui.window.descent.moves import door_to

SIZES = pytest.mark.parametrize("size", [SMALLEST, DEFAULT])


def keep(sitting, path, hero="ranger", seed=1):
    return sitting.open(Request.of("keep", hero=hero, map=path, seed=seed))


def buttons(sitting):
    ids = {action.id for action in sitting.session.actions()}
    return {spot.name: spot.box for spot in sitting.frame.hotspots if spot.name in ids}


def options_in_words(sitting):
    """What is written in the panel of options."""
    top, right = sitting.spot("attack skeleton").box.y, sitting.spot("avoid west").box.x
    return " ".join(e.text for e in sitting.frame.written if e.box.y >= top and e.box.x < right)


def test_rest_and_a_drink_appear_only_once_they_can_be_used_and_nothing_moves(sit, drawn):
    text = "@-1-2-!-B\n1 = empty: health drink, strength potion\n2 = monster: skeleton x3\n"
    sitting = keep(sit(DEFAULT), drawn(text), "thief", seed=2)
    sitting.click("go east", "search", "go east")
    assert sitting.top.view.figure.health == 9
    words, before = options_in_words(sitting), buttons(sitting)
    assert "Flee" in words and "Rest" not in words and "drink" not in words.lower()
    while sitting.top.view.figure.health == 9:
        sitting.click("attack skeleton")
    after = buttons(sitting)
    assert set(after) - set(before) == {"rest", "use health drink"}
    assert all(after[name] == before[name] for name in ("flee", "use strength potion"))


def test_no_button_moves_when_a_potion_makes_mjolnir_usable_in_a_fight(sit, drawn):
    text = "@-S-2-!-B\nS = secret: mjolnir, strength potion x3\n2 = monster: skeleton\n"
    sitting = keep(sit(), drawn(text), "paladin")
    sitting.click("go east")
    solve_riddle(sitting.session)
    sitting.top.uncovered()
    sitting.app.draw()
    sitting.click("go east")
    before = buttons(sitting)
    sitting.click("use strength potion", "use strength potion")
    assert "use mjolnir" in buttons(sitting).keys() - before.keys()
    assert buttons(sitting)["use strength potion"] == before["use strength potion"]


@SIZES
def test_a_riddles_four_answers_stand_alone_beside_it(sit, drawn, size):
    sitting = keep(sit(size), drawn("@-1-S-!-B\n1 = empty: strength potion\n"))
    sitting.click("go east", "search", "go east", "search")
    places = buttons(sitting)
    answers = [places.pop(f"answer {number}") for number in "1234"]
    top, bottom = min(box.y for box in answers), max(box.bottom for box in answers)
    assert {"use strength potion", "go west"} <= set(places)
    assert all(box.bottom < top or box.y > bottom for box in places.values())
    assert sitting.frame.faults() == []
    sitting.press("N3")
    assert sitting.session.latest[0].kind == "answer"


@SIZES
def test_the_bosss_door_shows_the_chance_to_win(sit, drawn, size):
    sitting = keep(
        sit(size), drawn("@-1-B\n1 = boss key: health drink, strength potion x3"), "paladin"
    )
    assert "Chance to win" not in sitting.frame.words
    sitting.click("go east", *["use strength potion"] * 3)
    for drinks in (0, 1):
        chance = f"{against_the_dragon(8, 6, 3, 13, drinks=drinks):.0%}"
        assert chance in sitting.frame.words
        assert chance in sitting.spot("go east").tip
    assert sitting.frame.faults() == []


def test_first_steps_is_offered_until_the_keep_has_been_played(sit):
    sitting = sit()
    sitting.click("Dungeon Keep")
    assert sitting.frame.faults() == []
    sitting.click("First Steps", "ranger")
    assert sitting.session.view().title == "First Steps"
    later = sit()
    later.click("Dungeon Keep")
    assert "First Steps" not in later.frame.words


def test_the_sidebar_counts_the_hoard(sit):
    sitting = sit()
    door_to(sitting, "hoard")
    play = sitting.top
    play.view = play.before = replace(play.view, treasure=30, hoard=60)
    sitting.app.draw()
    assert "90" in sitting.frame.words.split()

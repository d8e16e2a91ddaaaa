from pathlib import Path

import pytest

from tests.ui.text.talk import INTO_THE_KITCHEN, KEEP, replies

SAMPLES = Path(__file__).parents[2] / "samples" / "maps"
both = pytest.mark.parametrize("flag", ["--text", "--screen-reader"])


@both
def test_the_turn_order_is_said_once_and_again_on_look(flag):
    *_, fight, look, _ = replies(f"{KEEP} {flag}", *INTO_THE_KITCHEN, "look")
    assert (fight.count("Turn order"), look.count("Turn order")) == (1, 1)


@both
def test_a_riddle_is_said_once_and_again_on_look(flag, tmp_path):
    (file := tmp_path / "a.map").write_text("@-S-!-B")
    *_, found, look, _ = replies(f"{KEEP} {flag}", "e", "search", "look", map=file)
    question = found.split('"')[1]
    assert (found.count(question), look.count(question)) == (1, 1)


@pytest.mark.parametrize(
    ("flag", "door"),
    [("--text", "east (the way back, danger left there)"), ("--screen-reader", "3. East, danger.")],
)
def test_a_door_says_when_danger_was_left_behind_it(flag, door, tmp_path):
    (file := tmp_path / "a.map").write_text("@-O-!-B")
    first, _, back, _ = replies(f"{KEEP} {flag}", "e", "w", map=file)
    assert ("danger" in first, door in back) == (False, True)


@both
def test_dice_gives_every_roll_since_the_last_choice(flag):
    said = replies(f"{KEEP} {flag}", "dice", *INTO_THE_KITCHEN, "attack goblin", "dice")
    assert said[1] == "No dice have been rolled yet."
    assert "Ranger, attack: 4 + 5 + 3 + 5 + 6 = 23." in said[-2]
    assert (said[-2].count(" = "), "initiative" in said[-2]) == (6, False)


@both
def test_a_maps_warnings_come_before_play_and_ask_nothing(flag):
    first, _ = replies(f"{KEEP} {flag}", map=SAMPLES / "wrong-door-first.map")
    assert first.startswith("Map warning, line 3, column 3: spending the only small key")
    assert "warning" not in replies(f"{KEEP} {flag}")[0]


@both
def test_a_heros_name_stays_text(flag):
    said = replies(f"{KEEP} {flag} --name [red]{{0}}", *INTO_THE_KITCHEN, "dice")
    assert "[red]{0}, initiative: " in said[-2]

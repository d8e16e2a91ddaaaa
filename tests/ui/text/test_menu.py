import io
import json
from unittest.mock import patch

import pytest

from roguelike.modes.base.request import Choice
from roguelike.storage.errors import SaveError
from roguelike.storage.home import home_folder
from roguelike.storage.settings import Settings, load_settings, save_settings
from roguelike.ui.text.home import run_text
from roguelike.ui.text.menu import choices_meant
from roguelike.ui.text.terminal import Terminal
from tests.program import ADA, run
from tests.ui.text.talk import KEEP, MANSION, replies
from tests.ui.text.test_terminal import on_a_terminal, posix

STEADY, ORDINARY = "1. North, unexplored.", "2. Go north (unexplored)"


@pytest.fixture
def window():
    with patch("roguelike.ui.window.launch.run_window", return_value=0) as opened:
        yield opened


@pytest.mark.parametrize("command", [f"--screen-reader {KEEP}", f"{KEEP} --screen-reader"])
def test_the_flag_implies_text_mode_and_is_remembered(command, window):
    assert STEADY in run(command).out
    assert STEADY in run(KEEP).out
    assert not window.called


def test_the_flag_goes_with_a_map_file_too(tmp_path, window):
    (file := tmp_path / "a.map").write_text("@-!-B")
    assert "3. East, unexplored." in run([file, "--screen-reader"], "ranger").out


def test_the_other_flag_brings_back_the_window_and_keeps_other_settings(window):
    save_settings(Settings(volume=5, screen_reader=True))
    run("--no-screen-reader")
    assert window.called
    assert load_settings()[0] == Settings(volume=5)


def test_a_program_without_a_console_still_opens_its_window(window, monkeypatch):
    save_settings(Settings(screen_reader=True))
    monkeypatch.setattr("sys.__stdout__", None)
    run("")
    assert window.called


def test_help_offers_the_setting_and_it_can_be_switched_in_a_game():
    said = replies(f"{KEEP} --text", "help", "Screen-reader ON", "help", "screen reader off")
    assert "screen reader on" in said[1].split("\n")[0]
    assert STEADY in said[2]
    assert "1 north, 2 south, 3 east, 4 west" in said[3]
    assert "screen reader off" in said[3]
    assert ORDINARY in said[4]


def test_it_is_offered_and_saved_on_the_home_screen():
    assert "screen reader on" in replies("--text", "help", "screen reader on")[1]
    assert json.loads((home_folder() / "settings.json").read_text())["screen_reader"] is True


def test_a_saved_game_moves_no_number_of_the_home_screen_but_that_of_quit():
    before = replies("--screen-reader")[0].removesuffix("13. Quit.")
    replies(KEEP)
    after = replies("--screen-reader")[0]
    assert after.startswith(f"{before}13. Continue") and after.endswith("14. Quit.")


def test_a_setting_that_cannot_be_saved_holds_for_now():
    with patch("roguelike.ui.text.menu.save_settings", side_effect=SaveError("Full.")):
        result = run(f"{KEEP} --screen-reader")
    assert STEADY in result.out
    assert "only until you quit. Full." in result.err


def test_damaged_settings_are_explained_when_the_flag_replaces_them():
    (home_folder() / "settings.json").write_text("{")
    assert "defaults are in use" in run(f"{KEEP} --screen-reader").err
    assert load_settings()[0].screen_reader


@posix
def test_a_terminal_gets_no_map_no_colour_and_no_pauses():
    with on_a_terminal(f"{MANSION} --screen-reader") as talk:
        said = talk("", until="\n> ") + talk("5\n1\n6\n", until="Elsie's turn")
    assert not {"\x1b", "@", "[", "|"} & set(said)
    assert "skip ahead" not in said


ENTRIES = [
    Choice("run", "Dungeon Run"),
    Choice("keep", "Dungeon Keep"),
    Choice("a.map", "The Dragon's Keep"),
    Choice("b.map", "1984"),
    Choice("c.map", "Room 101"),
    Choice("load Ada", "Ada the knight", name="Ada"),
    Choice("load Ada Lee", "Ada Lee the thief", name="Ada Lee"),
    Choice("load 2", "2 the wizard", name="2"),
    Choice("tales", "Tales (recommended)"),
]


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("2", ["keep"]),
        ("3.", ["a.map"]),
        ("KEEP", ["keep"]),
        ("dungeon  run", ["run"]),
        ("dungeon k", ["keep"]),
        ("dungeon", ["run", "keep"]),
        ("drag", ["a.map"]),
        ("dragons keep", ["a.map"]),
        ("recommended", ["tales"]),
        ("1984", ["b.map"]),
        ("room 101", ["c.map"]),
        ("ada", ["load Ada"]),
        ("lee", ["load Ada Lee"]),
        ("ad", ["load Ada", "load Ada Lee"]),
        ("2 the wizard", ["load 2"]),
        *((typed, []) for typed in ("101", "19", "0", "ungeon", "", "...")),
    ],
)
def test_a_menu_takes_a_number_or_words_that_fit(typed, ids):
    assert [each.id for each in choices_meant(ENTRIES, typed)] == ids


def test_an_ambiguous_or_unknown_answer_is_told_so_and_asked_again():
    _, ambiguous, unknown, chosen, _ = replies("--text", "dungeon", "zzz", "dungeon r")
    assert ambiguous == (
        '"dungeon" fits more than one entry. Type 1 for "Dungeon Run" or 2 for "Dungeon Keep".'
    )
    assert unknown.startswith('"zzz" is not an option here. Type a number from 1 to 13')
    assert chosen.startswith("Choose a hero")


def test_back_is_a_command_even_where_a_name_begins_with_it():
    run(ADA.replace("Ada", "Backus"))
    assert replies("--text", "run", "back")[2].startswith("Three Doors")


def test_menus_are_the_same_piped_and_on_a_terminal():
    run(ADA)
    lines = ["keep", "back", "map", "back", "run", "ada", "back", "back", "saved", "back"]
    lines += ["mansion", "tales", "balanced", "2", "cleo", "basil"]
    shown = []
    for live in (False, True):
        keys, screen = io.BytesIO("\n".join([*lines, ""]).encode()), io.StringIO()
        run_text(Terminal(io.TextIOWrapper(keys, "utf-8"), screen, live=live), None)
        # A terminal echoes the end of a typed line, and a pipe does not.
        shown.append([each.strip() for each in screen.getvalue().split("\n> ")])
    assert shown[0] == shown[1]
    assert shown[0][len(lines)].startswith("Give any seat to the computer")

"""Setting up the mansion in text mode, names and seats, and what is said of it afterwards."""

import pytest

from roguelike.storage.home import home_folder
from roguelike.storage.settings import load_settings
from tests.program import run
from tests.ui.text.talk import replies, saved

ASKING = "play mansion --text --seed 1"
TWO = "play mansion --text --players cleo,basil --seed 1"
SEATING = (2, "cleo", "basil")


def table():
    return saved().view().table


def test_the_rules_are_changed_at_the_first_question_and_remembered():
    first, changed, *_, game, _ = replies(ASKING, "tales", *SEATING, "begin")
    assert "How many players?" in first and "The rules are balanced." in first
    assert "How many players?" in changed and "The rules are tales." in changed
    assert "tales rules, seed 1" in game
    assert "The rules are tales." in replies(ASKING)[0]
    assert "The rules are original." in replies(f"{ASKING} --rules Original")[0]


def test_flags_and_the_daily_game_ignore_the_remembered_rules():
    run(ASKING, "tales")
    run(TWO)
    assert table().rules == "balanced"
    run("--text", "daily", "mansion", *SEATING, "begin")
    assert (saved().view().seed > 20_000_000, table().rules) == (True, "balanced")


def test_remembered_rules_that_do_not_exist_give_the_default_and_spare_the_other_settings():
    (home_folder() / "settings.json").write_text('{"volume": 5, "mansion_rules": "chess"}')
    assert "The rules are balanced." in replies(ASKING, "original")[0]
    settings, notice = load_settings()
    assert (settings.volume, settings.mansion_rules, notice) == (5, "original", None)


def test_names_are_typed_and_one_that_is_taken_or_too_long_is_asked_for_again():
    typed = "rename cleo", "BASIL", "x" * 21, "李 {sane}", "rename basil", "", "begin"
    said = replies(ASKING, *SEATING, *typed)
    assert "Players 1 and 2 would both be called" in said[5]
    assert "too long" in said[6]
    assert "李 {sane} is played by a person" in said[7]
    seats = [(seat.figure.kind, seat.figure.name) for seat in table().seats]
    assert seats == [("cleo", "李 {sane}"), ("basil", "Basil")]


def test_names_from_the_flag_hold_when_the_seats_are_chosen_in_the_menus():
    said = replies(f"{ASKING} --names Basil,,Åsa", 3, "cleo", "felix", "basil", "begin")
    assert "2 players" not in said[0]
    assert [seat.figure.name for seat in table().seats] == ["Basil", "Felix", "Åsa"]


@pytest.mark.parametrize("flag", ["", "--screen-reader"])
def test_a_seat_passes_to_the_computer_and_back_and_is_saved_so(flag):
    said = replies(f"{TWO} --names Åsa {flag}", "seat", "seat åsa")
    assert "Seat 1: Åsa, played by a person." in said[1]
    assert "Åsa is now played by the computer." in said[2]
    assert ([seat.bot for seat in table().seats], saved().view().player) == ([True, False], "Basil")
    run("play mansion --text --resume", "seat 1")
    assert [seat.bot for seat in table().seats] == [False, False]


def test_passing_a_seat_there_and_back_changes_no_roll():
    assert replies(TWO, "seat 2", "seat 2", "roll")[-1] == replies(TWO, "roll")[-1]


def test_a_game_whose_seats_were_passed_is_replayed_and_its_history_names_rules_and_winners():
    ending = replies(f"{TWO} --bots 1 --names Åsa", "seat 1")[-1]
    assert "Its replay is kept in the history." in ending
    headline = next(e for e in ending.splitlines() if e.endswith(("the house.", "last one alive.")))
    row = run("history").out.splitlines()[0]
    assert row.startswith(f"1. The Haunted Mansion: Åsa and Basil. {headline} ")
    assert "The House on the Moor, balanced rules, seed 1" in row
    replay = run("replay 1 --text").out
    assert "Åsa is now played by the computer." in replay and headline in replay


def test_the_history_does_not_say_that_all_lost_when_the_computer_beat_a_person():
    run(f"{TWO} --bots 1", *["roll", "end turn"] * 200)
    assert '"won": false' in run("history --json").out
    row = run("history").out.splitlines()[0]
    assert "Cleo and Basil. Basil" in row and "lost" not in row


@pytest.mark.parametrize(("rules", "listed"), [("balanced", False), ("tales", True)])
def test_the_readers_help_lists_only_the_numbers_of_these_rules(rules, listed):
    assert ("snuff" in replies(f"{TWO} --rules {rules} --screen-reader", "help")[1]) == listed

import json
import random
import re

import pytest

from roguelike import new_game
from roguelike.storage.store import Store
from roguelike.ui.session.starting import daily_seed
from tests.program import ADA, RESUME_ADA, run
from tests.storage.saves import adas_game, leave_unfinished, play, saved_files, seed_where


def characters():
    return json.loads(run("characters --json").out)


def test_a_newcomer_creates_a_character_plays_and_finds_the_treasure_saved():
    seed, treasure = seed_where(lambda end: end.winners and end.treasure)
    setup = "seed", seed, "run", "knight", "Ada", "small", "top left"
    out = run("--text", *setup, *_moves(seed), "done", "scores", "quit").out
    assert f"Rank 1, {treasure} treasure: Ada the knight, small, seed {seed}" in out
    assert characters()[0]["treasure"] == treasure


def _moves(seed):
    return play(new_game("run", hero="knight", size="small", corner="top-left", seed=seed))


def test_play_again_keeps_the_seed_or_takes_a_new_one():
    run(ADA)
    moves = play(adas_game())
    out = run("--text", "continue", *moves, "same", *moves, "new").out
    seeds = re.findall(r"Dungeon Run: small, seed (\d+)", out)
    assert seeds[:2] == ["7", "7"] != seeds[1:]
    assert (len(seeds), characters()[0]["adventures"]) == (3, 2)


def test_a_bad_name_is_asked_for_again():
    run(ADA)
    out = run("--text", "run", "new", "thief", "ada", "x" * 21, "\u200b", b"\xff", "Bo").out
    assert all(cause in out for cause in ("taken", "too long", "looks empty", "not readable"))
    assert [each["name"] for each in characters()] == ["Ada", "Bo"]


@pytest.mark.parametrize(("answer", "left"), [("no", 1), ("back", 1), ("", 1), ("yes", 0)])
def test_a_character_is_deleted_only_after_a_yes(answer, left):
    run(ADA)
    assert "1 unfinished adventure" in run("--text", "characters", "ada", "delete", answer).out
    assert len(characters()) == left


def test_a_game_is_given_up_only_after_a_yes():
    leave_unfinished()
    for answer, unfinished in (("no", 1), ("yes", 0)):
        run("--text", "saved", 1, "delete", answer)
        assert characters()[0]["unfinished"] == unfinished


def test_a_map_without_a_title_is_still_called_something(tmp_path):
    (file := tmp_path / "a.map").write_text("@-!-B")
    out = run("--text", "map", "file", f'"{file}"', "thief", "back").out
    assert "Dungeon Keep: an untitled map, seed" in out
    assert ": an untitled map, health" in out


@pytest.mark.parametrize("way_in", [["seed"], ["map", "file"], ["run", "thief"]], ids=" ".join)
def test_a_typed_answer_can_be_backed_out_of_and_help_is_no_answer(way_in):
    *_, after_help, after_back, _ = run("--text", *way_in, "help", "back").out.split("\n> ")
    assert "Or type back" in after_help
    assert "\n1. " in after_back
    assert '"back"' not in after_back
    assert characters() == []


def test_a_bad_seed_or_path_is_asked_for_again(tmp_path, monkeypatch):
    (tmp_path / "a.map").write_text("title: Mine\n@-!-B")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert "Seed 0, in which game?" in run("--text", "seed", "soon", "", 0).out
    out = run("--text", "map", "file", "", "absent.map", "~a\0b", "~/a.map", "thief").out
    assert all(text in out for text in ("names no file", "absent.map", "Dungeon Keep: Mine"))


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        (["characters", "ada the night"], "Ada the knight"),
        (["map", "the sunkn city"], "The Sunken City"),
    ],
)
def test_a_menu_suggests_what_it_shows_and_takes_its_own_suggestion(lines, meant):
    run(ADA)
    *_, hint, reply, _ = run("--text", *lines, meant).out.split("\n> ")
    assert f'Did you mean "{meant}"?' in hint
    assert "\n1. " in reply


def test_the_daily_seed_is_played():
    days = {daily_seed()}
    out = run("--text", "daily", "keep", "thief").out
    assert any(f", seed {day}." in out for day in days | {daily_seed()})


def test_the_number_of_players_is_typed_as_itself():
    assert "Player 1 of 4" in run("play mansion --text --rules balanced", 4).out


def test_a_damaged_file_is_named_and_the_other_games_go_on():
    leave_unfinished(actions=2)
    (file,) = saved_files("*.game")
    leave_unfinished(actions=3)
    file.write_bytes(b"junk")
    out = run(RESUME_ADA).out
    assert (f"{file} is damaged" in out, "after 3 actions" in out) == (True, True)


def test_no_run_of_lines_breaks_the_menus():
    words = [*"1234567891122", "back", "back", "help", "yes", "map", "status", "explain 1", ""]
    dice = random.Random(5)
    for _ in range(5):
        result = run("--text", *dice.choices(words, k=60))
        assert (result.status, result.err) == (0, "")
    with Store.open() as store:
        assert store.saved_games()


@pytest.mark.parametrize(("flag", "place_of_continue"), [("--text", 4), ("--screen-reader", -2)])
def test_the_home_menu_has_the_games_first_and_quit_last(flag, place_of_continue):
    run(ADA)
    labels = re.findall(r"^\d+\. ([^.:]+)", run(flag).out, re.MULTILINE)
    assert labels[:4] == ["Dungeon Run", "Dungeon Keep", "The Haunted Mansion", "The Descent"]
    assert (labels[place_of_continue], labels[-1]) == ("Continue Dungeon Run", "Quit")


def test_a_newcomer_to_the_keep_is_told_of_first_steps_and_is_asked_nothing_more():
    assert "Try First Steps" in run("--text", "keep").out
    first, second = (run("play keep --text", "thief", "n").out for _ in range(2))
    assert ("Try First Steps" in first, "Try First Steps" in second) == (True, False)
    assert "You go north" in first


def test_a_lost_descent_counts_as_one_and_never_as_0_adventures():
    game, moves = new_game("descent", hero="knight", seed=7), []
    while actions := [each.id for each in game.actions()]:
        moves.append("end round" if "end round" in actions else actions[0])
        game.act(moves[-1])
    ending = run("play descent --text --name Ada --hero knight --seed 7", *moves).out
    assert "Ada now has 0 treasure from 1 descent." in ending
    assert "Treasure 0 from 1 descent." in run("characters").out
    assert characters()[0]["adventures"] == 0


def test_a_riddles_answers_are_listed_apart(tmp_path):
    (file := tmp_path / "a.map").write_text("@-S-!-B")
    out = run("--text", "map", "file", file, "thief", "e", "search").out
    assert "(answer 4)\nOr leave the riddle for later:\n5. " in out

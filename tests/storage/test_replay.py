import json
import zlib

import pytest
from msgspec import structs

from roguelike.modes.base.request import Request
from roguelike.modes.registry import GAME_NAMES
from roguelike.storage.home import home_folder
from roguelike.storage.replay import unpacked_replay
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from roguelike.ui.session.watching import Watching
from tests.program import run
from tests.replays import replays_alike
from tests.storage.saves import ADA, play, sql


@pytest.fixture
def played():
    """Ada's whole game: its views after each action, and its replay."""
    with Store.open() as store:
        session = Session.start(store, ADA)
        views = [session.view()]
        while play(session, 1):
            views.append(session.view())
        return views, store.replay(1)


@pytest.mark.parametrize("mode", GAME_NAMES)
def test_random_games_replay_to_the_same_ending_from_a_small_file(mode):
    with Store.open() as store:
        assert max(replays_alike(store, mode, seed) for seed in range(4)) < 20_000


def test_a_replay_steps_both_ways_and_stops_at_its_ends(played):
    views, replay = played[0], Watching(played[1])
    assert replay.length == len(views) - 1 > 20
    assert [replay.view(), *(replay.forward() and replay.view() for _ in views[1:])] == views
    assert (replay.forward(), replay.coming) == ([], None)
    for position in reversed(range(len(views))):
        replay.seek(position)
        assert replay.view() == views[position]
    replay.seek(-1)
    assert (replay.position, replay.log, replay.latest) == (0, [], [])


def test_a_replay_plays_on_another_computer_without_its_map(tmp_path, monkeypatch):
    (file := tmp_path / "a.map").write_text("mode: run\ntitle: [red]{0}\n@-1-X\n\n1 = empty: coins")
    run(
        [
            "play",
            "run",
            "--text",
            "--name",
            "Bo",
            "--hero",
            "thief",
            "--corner",
            "top-left",
            "--map",
            file,
        ],
        "e",
        "e",
        "leave",
    )
    assert run(["replay", "1", "--output", tmp_path / "bo.replay"]).status == 0
    file.unlink()
    monkeypatch.setenv("ROGUELIKE_HOME", str(tmp_path / "elsewhere"))
    for words in ["replay", tmp_path / "bo.replay", "--text"], [tmp_path / "bo.replay", "--text"]:
        result = run(words)
        assert result.status == 0
        assert "Dungeon Run: [red]{0}" in result.out
        assert "Bo left the dungeon alive with 2 treasure." in result.out
    assert not (tmp_path / "elsewhere").exists()


def test_text_mode_steps_jumps_and_plays(played):
    typed = "", "", "previous", "previous", "9", "9999", "what", "end", "", "quit"
    last = len(played[0]) - 1
    answers = [each.strip() for each in run("replay 1 --text", *typed).out.split("\n> ")[1:]]
    starts = [f"Action {n} of {last}." for n in (1, 2, 1)] + ["This is the start.", "Action 9 of"]
    starts += [
        f"The actions go from 1 to {last}.",
        "Press Enter",
        f"Action {last} of",
        "The game is over",
        "",
    ]
    assert [each[: len(start)] for each, start in zip(answers, starts, strict=True)] == starts
    assert answers[-1] == ""


def changed(data, **changes):
    return structs.replace(unpacked_replay(data), **changes).packed()


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda data: b"", "not a Three Doors replay"),
        (lambda data: b"@-!-B", "not a Three Doors replay"),
        (lambda data: data[:-1], "cut short or changed"),
        (lambda data: data[:200] + bytes([data[200] ^ 1]) + data[201:], "cut short or changed"),
        (
            lambda data: data.replace(b"replay 1", b"replay 2", 1),
            "newer version of Three Doors (format 2",
        ),
        (lambda data: data[:21] + zlib.compress(b"[1]"), "cut short or changed"),
        (lambda data: data[:21] + zlib.compress(b" " * 2**26), "limit of 32 MB"),
        (lambda data: changed(data, snapshot="junk"), "not a Three Doors snapshot"),
        (
            lambda data: changed(data, actions=["go south", "fly\x1b"]),
            'action 2, "fly\\x1b", is not possible',
        ),
        (lambda data: changed(data, actions=[]), "does not come to the ending"),
        (lambda data: changed(data, treasure=9999), "does not come to the ending"),
    ],
)
def test_a_damaged_or_newer_replay_gets_its_cause(played, tmp_path, harm, cause):
    (tmp_path / "a.replay").write_bytes(harm(played[1]))
    result = run(["replay", tmp_path / "a.replay", "--text"])
    assert (result.status, result.out) == (1, "")
    assert cause in result.err


@pytest.mark.parametrize(
    ("given", "cause"), [("2", "no game 2"), ("none.replay", "no such file"), (".", "not a file")]
)
def test_a_replay_that_is_not_there_gets_its_cause(played, given, cause):
    assert cause in run(["replay", given, "--text"]).err


def test_writing_a_replay_loses_no_other_file(played, tmp_path):
    (file := tmp_path / "notes").write_text("mine")
    assert "exists already" in run(["replay", "1", "--output", file]).err
    assert file.read_text() == "mine"
    run(["replay", "1", "--output", file, "--force"])
    assert file.read_bytes() == played[1]


@pytest.mark.parametrize("harm", ["UPDATE log SET data = x'00'", "DELETE FROM log"])
def test_a_game_with_a_damaged_log_ends_in_the_history_without_a_replay(harm):
    with Store.open() as store:
        play(session := Session.start(store, ADA), 3)
        sql(f"{harm} WHERE revision = 2")
        play(Session.resume(store, session.id))
    assert "has no replay" in run("replay 1 --text").err


def test_the_history_lists_every_kind_of_game_newest_first():
    assert run("history --json").out == "[]\n"
    with Store.open() as store:
        outcomes = []
        for request in (
            ADA,
            Request.of("keep", hero="thief", seed=-3),
            Request.of("mansion", seed=4),
            ADA,
        ):
            play(session := Session.start(store, request))
            outcomes.insert(0, session.outcome)
    listed = json.loads(run("history --json").out)
    keys = "id", "mode", "seed", "ranked"
    assert [tuple(game[key] for key in keys) for game in listed] == [
        (4, "run", 7, False),
        (3, "mansion", 4, True),
        (2, "keep", -3, True),
        (1, "run", 7, True),
    ]
    assert [(game["won"], game["treasure"]) for game in listed] == [
        (bool(each.winners), each.treasure) for each in outcomes
    ]
    assert outcomes[1].summary[0] in run("history").out.splitlines()[1]


def test_text_modes_home_leads_to_a_replay_and_to_its_file(played):
    out = run("--text", "history", "1", "watch", "end", "back", "history", "1", "write").out
    assert f"Action {len(played[0]) - 1} of" in out
    (file,) = (home_folder() / "replays").iterdir()
    assert (str(file) in out, file.read_bytes()) == (True, played[1])


def test_a_replay_is_never_written_over_the_saves(played):
    assert run(["replay", "1", "--output", home_folder() / "saves.db", "--force"]).status == 1
    assert run("history").out.startswith("1. Dungeon Run")

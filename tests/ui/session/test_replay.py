import json
import shutil
import zlib

import pytest
from msgspec import structs

from roguelike.ecs.systems import System
from roguelike.modes.base.request import Request
from roguelike.modes.registry import GAME_NAMES
from roguelike.storage.files import unpack
from roguelike.storage.home import home_folder
from roguelike.storage.records import decode_record
from roguelike.storage.store import Store
from roguelike.systems.battle.combat import Attacked
from roguelike.ui.session import replay as replays
from roguelike.ui.session.playing import Session
from roguelike.ui.session.watching import Watching
from tests.program import run
from tests.replays import replays_alike
from tests.storage.saves import ADA, RELEASED, SAMPLES, play, replay_file, saved_files

STRANGERS = SAMPLES.parent / "replays"


@pytest.fixture(scope="module")
def _adas_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ada")
    with Store.open(folder) as store:
        session = Session.start(store, ADA)
        views = [session.view()]
        while play(session, 1):
            views.append(session.view())
        return folder, views, store.replay(1)


@pytest.fixture
def played(_adas_home):
    """Ada's whole game, which is in the history: its views after each action, and its replay."""
    folder, views, replay = _adas_home
    shutil.copytree(folder, home_folder(), dirs_exist_ok=True)
    return views, replay


@pytest.mark.parametrize("mode", GAME_NAMES)
def test_a_random_game_replays_to_the_same_ending_from_a_small_file(mode):
    with Store.open() as store:
        assert replays_alike(store, mode, seed=1) < 60_000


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
    line = "play run --text --name Bo --hero thief --corner top-left --map"
    run([*line.split(), file], "e", "e", "leave")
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


@pytest.mark.parametrize("mode", GAME_NAMES)
def test_a_replay_shows_all_that_the_player_saw_when_every_system_raises(mode, monkeypatch):
    def broken(_):
        raise AssertionError("a system has run")

    with Store.open() as store:
        options = {"players": 2, "rules": "tales"} if mode == "mansion" else {}
        session = Session.start(store, Request.of(mode, seed=7, **options))
        views, told = [], []
        while session.actions():
            told += session.act(session.actions()[0].id)
            views.append(structs.replace(session.view(), previews={}, hints=()))
    revealed = session.revealed()
    for system in System.__subclasses__():
        monkeypatch.setattr(system, "process", broken)
    for kind in {type(message) for message in told}:
        monkeypatch.setattr(kind, "text", "Reworded.")
    assert "Reworded." not in (ending := run("replay 1 --text", "end").out)
    assert session.log[-1].text in ending
    replay, shown = Watching(store.replay(1)), []
    for view in views:
        shown += replay.forward()
        assert replay.view() == view
    assert replay.revealed() == revealed
    lines = session.log[-len(told) :]
    assert [(each.text, each.dice) for each in shown] == [(e.text, e.dice) for e in lines]
    assert all(isinstance(now, type(then)) for now, then in zip(shown, told, strict=True))


def steps_of(data):
    return [step for block in decode_record(data)[1] for step in json.loads(unpack(block))]


def file_of(steps):
    return replay_file(json.dumps(steps).encode(), actions=len(steps) - 1)


@pytest.mark.parametrize("change", [(b'["Attacked",', b'["Gone",'), (b'"against":', b'"was":')])
def test_a_message_whose_class_is_gone_or_changed_is_still_shown(played, change):
    encoded = json.dumps(steps_of(played[1]), separators=(",", ":")).encode().replace(*change)
    replay = Watching(replay_file(encoded, actions=len(played[0]) - 1))
    shown = [message for _ in range(replay.length) for message in replay.forward()]
    attacks = [message for message in shown if message.kind == "attack"]
    assert attacks and not any(isinstance(each, Attacked) for each in attacks)
    assert {each.actor.player for each in attacks} == {True, False}
    assert [(e.text, e.dice) for e in shown] == [(e.text, e.dice) for e in replay.log]


def test_the_shared_file_is_the_stored_one_and_names_no_local_path(tmp_path):
    (file := tmp_path / "secret-folder.map").write_text("mode: run\n@-X")
    line = "play run --text --name Bo --hero thief --corner top-left --map"
    run([*line.split(), file], 1, "leave")
    run(["replay", "1", "--output", tmp_path / "bo.replay"])
    (stored,) = saved_files("*.replay")
    assert (data := stored.read_bytes()) == (tmp_path / "bo.replay").read_bytes()
    assert "secret-folder" not in str(data) + json.dumps(steps_of(data))


def old_replay(**changes):
    header, body = (RELEASED / "run.replay").read_bytes().split(b"\n", 1)
    fields = json.loads(zlib.decompress(body))
    fields |= {key: change(fields[key]) for key, change in changes.items()}
    return header + b"\n" + zlib.compress(json.dumps(fields).encode())


def with_second(data, **changes):
    first, second, *rest = steps_of(data)
    return file_of([first, second | changes, *rest])


LINE = {"kind": "attack", "who": "", "text": ""}
NO_SIDES = {"who": "", "stat": "", "faces": [1], "low": 2, "high": 1}


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda data: b"", "not a Three Doors replay"),
        (lambda data: b"@-!-B", "not a Three Doors replay"),
        (lambda data: data[:-1], "cut short or changed"),
        (lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:], "cut short or changed"),
        (lambda data: data.replace(b"replay 2", b"replay 3", 1), "newer version of Three Doors"),
        (lambda data: replay_file(b"[1]"), "damaged"),
        (lambda data: replay_file(b" " * 2**25), "more than 16 MB"),
        (lambda data: replay_file(b"[]", actions=50_001), "the limit of 50,000"),
        (lambda data: with_second(data, action=None), "action 1 is incomplete"),
        (lambda data: with_second(data, left_behind="x" * 10_001), "longer than 10000 characters"),
        (lambda data: with_second(data, lines=[LINE] * 501, messages=[["", 0]] * 501), "500 items"),
        (
            lambda data: with_second(data, lines=[LINE | {"dice": [NO_SIDES]}], messages=[["", 0]]),
            "no sides",
        ),
        (lambda data: old_replay()[:-1], "cut short or changed"),
        (lambda data: old_replay(snapshot=lambda _: "junk"), "not a Three Doors snapshot"),
        (lambda data: old_replay(actions=lambda _: []), "does not come to the ending"),
        (lambda data: old_replay(actions=lambda ids: ids * 500), "the limit of 50,000"),
    ],
)
def test_a_damaged_or_newer_replay_gets_its_cause(played, tmp_path, harm, cause):
    (tmp_path / "a.replay").write_bytes(harm(played[1]))
    result = run(["replay", tmp_path / "a.replay", "--text"])
    assert (result.status, result.out) == (1, "")
    assert cause in result.err


def test_an_old_replay_that_goes_otherwise_is_shown_as_far_as_it_goes(tmp_path):
    (tmp_path / "a.replay").write_bytes(old_replay(actions=lambda ids: [*ids[:5], "fly\x1b"]))
    result = run(["replay", tmp_path / "a.replay", "--text"])
    assert (result.status, "Action 5 of 5." in result.out) == (1, True)
    assert "The rules have changed" in result.out
    assert 'its action 6, "fly\\x1b", is not possible' in result.err


def test_a_recording_with_a_bad_step_is_shown_up_to_that_step(played):
    steps = steps_of(played[1])
    steps[3]["parts"]["now"]["entities"] = []
    replay = Watching(file_of(steps))
    while replay.coming:
        replay.forward()
    assert (replay.position, replay.length, "Action 3" in replay.fault) == (2, 2, True)


def test_opening_a_replay_does_not_unpack_or_play_it_all(played, monkeypatch):
    first = json.dumps(steps_of(played[1])[:3]).encode()
    replay = Watching(replay_file(first, b"junk"))
    assert (replay.length, replay.fault) == (4, "")
    monkeypatch.setattr(replays, "_SECONDS_AHEAD", 0)
    assert Watching(old_replay(treasure=lambda _: -1)).fault == ""


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("brace", "Action 145 of 145."),
        ("goblins100", "holds more than 40 things"),
        ("fat", "the limit of 16 MB"),
        ("picloop", "longer than 10000 characters"),
    ],
)
def test_a_strangers_replay_plays_or_is_refused_with_its_cause(name, told):
    result = run(["replay", STRANGERS / f"{name}.replay", "--text"], "end")
    assert told in result.out + result.err
    assert result.status == (name != "brace")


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
    assert run(["replay", "1", "--output", saved_files("*.record")[0], "--force"]).status == 1
    assert run("history").out.startswith("1. Dungeon Run")

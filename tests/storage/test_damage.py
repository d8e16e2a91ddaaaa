"""A damaged file costs only what it holds, is kept, and is named until the player has seen that."""

import os
import subprocess

import pytest

from roguelike.storage.home import home_folder
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from tests.program import COMMAND, RESUME_ADA, Copy, run
from tests.storage.saves import advance, begin, finish, leave_unfinished, play, saved_files

HARMS = {
    "empty": lambda data: b"",
    "junk": lambda data: b"junk" * 999,
    "zeros": lambda data: bytes(len(data)),
    "cut short": lambda data: data[:60],
    "one bit": lambda data: data[:70] + bytes([data[70] ^ 1]) + data[71:],
    "newer": lambda data: data.replace(b"\n", b"9\n", 1),
}


@pytest.fixture
def files():
    """Ada has banked 30 and 12 and has two games to play. Gives the files of the first of each."""
    with Store.open() as store:
        store.create_character("Ada", "knight")
        finish(store, begin(store, "Ada", 1), 30)
        (replay,) = saved_files("*.replay")
        finish(store, begin(store, "Ada", 2), 12)
        game = advance(store, begin(store, "Ada", 3))
        begin(store, "Ada", 4)
        store.characters()
    return {"character": saved_files("*.record")[0], "replay": replay, "game": game.path}


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize(
    ("which", "left"), [("character", (42, 2)), ("replay", (12, 2)), ("game", (42, 1))]
)
def test_a_damaged_file_costs_only_what_it_holds(files, harm, which, left):
    files[which].write_bytes(harmed := HARMS[harm](files[which].read_bytes()))
    store = Store.open()
    assert [(each.treasure, each.unfinished) for each in store.characters()] == [left]
    (notice,) = store.take_notices()
    assert str(files[which]) in notice
    assert ("newer version" in notice) == (harm == "newer")
    store.delete_character("Ada")
    assert files[which].read_bytes() == harmed


def test_damage_to_a_recording_costs_the_replay_and_not_the_haul(files):
    files["replay"].write_bytes(files["replay"].read_bytes()[:-1])
    store = Store.open()
    assert [(e.treasure, e.has_replay) for e in store.finished_games()] == [(12, True), (30, False)]
    assert "Only a replay is lost" in store.take_notices()[0]


def test_a_file_that_was_half_copied_counts_once_it_is_whole(files):
    whole = files["replay"].read_bytes()
    files["replay"].write_bytes(whole[:60])
    os.utime(files["replay"].parent, (1e9, 1e9))
    store = Store.open()
    files["replay"].write_bytes(whole)
    assert (store.character("Ada").treasure, store.take_notices()) == (42, [])


def test_a_game_goes_on_from_before_the_damage_and_the_damaged_file_is_kept():
    saved_id = leave_unfinished(actions=3)
    (file,) = saved_files("*.game")
    file.write_bytes(harmed := file.read_bytes()[:-5])
    store = Store.open()
    assert "goes on from action 2" in store.take_notices()[0]
    play(Session.resume(store, saved_id), 2)
    (kept,) = saved_files("*.damaged")
    store = Store.open()
    assert (kept.read_bytes(), [game.revision for game in store.saved_games()]) == (harmed, [4])
    assert kept.name in store.take_notices()[0]


def test_a_notice_waits_until_it_is_marked_as_seen(files):
    files["replay"].write_bytes(b"")
    for _ in range(2):
        store = Store.open()
        assert (len(store.take_notices()), store.take_notices()) == (1, [])
    store.mark_notices_seen()
    assert Store.open().take_notices() == []
    files["game"].write_bytes(b"")
    assert len(Store.open().take_notices()) == 1


def test_a_command_that_fails_or_serves_a_program_leaves_the_notice_waiting(files):
    files["replay"].write_bytes(b"")
    subprocess.run([*COMMAND, "history"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    told = [run(line) for line in ("replay 99", "history --json", "history", "history")]
    assert [files["replay"].name in each.err for each in told] == [True, True, True, False]


def test_in_text_mode_a_notice_waits_until_the_player_has_answered():
    leave_unfinished()
    (home_folder() / "records" / "a.record").write_bytes(b"")
    with Copy(RESUME_ADA) as killed:
        assert "a.record" in killed.read()
    assert ["a.record" in run(RESUME_ADA, 1).out for _ in range(2)] == [True, False]

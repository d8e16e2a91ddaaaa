"""Files that are sound, yet hold less than they should: old copies, and WALs that are left over."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from roguelike.storage.files import beside
from roguelike.storage.home import backup_of, home_folder
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from tests.program import run
from tests.storage.saves import ADA, adas_game, leave_unfinished, play, save_file, sql

FORMAT_1 = Path(__file__).parents[1] / "samples" / "saves" / "format-1-1-1" / "saves.db"
play(_whole := adas_game())
HAUL = _whole.outcome.treasure
posix = pytest.mark.skipif(os.name == "nt", reason="Windows keeps others off an open file")


def bank(store):
    play(session := Session.start(store, ADA))
    session.close()


def as_if_killed(folder, into=None):
    """Copies the files of an open database as a kill would leave them."""
    into = into or home_folder()
    shutil.copytree(folder, into, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*-shm"))


def banked(file):
    return sql("SELECT total(treasure) FROM adventures", file=file)[0][0]


def revisions(store):
    return {game.id: game.revision for game in store.saved_games()}


def test_the_file_alone_holds_all_that_is_banked_given_up_or_created(tmp_path):
    def alone():
        return shutil.copy(save_file(), tmp_path / "alone.db")

    with Store.open() as store:
        play(Session.start(store, ADA))
        assert banked(alone()) == HAUL > 0
        play(session := Session.start(store, ADA), 1)
        store.delete_game(session.id)
        assert sql("SELECT count(*) FROM adventures", file=alone()) == [(2,)]
        store.create_character("Bo", "thief")
        assert ("Bo",) in sql("SELECT name FROM characters", file=alone())


def create_bo(store):
    store.create_character("Bo", "thief")


@pytest.mark.parametrize(("since", "played_on"), [(bank, 0), (create_bo, 0), (bank, 100)])
def test_a_wal_left_by_a_kill_does_not_undo_a_newer_file(tmp_path, since, played_on):
    first, second = tmp_path / "first", tmp_path / "second"
    with Store.open(first) as store:
        bank(store)
        play(Session.start(store, ADA), 2)
        as_if_killed(first, second)
        for _ in range(played_on):
            store.ensure_character("Ada", "knight")
        as_if_killed(first)
    with Store.open(second) as store:
        since(store)
        expected = store.characters(), revisions(store)
    shutil.copy(second / "saves.db", save_file())
    wal = beside(save_file(), "-wal").read_bytes()
    with Store.open() as store:
        assert (store.characters(), revisions(store)) == expected
        (notice,) = store.take_notices()
    (kept,) = home_folder().glob("*stale*-wal")
    assert (kept.name in notice, kept.read_bytes()) == (True, wal)


def killed_in_format_1(tmp_path, *statements):
    """Fills the home folder as a program of save format 1 does when killed after such changes."""
    (folder := tmp_path / "killed").mkdir()
    shutil.copy(FORMAT_1, folder)
    with closing(sqlite3.connect(folder / "saves.db", isolation_level=None)) as connection:
        for statement in ("PRAGMA foreign_keys = ON", *statements):
            connection.execute(statement)
        as_if_killed(folder)
    assert beside(save_file(), "-wal").stat().st_size
    return folder


def adventure(game, treasure):
    return (
        f"INSERT INTO adventures SELECT '{game}', id, 'small', '1', {treasure}, 1, 1e9 "
        "FROM characters"
    )


PLAY_KEEP = "UPDATE games SET revision = revision + 1 WHERE mode = 'keep'"


def test_a_wal_of_format_1_opens_whole_and_without_alarm(tmp_path):
    finish = "DELETE FROM games WHERE mode = 'keep'"
    folder = killed_in_format_1(tmp_path, adventure("a", 112), PLAY_KEEP, finish)
    with Store.open() as store:
        assert store.characters()[0].treasure == banked(folder / "saves.db") > 112
        assert sorted(game.mode for game in store.saved_games()) == ["mansion", "run"]
        assert store.take_notices() == []


@pytest.mark.parametrize("migrated", [False, True])
def test_a_wal_of_format_1_does_not_undo_a_newer_file(tmp_path, migrated):
    folder = killed_in_format_1(tmp_path, adventure("a", 112))
    expected = banked(folder / "saves.db") + 168
    sql(adventure("b", 168), file=folder / "saves.db")
    if migrated:
        Store.open(folder).close()
    shutil.copy(folder / "saves.db", save_file())
    with Store.open() as store:
        assert store.characters()[0].treasure == expected
        assert "was not used" in store.take_notices()[0]


def test_a_wal_of_format_1_that_hides_a_character_leaves_a_copy_with_it(tmp_path):
    folder = killed_in_format_1(tmp_path, "INSERT INTO characters VALUES ('b', 'B', 'b', 'thief')")
    sql("INSERT INTO characters VALUES ('5eed5eed', 'Cy', 'cy', 'thief')", file=folder / "saves.db")
    shutil.copy(folder / "saves.db", save_file())
    with Store.open() as store:
        (notice,) = store.take_notices()
    (kept,) = home_folder().glob("*kept*.db")
    assert "a character" in notice and kept.name in notice
    assert ("Cy",) in sql("SELECT name FROM characters", file=kept)


def test_a_checkpoint_that_was_cut_off_is_finished_by_its_wal(tmp_path):
    with Store.open(folder := tmp_path / "other") as store:
        play(session := Session.start(store, ADA), 5)
        as_if_killed(folder)
    before, after = save_file().read_bytes(), (folder / "saves.db").read_bytes()
    wal = beside(save_file(), "-wal").read_bytes()
    for end in range(4096, len(after), 4096):
        (torn := tmp_path / str(end)).mkdir()
        (torn / "saves.db").write_bytes(after[:end] + before[end:])
        (torn / "saves.db-wal").write_bytes(wal)
        with Store.open(torn) as store:
            assert (revisions(store), store.take_notices()) == ({session.id: 5}, [])


PUT_BACK = {
    "written in place": lambda old: shutil.copy2(old, save_file()),
    "moved there": lambda old: Path(shutil.copy(old, old.with_stem("x"))).replace(save_file()),
    "the WAL deleted": lambda old: beside(save_file(), "-wal").unlink(),
}


@posix
@pytest.mark.parametrize("how", PUT_BACK)
@pytest.mark.parametrize("actions_after", [0, 1])
def test_an_older_file_during_play_loses_nothing(tmp_path, how, actions_after):
    with Store.open() as store:
        bank(store)
    old = Path(shutil.copy2(save_file(), tmp_path / "old.db"))
    with Store.open() as store:
        bank(store)
        store.create_character("Bo", "thief")
    with Store.open() as store:
        bank(store)
        store.delete_character("Bo")
        play(session := Session.start(store, ADA), 3)
        PUT_BACK[how](old)
        play(session, actions_after)
        assert len(store.take_notices()) == actions_after
    with Store.open() as store:
        assert [(each.name, each.treasure) for each in store.characters()] == [("Ada", 3 * HAUL)]
        resumed = Session.resume(store, session.id)
        assert (resumed.view(), resumed.log) == (session.view(), session.log)
        assert store.take_notices() == []


@posix
def test_an_older_file_during_play_under_two_copies_leaves_the_treasure_in_a_named_file(tmp_path):
    leave_unfinished()
    old = shutil.copy2(save_file(), tmp_path / "old.db")
    with Store.open() as one, Store.open() as two:
        sessions = Session.start(one, ADA), Session.start(two, ADA)
        play(sessions[0], 1)
        play(sessions[1])
        shutil.copy2(old, save_file())
        play(sessions[0], 1)
        assert revisions(two)[sessions[0].id] == 2
        (kept,) = home_folder().glob("*replaced*")
        assert kept.name in two.take_notices()[0]
    assert banked(kept) == HAUL


LOSSES = {
    "DELETE FROM adventures": "the treasure of an adventure",
    "UPDATE adventures SET treasure = treasure - 1": "the treasure of an adventure",
    "DELETE FROM characters WHERE name = 'Bo'": "a character",
    "DELETE FROM history": "the record of a finished game",
    "DELETE FROM games": "progress in an unfinished game",
    "UPDATE games SET revision = 2": "progress in an unfinished game",
}


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("during_play", [False, True])
def test_a_backup_that_has_more_is_kept_and_the_player_is_told_once(loss, during_play):
    with Store.open() as store:
        bank(store)
        store.create_character("Bo", "thief")
    leave_unfinished(actions=3)
    backup = backup_of(save_file()).read_bytes()
    if during_play:
        with Store.open() as store:
            sql(loss)
            store.create_character("Cy", "thief")
    else:
        sql(loss)
    told = run("characters").err
    (kept,) = home_folder().glob("saves-backup-kept-*.db")
    assert LOSSES[loss] in told and kept.name in told
    assert kept.read_bytes() == backup
    assert run("characters").err == ""


def test_an_older_file_put_back_between_sittings_does_not_cost_the_backup(tmp_path):
    leave_unfinished()
    old = shutil.copy(save_file(), tmp_path / "old.db")
    with Store.open() as store:
        bank(store)
    shutil.copy(old, save_file())
    assert "The backup holds what the save file has lost" in run("--text").out
    leave_unfinished()
    assert [banked(file) for file in home_folder().glob("*kept*")] == [HAUL]


DELETIONS = {
    "a character": lambda store, game: store.delete_character("Ada"),
    "a game": lambda store, game: store.delete_game(game),
    "by finishing": lambda store, game: play(Session.resume(store, game)),
}


@pytest.mark.parametrize("what", DELETIONS)
@pytest.mark.parametrize("killed", [False, True])
def test_what_the_player_removes_raises_no_alarm(tmp_path, what, killed):
    with Store.open(folder := tmp_path / "other") as store:
        bank(store)
        play(session := Session.start(store, ADA), 2)
    with Store.open(folder) as store:
        DELETIONS[what](store, session.id)
        as_if_killed(folder)
    with Store.open(home_folder() if killed else folder) as store:
        assert store.take_notices() == []
        left = len(store.characters())
    backup = backup_of((home_folder() if killed else folder) / "saves.db")
    assert sql("SELECT count(*) FROM characters", file=backup) == [(left,)]
    assert not list(backup.parent.glob("*kept*"))


@pytest.mark.parametrize("kind", ["reading", "writing"])
def test_a_transaction_that_an_interrupt_left_open_harms_no_later_one(kind):
    with Store.open() as store:
        left_open = getattr(store._database, kind)()
        left_open.__enter__()
        with store._writing() as connection:
            del left_open
            connection.execute("INSERT INTO characters VALUES ('b', 'Bo', 'bo', 'thief')")
    assert sql("SELECT name FROM characters", file=backup_of(save_file())) == [("Bo",)]

"""The SQLite files of versions 1.0 and 1.1 are merged in, and never changed."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from roguelike.storage import home
from roguelike.storage.home import home_folder
from roguelike.storage.settings import load_settings
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from roguelike.ui.session.replay import stored_replay
from roguelike.ui.session.watching import Watching
from tests.storage.saves import SAMPLES, begin, finish, play, sql

NAME = "Женя"
(BANKED,), (DESCENT,) = (
    sql(f"file:{SAMPLES / 'format-3-1-1' / 'saves.db'}?immutable=1", query)[0]
    for query in ("SELECT treasure FROM adventures", "SELECT id FROM games WHERE mode = 'descent'")
)


def old_file(folder=None, name="saves.db", schema=3):
    folder = folder or home_folder()
    folder.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(SAMPLES / f"format-{schema}-1-1" / "saves.db", folder / name)


def ending_the_descent(treasure):
    """What version 1.1 did to its file when the sample's Descent was won."""
    return f"""
        INSERT INTO history SELECT NULL, id, character, mode, name, 'knight', title, title, seed,
            1, {treasure}, 1, 'Out.', saved_at + 60, NULL, 'slain'
            FROM games WHERE id = '{DESCENT}';
        DELETE FROM games WHERE id = '{DESCENT}';
        INSERT INTO deleted VALUES ('games', '{DESCENT}');
    """


def changed(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def held(folder=None):
    store = Store.open(folder)
    banked = sum(each.treasure for each in store.characters())
    return banked, len(store.finished_games()), len(store.saved_games())


@pytest.mark.parametrize("schema", [1, 2, 3])
def test_an_old_file_is_left_exactly_as_it_was(schema):
    file = old_file(schema=schema)
    before = file.read_bytes()
    store = Store.open()
    play(Session.resume(store, store.saved_games()[0].id), 2)
    store.delete_character(NAME)
    assert (file.read_bytes(), list(home_folder().glob("saves*"))) == (before, [file])


def test_one_file_taken_in_twice_and_on_two_computers_banks_once(tmp_path):
    for folder in tmp_path, home_folder():
        old_file(folder, "saves-backup.db")
        old_file(folder)
        assert held(folder) == (BANKED, 1, 7)
    shutil.copytree(tmp_path, home_folder(), dirs_exist_ok=True)
    assert held() == (BANKED, 1, 7)
    assert len(list(home_folder().glob("records/*.record"))) == 2


def test_a_copied_receipt_does_not_keep_a_file_from_being_taken_in(tmp_path):
    old_file()
    held()
    without = shutil.ignore_patterns("*.record", "*.game")
    assert held(shutil.copytree(home_folder(), tmp_path / "part", ignore=without)) == (BANKED, 1, 7)


def test_taking_a_file_in_again_undoes_neither_play_nor_deletion():
    old_file()
    store = Store.open()
    play(keep := Session.resume(store, store.saved_games("keep")[0].id), 1)
    store.delete_character(NAME)
    old_file()
    store = Store.open()
    assert (store.characters(), store.finished_games()) == ([], [])
    assert Session.resume(store, keep.id).revision == keep.revision


def test_an_old_folder_copied_over_a_new_one_adds_to_it():
    store = Store.open()
    store.create_character(NAME, "knight")
    finish(store, begin(store, NAME, 900), 30)
    shutil.copytree(SAMPLES / "format-3-1-1", home_folder(), dirs_exist_ok=True)
    assert held() == (BANKED + 30, 2, 7)
    assert len(Store.open().characters()) == 1


@pytest.mark.parametrize("hauls", [(140, 36), (36, 140)])
def test_a_descent_finished_on_two_old_computers_banks_the_larger_haul(hauls):
    for haul in hauls:
        changed(old_file(), ending_the_descent(haul))
        after = held()
    assert after == (BANKED + 140, 2, 6)
    store = Store.open()
    assert store.boards_ended(store.character(NAME), "descent", "slain") == {"difficulty 0"}


def test_a_later_file_brings_its_further_play_and_its_deletions():
    file = old_file()
    held()
    changed(
        file,
        f"""UPDATE games SET revision = revision + 5 WHERE id = '{DESCENT}';
        INSERT INTO deleted SELECT 'games', id FROM games WHERE mode = 'mansion';
        DELETE FROM games WHERE mode = 'mansion'""",
    )
    store = Store.open()
    assert store.saved_games("mansion") == []
    assert [(game.revision,) for game in store.saved_games("descent")] == sql(
        file, "SELECT revision FROM games WHERE id = ?", DESCENT
    )


def test_an_old_deletion_spares_what_was_earned_in_this_version():
    file = old_file()
    store = Store.open()
    finish(store, begin(store, NAME, 900), 30)
    play(Session.resume(store, DESCENT), 1)
    changed(
        file,
        """INSERT INTO deleted SELECT 'characters', id FROM characters
        UNION SELECT 'history', game FROM history UNION SELECT 'adventures', game FROM adventures
        UNION SELECT 'games', id FROM games;
        DELETE FROM history; DELETE FROM adventures; DELETE FROM games; DELETE FROM characters""",
    )
    assert held() == (30, 1, 1)


def test_what_lies_only_in_a_wal_is_taken_in(tmp_path):
    with closing(sqlite3.connect(old_file(tmp_path))) as killed:
        killed.executescript(ending_the_descent(140))
        shutil.copytree(tmp_path, home_folder(), dirs_exist_ok=True)
    before = {file: file.read_bytes() for file in home_folder().iterdir()}
    assert held() == (BANKED + 140, 2, 6)
    assert {file: file.read_bytes() for file in before} == before


def test_a_stale_wal_undoes_nothing(tmp_path):
    with closing(sqlite3.connect(old_file(tmp_path))) as killed:
        killed.executescript(ending_the_descent(36))
        changed(old_file(), ending_the_descent(140))
        shutil.copy(tmp_path / "saves.db-wal", home_folder())
    assert held() == (BANKED + 140, 2, 6)


@pytest.mark.parametrize("junk", [b"", b"junk" * 999, None])
def test_a_damaged_file_is_named_and_its_backup_is_taken_in(junk):
    data = old_file(name="saves-backup.db").read_bytes()
    (home_folder() / "saves.db").write_bytes(data[:20_000] if junk is None else junk)
    assert held() == (BANKED, 1, 7)
    (notice,) = Store.open().take_notices()
    assert "saves.db is damaged" in notice


def test_one_damaged_game_costs_no_other():
    changed(old_file(), f"UPDATE parts SET checksum = 0 WHERE game = '{DESCENT}'")
    assert held() == (BANKED, 1, 6)
    assert "partly damaged" in Store.open().take_notices()[0]


def test_games_that_were_ranked_on_two_sizes_of_one_seed_both_stay_ranked():
    changed(
        old_file(),
        """INSERT INTO history SELECT NULL, 'b', character, mode, name, hero, 'large', 'large',
            seed, 1, 5, 1, '', ended_at + 9, NULL, '' FROM history;
        INSERT INTO first_tries SELECT mode, board, seed, game FROM history WHERE game = 'b'""",
    )
    assert [game.rank for game in Store.open().finished_games()] == [1, 1]


def test_a_replay_is_converted_once_and_an_unfinished_game_replays_from_its_start():
    old_file()
    store = Store.open()
    assert store.replay(1).startswith(b"Three Doors replay 1\n")
    assert stored_replay(store, 1) == Store.open().replay(1)
    assert store.replay(1).startswith(b"Three Doors replay 2\n")
    assert held() == (BANKED, 1, 7)
    play(session := Session.resume(store, store.saved_games("run")[0].id))
    replay = Watching(store.replay(2))
    replay.seek(replay.length)
    assert (replay.length, replay.log) == (session.revision, session.log)


def test_on_windows_the_new_folder_takes_in_the_old_and_the_redirected_ones(tmp_path, monkeypatch):
    monkeypatch.delenv("ROGUELIKE_HOME")
    monkeypatch.setattr(home, "_is_windows", lambda: True)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setenv("LOCALAPPDATA", str(local := tmp_path / "AppData" / "Local"))
    python = local / "Packages" / "PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0"
    olds = local / "three-doors", python / "LocalCache" / "Local" / "three-doors"
    for old, haul in zip(olds, (36, 140), strict=True):
        changed(old_file(old), ending_the_descent(haul))
        (old / "maps").mkdir()
        (old / "maps" / "mine.map").write_text(f"title: {haul}")
    shutil.copy(SAMPLES / "format-3-1-1" / "settings.json", olds[1])
    assert home_folder() == tmp_path / "Saved Games" / "three-doors"
    assert (held(), load_settings()[0].volume) == ((BANKED + 140, 2, 6), 35)
    maps = list(home_folder().glob("maps/*.map"))
    assert sorted(file.read_text() for file in maps) == ["title: 140", "title: 36"]
    maps[0].unlink()
    assert len(list(home_folder().glob("maps/*.map"))) == 1

import os
import random
import shutil

import pytest

from roguelike.errors import GameError
from roguelike.storage.backup import backup_time, recover
from roguelike.storage.errors import DamagedGameError, DamagedSavesError, NewerSavesError
from roguelike.storage.files import beside
from roguelike.storage.home import backup_of, home_folder
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from tests.storage.saves import ADA, leave_unfinished, play, save_file, sql

HARMS = {
    "emptied": lambda data: b"",
    "cut in the header": lambda data: data[:60],
    "cut at a page": lambda data: data[:8192],
    "cut by a byte": lambda data: data[:-1],
    "junk": lambda data: random.Random(1).randbytes(len(data)),
    "zeroes": lambda data: bytes(len(data)),
    "junk after the first page": lambda data: data[:4096] + b"\x99" * (len(data) - 4096),
}
posix = pytest.mark.skipif(os.name == "nt", reason="Windows keeps others off an open file")


def harm(how, file=None):
    file = file or save_file()
    file.write_bytes(damaged := HARMS[how](file.read_bytes()))
    return damaged


def refusal(kind=DamagedSavesError):
    with pytest.raises(kind) as caught:
        Store.open()
    return caught.value


def contents_of_folder():
    return [file.read_bytes() for file in home_folder().iterdir()]


@pytest.mark.parametrize("how", HARMS)
def test_a_damaged_file_is_kept_and_its_backup_brings_the_game_back(how):
    game = leave_unfinished(actions=3)
    damaged = harm(how)
    error = refusal()
    assert save_file().read_bytes() == damaged
    assert str(save_file()) in str(error)
    assert error.backup_time
    recover(error, from_backup=True)
    with Store.open() as store:
        assert Session.resume(store, game).revision == 3
    assert [file.read_bytes() for file in home_folder().glob("*damaged*.db")] == [damaged]


@pytest.mark.parametrize("how", ["emptied", "junk", "cut at a page"])
def test_the_wal_of_a_damaged_file_is_kept_too(how, tmp_path):
    leave_unfinished()
    wal = beside(save_file(), "-wal")
    with Store.open() as store:
        store.create_character("Bo", "thief")
        shutil.copy(wal, tmp_path / "wal")
    shutil.copy(tmp_path / "wal", wal)
    files = harm(how), wal.read_bytes()
    error = refusal()
    assert (save_file().read_bytes(), wal.read_bytes()) == files
    recover(error, from_backup=False)
    with Store.open() as store:
        assert store.characters() == []
    assert all(file in contents_of_folder() for file in files)


def test_a_wal_of_junk_is_kept_and_explained_and_the_rest_opens():
    game = leave_unfinished()
    beside(save_file(), "-wal").write_bytes(junk := b"junk" * 5000)
    with Store.open() as store:
        assert "damaged" in store.take_notices()[0]
        assert play(Session.resume(store, game), 1)
    assert junk in contents_of_folder()


def test_a_file_that_lacks_a_table_offers_its_backup():
    game = leave_unfinished()
    sql("DROP TABLE log")
    recover(refusal(), from_backup=True)
    with Store.open() as store:
        assert Session.resume(store, game).log


def test_starting_afresh_keeps_the_old_backup():
    leave_unfinished()
    backup = backup_of(save_file()).read_bytes()
    harm("junk")
    recover(refusal(), from_backup=False)
    leave_unfinished()
    assert backup in contents_of_folder()


def test_a_missing_file_offers_its_backup():
    leave_unfinished()
    save_file().unlink()
    recover(refusal(), from_backup=True)
    with Store.open() as store:
        assert store.character("Ada")


def test_another_programs_database_is_left_alone():
    sql("CREATE TABLE recipes (name)")
    before = save_file().read_bytes()
    assert "does not hold saved games" in str(refusal())
    assert save_file().read_bytes() == before


def test_a_newer_file_is_explained_and_left_alone():
    leave_unfinished()
    sql("PRAGMA user_version = 999")
    before = save_file().read_bytes()
    assert "newer version" in str(refusal(NewerSavesError))
    assert save_file().read_bytes() == before


def test_a_file_that_a_newer_copy_migrates_meanwhile_is_not_written_to():
    with Store.open() as store:
        sql("PRAGMA user_version = 999")
        with pytest.raises(NewerSavesError):
            store.create_character("Ada", "knight")


def test_a_damaged_backup_is_not_offered_and_is_kept():
    leave_unfinished()
    damaged = harm("junk", backup_of(save_file()))
    assert backup_time(save_file()) is None
    leave_unfinished()
    assert backup_time(save_file())
    assert damaged in contents_of_folder()


@posix
@pytest.mark.parametrize("how", ["junk", "emptied"])
def test_a_file_damaged_during_play_is_not_overwritten_and_its_backup_has_every_action(how):
    game = leave_unfinished()
    with Store.open() as store:
        play(session := Session.resume(store, game), 2)
        damaged = harm(how)
        with pytest.raises(DamagedSavesError):
            play(session, 1)
    assert save_file().read_bytes() == damaged
    recover(refusal(), from_backup=True)
    with Store.open() as store:
        resumed = Session.resume(store, game)
        assert (resumed.revision, resumed.view(), resumed.log) == (5, session.view(), session.log)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE parts SET data = CAST(replace(data, '1', '2') AS BLOB) WHERE game = ?",
        "UPDATE parts SET data = 5 WHERE game = ?",
        "DELETE FROM parts WHERE name = 'now' AND game = ?",
        "DELETE FROM parts WHERE name LIKE 'room 0,0' AND game = ?",
    ],
)
def test_one_bad_game_hides_no_other_and_outlives_the_next_backup(statement):
    bad, good = leave_unfinished(), leave_unfinished()
    sql(statement, bad)
    with Store.open() as store:
        play(Session.resume(store, good), 1)
    with Store.open() as store:
        with pytest.raises(DamagedGameError):
            Session.resume(store, bad)
        assert store.can_restore_game(bad)
        store.restore_game(bad)
        assert [Session.resume(store, game).revision for game in (bad, good)] == [3, 4]


def test_a_nonsensical_row_hides_no_other_game():
    bad, good = leave_unfinished(), leave_unfinished()
    sql("UPDATE games SET saved_at = 'never', revision = x'ff' WHERE id = ?", bad)
    with Store.open() as store:
        play(Session.resume(store, good), 1)
        assert [game.id for game in store.saved_games()] == [good]


def test_a_damaged_log_does_not_cost_the_game():
    game = leave_unfinished()
    sql("UPDATE log SET data = x'00' WHERE revision = 1")
    with Store.open() as store:
        assert "damaged" in Session.resume(store, game).log[0].text


def test_flipped_bytes_anywhere_give_the_saved_game_or_a_clear_error():
    game = leave_unfinished(ADA, 5)
    with Store.open() as store:
        view = Session.resume(store, game).view()
    sound, dice = save_file().read_bytes(), random.Random(3)
    used = [place for place, byte in enumerate(sound) if byte]
    for number in range(120):
        data = bytearray(sound)
        data[dice.choice(used)] ^= 1 << dice.randrange(8)
        (folder := home_folder() / str(number)).mkdir()
        (folder / "saves.db").write_bytes(data)
        try:
            with Store.open(folder) as store:
                store.characters(), store.high_scores(), store.saved_games()
                assert Session.resume(store, game).view() == view
        except GameError:
            pass


def test_a_folder_in_the_place_of_the_file_is_named_as_the_cause():
    save_file().mkdir()
    with pytest.raises(DamagedSavesError, match="it is a folder"):
        Store.open()


def test_a_folder_in_the_place_of_the_backup_does_not_stop_backups():
    (backup := home_folder() / "saves-backup.db").mkdir()
    leave_unfinished()
    assert sql("SELECT name FROM characters", file=backup) == [("Ada",)]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_save_file_that_is_a_link_stays_one_and_its_target_gets_the_saves(tmp_path):
    leave_unfinished()
    save_file().symlink_to(save_file().rename(tmp_path / "elsewhere.db"))
    leave_unfinished()
    assert save_file().is_symlink()
    assert sql("SELECT count(*) FROM games", file=tmp_path / "elsewhere.db") == [(2,)]


def test_treasure_that_has_lost_its_character_is_damage_and_is_not_backed_up():
    leave_unfinished(actions=10_000)
    sql("UPDATE adventures SET character = 'nobody'")
    with pytest.raises(DamagedSavesError) as caught:
        Store.open()
    recover(caught.value, from_backup=True)
    with Store.open() as store:
        assert store.character("Ada").adventures == 1


@pytest.mark.parametrize("harm", ["character = 'nobody'", f"revision = {2**63 - 1}"])
@pytest.mark.parametrize("restore", [True, False])
def test_a_game_that_could_never_be_banked_can_be_restored_or_given_up(harm, restore):
    game = leave_unfinished()
    sql(f"UPDATE games SET {harm}")
    with Store.open() as store:
        with pytest.raises(DamagedGameError):
            Session.resume(store, game)
        if restore:
            store.restore_game(game)
            play(Session.resume(store, game))
            assert store.character("Ada").adventures == 1
        store.delete_game(game)
        assert store.saved_games() == []

"""When saving goes wrong, the player is told, and loses nothing."""

import sqlite3
from contextlib import closing

import pytest

from roguelike import new_game
from roguelike.modes.base.request import Request
from roguelike.storage.errors import SaveError
from roguelike.storage.home import home_folder
from roguelike.storage.store import Store

KEEP = "@-M-!-B\n"


def refuse(*_):
    raise SaveError("The disk is full.")


def test_a_failed_save_shows_no_result_and_trying_again_rolls_the_same_dice(sit, drawn):
    sitting = sit().open(Request.of("keep", hero="ranger", map=drawn(KEEP), seed=4))
    with pytest.MonkeyPatch.context() as disk:
        disk.setattr(Store, "save_step", refuse)
        sitting.press("RIGHT", "RETURN")
        assert "The disk is full." in sitting.frame.words
        assert sitting.session.log == []
    sitting.click("Try again")
    expected = new_game("keep", hero="ranger", map=drawn(KEEP), seed=4).act("go east")
    assert [line.text for line in sitting.session.log] == [each.text for each in expected]


def test_the_computer_waits_after_a_failed_save(sit):
    sitting = sit().open(Request.of("mansion", players=2, bots=2, seed=4))
    with pytest.MonkeyPatch.context() as disk:
        disk.setattr(Store, "save_step", refuse)
        sitting.wait(5)
        sitting.click("Not now")
        sitting.wait(5)
        assert sitting.screen == "MansionPlay"
    sitting.click("Play on")
    assert sitting.session.revision > 0


def test_a_stale_window_is_told_and_catches_up(sit, drawn):
    first = sit().open(Request.of("keep", hero="ranger", map=drawn(KEEP), seed=4))
    second = sit().open(Request.of("keep", resume=True))
    first.press("RIGHT")
    second.press("E")
    assert "another window" in second.frame.words
    second.press("RETURN")
    assert second.top.view == first.top.view


def test_a_game_deleted_elsewhere_leads_back_to_the_title(sit):
    first, second = sit().open(Request.of("keep", hero="ranger")), sit()
    second.press("N2", "G", "DELETE", "Y")
    first.press("G", "RETURN")
    assert first.screen == "Title"


def test_a_damaged_file_is_kept_and_its_backup_is_offered(sit):
    with Store.open() as store:
        store.create_character("Ada", "knight")
    (home_folder() / "saves.db").write_bytes(b"junk" * 999)
    sitting = sit()
    sitting.press("N1")
    assert "Restore the backup" in sitting.frame.words
    assert sitting.frame.faults() == []
    sitting.press("N1", "RETURN", "N1", "O")
    assert "Ada the knight" in sitting.frame.words
    assert any(path.read_bytes() == b"junk" * 999 for path in home_folder().glob("*damaged*"))


def test_a_save_folder_that_cannot_be_made_is_explained(sit, drawn, monkeypatch):
    monkeypatch.setenv("ROGUELIKE_HOME", str(drawn("a file") / "saves"))
    sitting = sit()
    sitting.press("N1")
    assert "Try again" in sitting.frame.words
    sitting.press("ESCAPE", "F2", "N5")
    assert "Cannot save" in sitting.frame.words


def test_a_damaged_game_is_offered_from_the_backup(sit):
    first = sit().open(Request.of("keep", hero="ranger", seed=4))
    first.press("E")
    view = first.top.view
    first.close()
    with closing(sqlite3.connect(home_folder() / "saves.db")) as saves, saves:
        saves.execute("DELETE FROM parts")
    second = sit()
    second.press("N2", "C")
    second.click("Restore it from the backup")
    assert second.top.view == view

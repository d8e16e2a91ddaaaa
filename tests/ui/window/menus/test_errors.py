"""When saving goes wrong, the player is told, and loses nothing."""

import re

import msgspec
import pytest

from roguelike import new_game
from roguelike.modes.base.request import Request
from roguelike.storage.errors import SaveError
from roguelike.storage.home import home_folder
from roguelike.storage.store import Store
from roguelike.ui.session.recording import first_step, take_step
from roguelike.ui.session.watching import Watching
from tests.storage.saves import begin, replay_file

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


def test_notices_wait_until_the_player_has_closed_them(sit):
    with Store.open() as store:
        store.create_character("Ada", "knight")
    for name in "abc":
        (home_folder() / "records" / f"{name}.record").write_bytes(b"junk")
    for _ in range(2):
        sitting = sit()
        sitting.wait(1)
        assert (sitting.top.text.count("is damaged"), sitting.frame.faults()) == (2, [])
        sitting.close()
    sitting = sit()
    sitting.wait(1)
    sitting.press("RETURN")
    assert sitting.top.text.count("is damaged") == 1
    sitting.press("RETURN")
    assert (sitting.screen, Store.open().take_notices()) == ("Title", [])


def test_a_save_folder_that_cannot_be_made_is_explained(sit, drawn, monkeypatch):
    monkeypatch.setenv("ROGUELIKE_HOME", str(drawn("a file") / "saves"))
    sitting = sit()
    sitting.press("N1")
    assert "Try again" in sitting.frame.words
    sitting.press("ESCAPE", "F2", "N5")
    assert "Cannot save" in sitting.frame.words


def test_a_game_that_cannot_be_restored_is_explained(sit):
    begin(Store.open(), None, 4, "keep")
    sitting = sit()
    sitting.press("N2", "C")
    assert "This game is damaged" in sitting.frame.words


def test_a_replay_whose_messages_do_not_fit_its_game_is_still_drawn(sit):
    game = new_game("descent", seed=7)
    while not game.view().battle:
        game.act(game.actions()[0].id)
    steps = [first_step(game)]
    while game.view().battle:
        steps.append(take_step(game, game.actions()[0].id)[0])
    encoded = re.sub(rb'"die":\d+', b'"die":99', msgspec.json.encode(steps))
    sitting = sit(motion=True).open(Watching(replay_file(encoded, actions=len(steps) - 1)))
    sitting.press("END")
    assert f"Action {len(steps) - 1} of" in sitting.frame.words

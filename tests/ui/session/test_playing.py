import errno
import os
import shutil
from dataclasses import replace

import pytest

from roguelike.errors import GameError
from roguelike.grid.layout import LONGEST_SIDE
from roguelike.modes.base.request import Request
from roguelike.storage.errors import GoneError, SaveError, StaleGameError
from roguelike.storage.home import home_folder
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from tests.storage.saves import ADA, adas_game, play, saved_files, seed_where

REQUESTS = [ADA, Request.of("keep", hero="thief", seed=3), Request.of("mansion", players=3, seed=3)]


@pytest.mark.parametrize("asked", REQUESTS, ids=lambda asked: asked.mode)
def test_every_action_can_be_resumed_with_the_same_view_and_log(store, asked):
    session = Session.start(store, asked)
    while session.revision < 40 and play(session, 1):
        twin = Session.resume(store, session.id)
        assert (twin.view(), twin.actions()) == (session.view(), session.actions())
        assert (twin.log, twin.latest) == (session.log, session.latest)
    assert any(line.dice for line in twin.log)


def test_a_failed_save_shows_nothing_and_the_retry_rolls_the_same_dice(store, monkeypatch):
    def refuse(_):
        raise OSError(errno.EIO, "failing")

    session, reference = Session.start(store, ADA), adas_game()
    while session.outcome is None:
        action, before = (
            session.actions()[0].id,
            (session.view(), session.actions(), session.log[:]),
        )
        with monkeypatch.context() as disk, pytest.raises(SaveError):
            disk.setattr(os, "fsync", refuse)
            session.act(action)
        assert (session.view(), session.actions(), session.log) == before
        assert session.act(action) == reference.act(action)
    assert Session.resume(store, session.id).outcome == reference.outcome


def test_an_illegal_action_saves_nothing(store):
    session = Session.start(store, ADA)
    with pytest.raises(GameError):
        session.act("fly")
    assert store.saved_games()[0].revision == 0


@pytest.mark.parametrize("alive", [True, False])
def test_an_ending_is_banked_at_once_and_kept_until_it_has_been_shown(store, alive):
    seed, treasure = seed_where(lambda end: end.treasure and bool(end.winners) == alive, "wizard")
    session = Session.start(store, replace(ADA, seed=seed).with_options(hero="wizard"))
    play(session)
    assert store.character("Ada").treasure == treasure
    twin = Session.resume(store, store.saved_games()[0].id)
    assert (twin.outcome, twin.actions()) == (session.outcome, [])
    session.close()
    assert [game.ended for game in store.saved_games()] == [True]
    twin.ending_was_shown()
    twin.close()
    assert store.saved_games() == []
    assert store.character("Ada").treasure == treasure
    assert [score.treasure for score in store.high_scores()] == [treasure] * alive


def test_a_new_game_leaves_an_unfinished_one_as_it_is(store):
    first = Session.start(store, ADA)
    play(first, 3)
    Session.start(store, ADA)
    assert Session.resume(store, first.id).view() == first.view()


def test_a_stale_copy_overwrites_nothing_and_catches_up(store):
    ahead = Session.start(store, ADA)
    behind = Session.resume(store, ahead.id)
    play(ahead, 2)
    with pytest.raises(StaleGameError):
        behind.act(behind.actions()[1].id)
    assert behind.view() == ahead.view() == Session.resume(store, ahead.id).view()
    assert play(behind, 1)


def test_a_character_deleted_elsewhere_stays_deleted(store):
    session = Session.start(store, ADA)
    store.delete_character("Ada")
    with pytest.raises(GoneError):
        play(session, 1)
    assert (store.characters(), store.saved_games()) == ([], [])


def test_an_action_writes_as_little_on_the_largest_map_as_on_the_smallest(store, tmp_path):
    def bytes_written(side):
        rows = ["@" + "." * (side - 1), *["." * side] * (side - 2), "." * (side - 1) + "X"]
        wall = "#" * (side + 2)
        file = tmp_path / "plan.map"
        file.write_text("\n".join(["mode: run", wall, *(f"#{row}#" for row in rows), wall]))
        session = Session.start(store, replace(ADA, map=file))
        before = sum(each.stat().st_size for each in saved_files("*"))
        play(session, 3)
        return sum(each.stat().st_size for each in saved_files("*")) - before

    small = bytes_written(4)
    assert 0 < bytes_written(LONGEST_SIDE) <= 2 * small


@pytest.mark.parametrize("source", ["file", "random"])
def test_play_again_needs_no_map_file_even_after_resuming(store, tmp_path, source):
    file = tmp_path / "mine.map"
    file.write_text("title: Mine\n@-?-M-!-B")
    where = {"map": file} if source == "file" else {"random_map": True}
    first = Session.start(store, Request.of("keep", hero="paladin", name="Bo", **where))
    taken = play(first, 12)
    file.unlink()
    resumed = Session.resume(store, first.id)
    same = Session.start(store, resumed.again(same_seed=True))
    assert (play(same, 12), same.log, same.view()) == (taken, first.log, first.view())
    other = Session.start(store, resumed.again(same_seed=False))
    assert other.view().seed != first.view().seed
    is_same_map = other.request.layout.kinds.tobytes() == same.request.layout.kinds.tobytes()
    assert is_same_map == (source == "file")


def test_a_game_whose_folder_vanishes_during_play_is_written_again(store):
    session = Session.start(store, ADA)
    play(session, 2)
    shutil.rmtree(home_folder())
    play(session, 1)
    assert "vanished" in store.take_notices()[0]
    assert store.take_notices() == []
    play(session, 1)
    with Store.open() as store:
        assert [each.name for each in store.characters()] == ["Ada"]
        assert Session.resume(store, session.id).log == session.log


def test_a_game_goes_on_while_another_folder_is_copied_over_its_own(store, tmp_path):
    session = Session.start(store, ADA)
    Store.open(tmp_path).create_character("Bo", "thief")
    shutil.copytree(tmp_path, home_folder(), dirs_exist_ok=True)
    play(session)
    assert [each.name for each in store.characters()] == ["Ada", "Bo"]


def test_a_game_whose_character_was_renamed_is_played_again_by_that_character(store, tmp_path):
    Store.open(tmp_path).create_character("Ada", "thief")
    saved_id = Session.start(store, ADA).id
    shutil.copytree(tmp_path, home_folder(), dirs_exist_ok=True)
    again = Session.start(store, Session.resume(store, saved_id).again(same_seed=True))
    assert (again.view().player, store.character("Ada 2").unfinished) == ("Ada 2", 2)

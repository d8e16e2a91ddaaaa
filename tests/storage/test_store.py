import errno
import os
import re
import sys
from itertools import count
from types import SimpleNamespace

import platformdirs
import pytest

from roguelike.errors import OptionError
from roguelike.storage import files
from roguelike.storage.errors import SaveError
from roguelike.storage.home import home_folder
from roguelike.storage.store import Store
from tests.storage import saves
from tests.storage.saves import advance, begin

SEEDS = count()


@pytest.fixture
def store():
    with Store.open() as store:
        yield store


def finish(store, name, treasure, alive):
    return saves.finish(store, begin(store, name, next(SEEDS)), treasure, alive).start.game


@pytest.mark.parametrize("again", ["ÅSA", "A\u030asa", " åsa ", "Å\u200bsa"])
def test_a_name_is_taken_whatever_its_case_or_form(store, again):
    store.create_character("Åsa", "thief")
    with pytest.raises(OptionError, match="taken by Åsa the thief"):
        store.create_character(again, "knight")
    assert store.character(again).name == "Åsa"


def test_treasure_adds_up_over_adventures_but_only_living_hauls_rank(store):
    store.create_character("Ada", "knight")
    store.create_character("Bo", "thief")
    finish(store, "Ada", 30, alive=True)
    finish(store, "Ada", 90, alive=False)
    finish(store, "Bo", 30, alive=True)
    finish(store, "Bo", 44, alive=True)
    totals = [(c.name, c.treasure, c.adventures, c.best) for c in store.characters()]
    assert totals == [("Ada", 120, 2, 30), ("Bo", 74, 2, 44)]
    ranked = [(score.name, score.treasure) for score in store.high_scores()]
    assert ranked == [("Bo", 44), ("Ada", 30), ("Bo", 30)]


def test_removing_a_finished_game_does_not_bank_it_again(store):
    store.create_character("Ada", "knight")
    game = finish(store, "Ada", 30, alive=True)
    store.delete_game(game)
    store.delete_game(game)
    assert (store.character("Ada").treasure, store.character("Ada").best) == (30, 30)


def test_an_adventure_given_up_is_banked_as_a_defeat(store):
    store.create_character("Ada", "knight")
    game = advance(store, begin(store, "Ada", 7), 16)
    assert store.character("Ada").treasure == 0
    store.delete_game(game.start.game)
    assert (store.character("Ada").treasure, store.finished_games()) == (16, [])


def test_an_adventure_given_up_before_its_first_action_does_not_count(store):
    store.create_character("Ada", "knight")
    store.delete_game(begin(store, "Ada", 7).start.game)
    assert store.character("Ada").adventures == 0


def test_an_ending_whose_banking_fails_is_not_saved_either(store, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "full")

    store.create_character("Ada", "knight")
    game = begin(store, "Ada", 7)
    with monkeypatch.context() as disk, pytest.raises(SaveError, match="the disk is full"):
        disk.setattr("pathlib.Path.replace", refuse)
        saves.finish(store, game, 9)
    assert [(each.revision, each.ended) for each in store.saved_games()] == [(0, False)]
    saves.finish(store, game, 9)
    assert store.character("Ada").treasure == 9


def test_a_new_character_inherits_nothing_from_a_deleted_one_of_its_name(store):
    store.create_character("Ada", "knight")
    finish(store, "Ada", 30, alive=True)
    begin(store, "Ada", -7)
    store.delete_character("ADA")
    assert len(saves.saved_files("*")) == 1
    assert store.create_character("Ada", "knight").treasure == 0
    assert (store.saved_games(), store.high_scores()) == ([], [])


def test_the_latest_game_is_first_even_if_the_clock_is_set_back(store, monkeypatch):
    first, second, third = (begin(store, None, seed, "keep") for seed in range(3))
    saves.finish(store, third, 0)
    monkeypatch.setattr("time.time", lambda: 1e9)
    advance(store, first)
    assert [game.seed for game in store.saved_games()] == ["0", "1"]
    saves.finish(store, second, 0)
    assert [(game.id, game.seed) for game in store.finished_games()] == [(2, "1"), (1, "2")]


def test_a_long_settled_folder_still_shows_what_this_copy_and_others_do(store):
    store.create_character("Ada", "knight")
    first, second = begin(store, "Ada", 1), begin(store, "Ada", 2)
    for folder in home_folder().glob("*/"):
        os.utime(folder, (1e9, 1e9))
    assert (store.latest_game("run")[0].seed, store.latest_game("keep")) == ("2", (None, 0))
    advance(store, first)
    latest, count = store.latest_game("run")
    assert (latest.seed, latest.revision, count) == ("1", 1, 2)
    other = Store.open()
    advance(other, second)
    assert [(game.seed, game.revision) for game in store.saved_games()] == [("2", 1), ("1", 1)]
    saves.finish(other, second, 30)
    assert (store.character("Ada").treasure, store.latest_game("run")[1]) == (30, 1)


def test_a_second_try_is_not_ranked_even_if_the_clock_is_set_back(store, monkeypatch):
    first = begin(store, None, 7)
    monkeypatch.setattr("time.time", lambda: 1e9)
    second = begin(store, None, 7)
    assert (store.is_first_try(first), store.is_first_try(second)) == (True, False)


@pytest.mark.skipif(os.name == "nt", reason="needs fcntl")
def test_an_action_is_synced_and_on_macos_past_the_drives_cache(store, monkeypatch):
    game, calls = begin(store, None, 7), []
    monkeypatch.setattr(os, "fsync", lambda file: calls.append(os.fstat(file).st_size))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(files.fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(files.fcntl, "fcntl", lambda _, command: calls.append(command))
    advance(store, game)
    assert calls == [game.path.stat().st_size, 51]


def test_no_file_is_named_after_a_players_text(store):
    store.create_character("CON: ../Å", "knight")
    finish(store, "CON: ../Å", 30, alive=True)
    begin(store, "CON: ../Å", -7)
    names = [file.name for file in saves.saved_files("*")]
    assert len(names) == 3
    assert all(re.fullmatch(r"[0-9a-f]{24}\.[a-z]+", name) for name in names)


def test_reading_an_empty_folder_writes_nothing(tmp_path):
    with Store.open(tmp_path / "none") as store:
        assert (store.characters(), store.saved_games()) == ([], [])
    assert list(tmp_path.iterdir()) == []


def test_a_folder_may_have_any_name(tmp_path):
    with Store.open(tmp_path / "Женя #1 100% & more") as store:
        store.create_character("Ada", "knight")
    with Store.open(tmp_path / "Женя #1 100% & more") as store:
        assert store.character("Ada")


@pytest.mark.skipif(sys.platform == "win32", reason="there it is in Saved Games")
def test_the_home_folder_is_the_users_data_folder_unless_it_is_set(monkeypatch):
    monkeypatch.delenv("ROGUELIKE_HOME")
    assert home_folder().parent == platformdirs.user_data_path()

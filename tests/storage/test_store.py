import sqlite3
from dataclasses import replace
from itertools import count

import platformdirs
import pytest

from roguelike.errors import OptionError
from roguelike.storage import schema
from roguelike.storage.errors import SaveError
from roguelike.storage.games import Step
from roguelike.storage.history import Board, Result
from roguelike.storage.home import home_folder
from roguelike.storage.store import Store
from tests.storage.saves import sql

STEP = Step({"now": b"1"}, b"[]", "going", treasure=0)
SMALL, SEEDS = Board("small", is_ranked=True), count()


@pytest.fixture
def store():
    with Store.open() as store:
        yield store


def ending(alive):
    return Result(SMALL, "knight", alive, "The end.", None)


def finish(store, name, treasure, alive):
    game = store.begin_game(store.character(name), "run", name, "small", next(SEEDS), SMALL, STEP)
    store.save_step(game, 0, replace(STEP, treasure=treasure, result=ending(alive)))
    return game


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
    ada = store.create_character("Ada", "knight")
    game = store.begin_game(ada, "run", "Ada", "small", 7, SMALL, STEP)
    store.save_step(game, 0, replace(STEP, treasure=16))
    assert store.character("Ada").treasure == 0
    store.delete_game(game)
    assert (store.character("Ada").treasure, store.high_scores()) == (16, [])


def test_an_adventure_given_up_before_its_first_action_does_not_count(store):
    ada = store.create_character("Ada", "knight")
    store.delete_game(store.begin_game(ada, "run", "Ada", "small", 7, SMALL, STEP))
    assert store.character("Ada").adventures == 0


def test_an_ending_whose_banking_fails_is_not_saved_either(store):
    ada = store.create_character("Ada", "knight")
    game = store.begin_game(ada, "run", "Ada", "small", 7, SMALL, STEP)
    sql("CREATE TRIGGER t BEFORE INSERT ON adventures BEGIN SELECT raise(ABORT, 'no'); END")
    with pytest.raises(SaveError, match="Cannot save"):
        store.save_step(game, 0, Step({"now": b"2"}, b"[]", "over", 9, result=ending(False)))
    saved = store.load_game(game)
    assert (saved.revision, saved.parts, store.saved_games()[0].ended) == (0, STEP.parts, False)


def test_a_new_character_inherits_nothing_from_a_deleted_one_of_its_name(store):
    ada = store.create_character("Ada", "knight")
    finish(store, "Ada", 30, alive=True)
    store.begin_game(ada, "run", "Ada", "small", 7, SMALL, STEP)
    store.delete_character("ADA")
    assert store.create_character("Ada", "thief").treasure == 0
    assert (store.saved_games(), store.high_scores(), sql("SELECT * FROM parts")) == ([], [], [])


def test_the_latest_game_is_first_even_if_the_clock_is_set_back(store, monkeypatch):
    first = store.begin_game(None, "keep", "A", "map", 1, SMALL, STEP)
    store.begin_game(None, "keep", "B", "map", 2, SMALL, STEP)
    monkeypatch.setattr("time.time", lambda: 1e9)
    store.save_step(first, 0, STEP)
    assert [game.name for game in store.saved_games()] == ["A", "B"]


def test_saves_are_fully_synced_in_wal_mode(store):
    with store._database.reading() as connection:
        modes = [
            connection.execute(f"PRAGMA {x}").fetchone()[0] for x in ("journal_mode", "synchronous")
        ]
    assert modes == ["wal", 2]


def test_a_closed_store_does_not_take_its_own_closing_for_vanished_files(store):
    store.close()
    store.close()
    with pytest.raises(ValueError, match="closed"):
        store.characters()
    assert [file.name for file in home_folder().iterdir()] == ["saves.db"]


def test_a_folder_may_have_any_name(tmp_path):
    with Store.open(tmp_path / "Женя #1 100% & more") as store:
        store.create_character("Ada", "knight")
    with Store.open(tmp_path / "Женя #1 100% & more") as store:
        assert store.character("Ada")


def test_the_home_folder_is_the_users_data_folder_unless_it_is_set(monkeypatch):
    monkeypatch.delenv("ROGUELIKE_HOME")
    assert home_folder().parent == platformdirs.user_data_path()


def test_an_older_file_is_migrated_with_what_it_holds(monkeypatch):
    with Store.open() as store:
        store.create_character("Ada", "knight")
    known = len(schema.MIGRATIONS)
    step = ("ALTER TABLE characters ADD COLUMN motto TEXT DEFAULT 'onward'",)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    with sqlite3.connect(home_folder() / "saves.db", isolation_level=None) as connection:
        schema.migrate(connection)
    connection.close()
    assert sql("SELECT name, motto FROM characters") == [("Ada", "onward")]
    assert sql("PRAGMA user_version") == [(known + 1,)]

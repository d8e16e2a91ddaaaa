"""What two save folders hold once one has been copied over the other."""

import shutil

import pytest

from roguelike.storage.store import Store
from tests.storage.saves import advance, begin, finish


@pytest.fixture
def here(tmp_path):
    store = Store.open(tmp_path / "here")
    store.create_character("Ada", "knight")
    return store


@pytest.fixture
def there(tmp_path):
    return Store.open(tmp_path / "there")


def copy(source, target, only="*"):
    for file in source.folder.rglob(only):
        if file.is_file():
            landed = target.folder / file.relative_to(source.folder)
            landed.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(file, landed)


@pytest.fixture(params=["from here", "from there"])
def merged(request, here, there):
    """Copies one folder over the other, and opens the result."""

    def merge():
        source, target = (here, there) if request.param == "from here" else (there, here)
        source.close()
        copy(source, target)
        return Store.open(target.folder)

    return merge


def shared_game(here, there, mode="run"):
    """A game with 5 treasure that both folders hold, opened in each."""
    game = advance(here, begin(here, "Ada", 7, mode), 5)
    copy(here, there)
    return here.load_game(game.start.game), there.load_game(game.start.game)


def banked(store):
    return {(each.name, each.hero): each.treasure for each in store.characters()}


def test_everything_that_either_side_held_is_there_once(here, there, merged):
    finish(here, begin(here, "Ada", 1), 30)
    begin(here, None, 2, "keep")
    there.create_character("Bo", "thief")
    finish(there, begin(there, "Bo", 3, "descent"), 40, ending="slain")
    begin(there, "Bo", 4)
    for store in merged(), merged():
        assert banked(store) == {("Ada", "knight"): 30, ("Bo", "thief"): 40}
        assert [(game.id, game.seed) for game in store.finished_games()] == [(2, "3"), (1, "1")]
        assert [game.seed for game in store.saved_games()] == ["4", "2"]
        assert store.boards_ended(store.character("Bo"), "descent", "slain") == {"small"}
        assert store.take_notices() == []


def test_a_game_finished_on_both_sides_banks_the_larger_haul_once(here, there, merged):
    ours, theirs = shared_game(here, there, "descent")
    finish(here, ours, 140)
    finish(there, theirs, 36, ending="slain")
    store = merged()
    assert [game.treasure for game in store.finished_games()] == [140]
    assert (banked(store), store.saved_games()) == ({("Ada", "knight"): 140}, [])
    assert store.boards_ended(store.character("Ada"), "descent", "slain") == {"small"}


def test_the_unfinished_copy_of_a_finished_game_is_dropped(here, there, merged):
    ours, theirs = shared_game(here, there)
    finish(here, ours, 20)
    advance(there, advance(there, theirs))
    store = merged()
    assert (banked(store), store.saved_games()) == ({("Ada", "knight"): 20}, [])
    assert not list(store.folder.glob("games/*"))


def test_of_an_unfinished_game_the_copy_that_lands_is_played_on(here, there):
    ours, _ = shared_game(here, there)
    advance(here, ours)
    copy(there, here)
    assert [game.revision for game in here.saved_games()] == [1]


def test_a_sync_tools_second_copies_count_once(here, there):
    finish(here, begin(here, "Ada", 1), 30)
    _, theirs = shared_game(here, there)
    advance(there, theirs)
    for file in list(there.folder.glob("*/*")):
        for name in (f"{file.stem} (conflicted copy){file.suffix}", f"{file.name}.conflict1"):
            shutil.copy(file, here.folder / file.parent.name / name)
        (here.folder / file.parent.name / f"._{file.name}").write_bytes(b"from macOS")
    assert (banked(here), len(here.finished_games())) == ({("Ada", "knight"): 30}, 1)
    (saved,) = here.saved_games()
    assert (saved.revision, here.take_notices()) == (2, [])
    here.delete_character("Ada")
    assert [file.name for file in here.folder.glob("games/[!.]*")] == []


def test_characters_of_one_name_and_hero_become_one(here, there, merged):
    there.create_character("ADA", "knight")
    finish(here, begin(here, "Ada", 1), 30)
    finish(there, begin(there, "Ada", 2), 12)
    store = merged()
    assert (banked(store), store.take_notices()) == ({("Ada", "knight"): 42}, [])


def test_of_two_heroes_with_one_name_the_younger_is_renamed_with_a_notice(here, there, merged):
    here.create_character("Ada 2", "wizard")
    there.create_character("Ada", "thief")
    finish(there, begin(there, "Ada", 2), 12)
    store = merged()
    assert banked(store) == {("Ada", "knight"): 0, ("Ada 2", "wizard"): 0, ("Ada 3", "thief"): 12}
    (notice,) = store.take_notices()
    assert "The thief is now called Ada 3." in notice
    finish(store, begin(store, "Ada 3", 3), 1)
    assert [game.name for game in store.finished_games()] == ["Ada 3"] * 2
    assert store.character("Ada 3").treasure == 13


def test_a_renamed_name_is_still_short_enough(here, there, merged):
    here.create_character("x" * 20, "wizard")
    there.create_character("x" * 20, "thief")
    assert merged().character("x" * 18 + " 2").hero == "thief"


def test_a_deleted_character_stays_deleted(here, there, merged):
    ours, _ = shared_game(here, there)
    finish(here, advance(here, ours), 20)
    begin(here, "Ada", 8)
    copy(here, there)
    here.delete_character("Ada")
    store = merged()
    assert (store.characters(), store.saved_games(), store.finished_games()) == ([], [], [])


@pytest.mark.parametrize("clock", [1e9, 3e9])
def test_a_deletion_spares_what_was_earned_elsewhere_whatever_the_clocks_say(
    here, there, merged, monkeypatch, clock
):
    finish(here, begin(here, "Ada", 1), 30)
    ours, theirs = shared_game(here, there)
    advance(here, advance(here, ours))
    here.delete_character("Ada")
    monkeypatch.setattr("time.time", lambda: clock)
    finish(there, begin(there, "Ada", 2), 12)
    advance(there, theirs)
    store = merged()
    assert banked(store) == {("Ada", "knight"): 12}
    assert [game.revision for game in store.saved_games()] == [2]


def test_a_game_given_up_here_and_finished_there_banks_once(here, there, merged):
    ours, theirs = shared_game(here, there)
    here.delete_game(ours.start.game)
    finish(there, theirs, 50)
    ada = merged().character("Ada")
    assert (ada.treasure, ada.adventures) == (50, 1)


def test_a_game_given_up_stays_given_up(here, there, merged):
    ours, _ = shared_game(here, there)
    here.delete_game(advance(here, ours, 9).start.game)
    store = merged()
    assert (banked(store), store.saved_games()) == ({("Ada", "knight"): 9}, [])


def test_a_finished_game_alone_shows_its_character_and_haul(here, there):
    finish(here, begin(here, "Ada", 1), 30)
    copy(here, there, only="*.replay")
    assert (banked(there), there.high_scores()[0].rank) == ({("Ada", "knight"): 30}, 1)


def test_a_character_that_came_only_with_a_game_outlasts_that_game(here, there):
    game = begin(here, "Ada", 1)
    copy(here, there, only="*.game")
    there.delete_game(game.start.game)
    assert banked(there) == {("Ada", "knight"): 0}


@pytest.mark.parametrize("fate", ["finished", "unfinished", "given up", "deleted"])
def test_of_two_first_tries_at_a_seed_only_the_earlier_is_ranked(here, there, merged, fate):
    there.create_character("Bo", "thief")
    first = begin(here, "Ada", 7)
    finish(there, begin(there, "Bo", 7), 99)
    assert there.finished_games()[0].ranked
    if fate == "finished":
        finish(here, first, 1)
    elif fate == "given up":
        here.delete_game(first.start.game)
    elif fate == "deleted":
        here.delete_character("Ada")
    assert [game.name for game in merged().high_scores()] == ["Ada"] * (fate == "finished")


def test_a_copied_or_stale_index_gives_no_wrong_answer(here, there):
    game = begin(here, "Ada", 2)
    finish(here, begin(here, "Ada", 1), 30)
    Store.open(here.folder)
    copy(here, there, only="index")
    assert Store.open(there.folder).characters() == []
    stale = (here.folder / "index").read_bytes()
    advance(here, game)
    finish(here, begin(here, "Ada", 3), 1)
    for index in stale, stale[:-9], b"junk":
        (here.folder / "index").write_bytes(index)
        store = Store.open(here.folder)
        assert (banked(store), store.saved_games()[0].revision) == ({("Ada", "knight"): 31}, 1)

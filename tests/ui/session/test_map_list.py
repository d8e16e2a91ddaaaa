import shutil

import pytest

from roguelike.modes.base.request import Choice, Request
from roguelike.shipped import shipped
from roguelike.storage.home import maps_folder
from roguelike.storage.store import Store
from roguelike.ui.session import choices, map_list
from tests.ui.session.test_records import EASY_KEEP, finished

KEEPS = [
    "The Dragon's Keep",
    "First Steps",
    "The Broken Mine",
    "The Miser's Vaults",
    "The Riddler's Library",
    "The Sunken City",
]


@pytest.fixture
def store():
    with Store.open() as store:
        yield store


@pytest.fixture
def checked(monkeypatch):
    """The names of the player's files that get checked."""
    names, check_map = [], map_list.check_map

    def noting(path):
        names.extend([path.name] * (path.parent == maps_folder()))
        return check_map(path)

    monkeypatch.setattr(map_list, "check_map", noting)
    return names


def own(name, text):
    (maps_folder() / name).write_text(text, encoding="utf-8")


def offered(store, mode="keep", **how):
    return {each.label: each.about for each in choices.maps(store, mode, **how)}


def test_a_shipped_map_without_a_fixed_number_is_last_for_scripts_and_first_for_people(
    store, tmp_path, monkeypatch
):
    for name in map_list._FIRST_RELEASE:
        shutil.copy(shipped("data", "maps", name), tmp_path)
    (tmp_path / "a-tale.map").write_text("title: A Tale\nauthor: Ann\nintro: Once.\n@-!-B")
    monkeypatch.setattr(map_list, "shipped", lambda *_: tmp_path)
    monkeypatch.setattr(map_list.MapList, "_is_default", lambda _, f: "dragon" in f.path.name)
    own("mine.map", "title: Mine\n@-!-B")
    assert list(offered(store)) == [*KEEPS, "Mine", "A new random keep", "A Tale"]
    every = offered(store, None, others=[Choice("file", "Another file")])
    assert list(every)[-3:] == ["Mine", "Another file", "A Tale"]
    assert every["A Tale"] == "An adventure for Dungeon Keep, 3 rooms, by Ann."
    first = ["A Tale", KEEPS[0], "A new random keep", "Mine"]
    assert list(offered(store, reorder=True)) == first + KEEPS[1:]
    assert "A Tale" not in offered(store, "run", reorder=True)


def test_a_faulty_map_keeps_its_number_in_every_games_piped_list(store):
    own("a.map", "title: Sound\nmode: run\n@-X")
    own("b.map", "title: No Exit\nmode: run\n@-.")
    own("c.map", "\0")
    found = offered(store)
    assert list(found)[6:9] == ["b.map", "c.map", "A new random keep"]
    assert found["b.map"] == "It has 1 mistake to mend."
    assert {"b.map", "c.map"} & set(offered(store, reorder=True)) == {"c.map"}


def test_warnings_are_counted_and_an_authors_name_stays_text(store):
    own("risky.map", "author: [red]{0}\nL-@-K\n  |\n  .-.-L-!-B")
    about = offered(store)["risky.map"]
    assert about == "Dungeon Keep, 8 rooms, by [red]{0}. It has 1 warning."


def test_of_many_maps_few_are_checked_and_those_won_are_among_them(store, checked):
    for number in range(100):
        own(f"{number:03}.map", f"title: Keep {number}\nauthor: Ann\n@-!-B")
    own("easy.map", EASY_KEEP)
    finished(
        store, Request.of("keep", hero="paladin", map=maps_folder() / "easy.map", seed=1), "careful"
    )
    found = offered(store)
    assert 0 < len(checked) <= 12
    assert found["Keep 99"] == "Dungeon Keep, by Ann."
    assert found["Easy"].endswith("Cleared by the paladin.")


def test_a_large_map_is_listed_unchecked(store, checked):
    rows = f"\n{' '.join('|' * 200)}\n".join(["-".join("." * 200)] * 200)
    own("vast.map", f"The Vast\n@{rows[1:]}-!-B\nauthor: Ann")
    assert offered(store)["The Vast"] == "Dungeon Keep, a large map, by Ann."
    assert checked == []

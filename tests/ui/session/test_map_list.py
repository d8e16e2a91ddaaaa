import shutil

import pytest

from roguelike.modes.base.request import Request
from roguelike.shipped import shipped
from roguelike.storage.home import maps_folder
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


def offered(store, mode="keep"):
    return {each.label: each.about for each in choices.maps(store, mode)}


def test_adventures_come_first_and_the_players_own_maps_before_the_plain_ones(
    store, tmp_path, monkeypatch
):
    for title in KEEPS:
        name = title.lower().replace("'", "").replace(" ", "-")
        shutil.copy(shipped("data", "maps", f"{name}.map"), tmp_path)
    (tmp_path / "a-tale.map").write_text("title: A Tale\nauthor: Ann\nintro: Once.\n@-!-B")
    monkeypatch.setattr(map_list, "shipped", lambda *_: tmp_path)
    monkeypatch.setattr(map_list.MapList, "_is_default", lambda _, f: "dragon" in f.path.name)
    own("mine.map", "title: Mine\n@-!-B")
    assert list(offered(store)) == ["A Tale", KEEPS[0], "A new random keep", "Mine", *KEEPS[1:]]
    assert offered(store, None)["A Tale"] == "An adventure for Dungeon Keep, 3 rooms, by Ann."
    assert "A Tale" not in offered(store, "run")


def test_a_faulty_map_is_listed_in_its_game_or_in_all_if_that_cannot_be_told(store):
    own("b.map", "title: No Exit\nmode: run\n@-.")
    own("c.map", "\0")
    assert offered(store, "run")["b.map"] == "It has 1 mistake to mend."
    assert "c.map" in offered(store, "run")
    assert {"b.map", "c.map"} & set(offered(store, "keep")) == {"c.map"}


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

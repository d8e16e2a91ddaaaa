from functools import cache

import pytest

from roguelike.grid.layout import Kind
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.maps import check_map
from roguelike.shipped import shipped
from roguelike.simulation.series import Series

FOLDER = shipped("data", "maps")
MAPS = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.map")), ids=lambda path: path.name)
checked = cache(check_map)


@cache
def ending(path, style, seed):
    layout = checked(path).layout
    return Series(layout.mode, style, 0, {"map": layout}).play(seed).ending


@MAPS
def test_a_shipped_map_has_a_title_and_not_even_a_warning(path):
    report = checked(path)
    assert report.problems == ()
    assert report.layout.title


@MAPS
@pytest.mark.parametrize("style", ["careful", "reckless", "random"])
def test_every_bot_plays_a_shipped_map_to_its_end(path, style):
    assert ending(path, style, 0) not in ("stuck", "unfinished")


@pytest.mark.parametrize("name", ["mother-tallow.map", "the-ninetieth-of-february.map"])
def test_the_careful_bot_finds_its_way_through_an_adventures_puzzles(name):
    assert any(ending(FOLDER / name, "careful", seed) == "slain" for seed in range(12))


def test_the_default_keep_has_all_ten_kinds_of_room():
    kinds = checked(FOLDER / keep_rules().default_map).layout.room_counts()
    assert set(kinds) == set(Kind) - {Kind.ROCK, Kind.EXIT}


def test_the_keeps_range_from_a_short_lesson_to_sixty_rooms():
    layouts = [checked(path).layout for path in FOLDER.glob("*.map")]
    sizes = [sum(each.room_counts().values()) for each in layouts if each.mode == "keep"]
    assert len(sizes) >= 5
    assert min(sizes) <= 15
    assert max(sizes) >= 60
    assert any(each.mode == "run" for each in layouts)

import pytest

from roguelike.grid.layout import Kind
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.maps import check_map, load_map
from roguelike.shipped import shipped
from roguelike.simulation.series import Series

FOLDER = shipped("data", "maps")
MAPS = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.map")), ids=lambda path: path.name)


@MAPS
def test_a_shipped_map_has_a_title_and_not_even_a_warning(path):
    report = check_map(path)
    assert report.problems == ()
    assert report.layout.title


@MAPS
@pytest.mark.parametrize("style", ["careful", "reckless", "random"])
def test_every_bot_plays_a_shipped_map_to_its_end(path, style):
    layout = load_map(path)
    series = Series(layout.mode, style, 0, {"map": layout})
    assert not {series.play(number).ending for number in range(2)} & {"stuck", "unfinished"}


def test_the_careful_bot_slays_mother_tallow():
    series = Series("descent", "careful", 0, {"map": load_map(FOLDER / "mother-tallow.map")})
    assert any(series.play(number).ending == "slain" for number in range(12))


def test_the_default_keep_has_all_ten_kinds_of_room():
    kinds = load_map(FOLDER / keep_rules().default_map).room_counts()
    assert set(kinds) == set(Kind) - {Kind.ROCK, Kind.EXIT}


def test_the_keeps_range_from_a_short_lesson_to_sixty_rooms():
    layouts = [load_map(path) for path in FOLDER.glob("*.map")]
    sizes = [sum(each.room_counts().values()) for each in layouts if each.mode == "keep"]
    assert len(sizes) >= 5
    assert min(sizes) <= 15
    assert max(sizes) >= 60
    assert any(each.mode == "run" for each in layouts)


def test_the_careful_bot_guesses_its_way_to_the_end_of_february():
    layout = load_map(FOLDER / "the-ninetieth-of-february.map")
    series = Series("keep", "careful", 0, {"map": layout})
    assert any(series.play(number).ending == "slain" for number in range(12))

import numpy as np
import pytest
from PIL import Image

from roguelike.modes.maps import check_text
from roguelike.ui.pictures.palette import rgb
from roguelike.ui.pictures.preview import preview_png
from roguelike.ui.pictures.preview_map import (
    CELL,
    GAP,
    HEAT,
    MARKS,
    ROUTE,
    heat_steps,
    map_drawing,
    mark_problem,
)
from roguelike.ui.pictures.sheet import TILE, drawing
from tests.maps.reports import loaded


def doorway(picture, x):
    return picture[GAP:-GAP, (x + 1) * CELL - GAP : (x + 1) * CELL + GAP]


def test_rooms_are_drawn_in_our_tiles():
    picture = map_drawing(loaded("@-!-B"), [], {})
    for x, name in enumerate(["start", "boss key", "boss"]):
        tile = picture[GAP:-GAP, x * CELL + GAP :][:, :TILE]
        assert np.array_equal(tile, drawing(f"room {name}"))


def test_only_the_doors_of_the_route_are_lit_and_their_arrows_point_its_way():
    layout = loaded("B-!-@-.-.")
    west = map_drawing(layout, [(2, 0), (1, 0), (0, 0)], {})
    east = map_drawing(layout, [(2, 0), (3, 0)], {})
    assert [ROUTE in doorway(west, x) for x in range(4)] == [True, True, False, False]
    assert np.array_equal(doorway(west, 1), doorway(east, 2)[:, ::-1])
    assert not np.array_equal(doorway(west, 1), doorway(east, 2))


def test_more_deaths_make_a_room_lighter():
    deaths = {(1, 0): 1, (2, 0): 10, (3, 0): 100}
    picture = map_drawing(loaded("@-.-.-.-!-B"), [], deaths)
    floors = [picture[CELL // 2, x * CELL + CELL // 2] for x in range(4)]
    assert floors[0] not in HEAT
    few, some, many = (np.dot(rgb(floor), (0.3, 0.6, 0.1)) for floor in floors[1:])
    assert few < some < many


@pytest.mark.parametrize("most", [1, 2, 7, 1000])
def test_the_steps_of_heat_cover_every_count_from_one(most):
    steps = heat_steps({(0, 0): most})
    assert steps[0] == 1
    assert steps[-1] <= most


def test_an_error_and_a_warning_differ_by_more_than_colour():
    frames = []
    for severity, colour in MARKS.items():
        picture = np.zeros((CELL, CELL), np.uint8)
        mark_problem(picture, (0, 0), severity)
        frames.append(picture == colour)
    assert not np.array_equal(*frames)


def test_the_widest_map_fits_its_picture_with_problems_and_deaths(tmp_path):
    report = check_text("title: " + "W" * 60 + "\n@-!" + "-." * 253 + "-B\n" + ". " * 256)
    preview_png(report, tmp_path / "map.png", {(255, 0): 12345})
    with Image.open(tmp_path / "map.png") as image:
        assert image.width > 256 * CELL
        assert {ROUTE, HEAT[-1], MARKS["warning"]} <= set(np.unique(image).tolist())

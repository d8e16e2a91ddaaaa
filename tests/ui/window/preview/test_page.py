import numpy as np
import pytest
from PIL import Image

from roguelike.modes.maps import check_text
from roguelike.ui.window.preview.page import preview_png
from roguelike.ui.window.preview.rooms import HEAT, INK, ROUTE, SEVERITIES, TEXT, heat_steps, label
from tests.ui.window.pixels import drawn, has_colour, places_of


@pytest.fixture
def preview(tmp_path):
    def picture(text, deaths=None):
        preview_png(check_text(text), tmp_path / "map.png", deaths)
        with Image.open(tmp_path / "map.png") as image:
            return np.asarray(image)

    return picture


def test_rooms_show_their_kinds_in_order(preview):
    picture = preview("@-!-B")
    start, key, boss = (
        places_of(picture, f"emblem {kind}", 2) for kind in ("start", "boss key", "boss")
    )
    assert start[0] < key[0] < boss[0]


def test_a_room_shows_its_own_monsters(preview):
    picture = preview("@-1-!-B\n\n1 = monster: goblin, skeleton")
    counts = [len(places_of(picture, name, 2)) for name in ("goblin", "keep skeleton", "dark elf")]
    assert counts == [1, 1, 0]


def test_a_room_shows_its_name(preview):
    words = label(" Den ", 16, TEXT, INK)
    wanted = drawn([words], words.box[2:])
    windows = np.lib.stride_tricks.sliding_window_view(
        preview('@-1-!-B\n\n1 = trap "Den"'), wanted.shape
    )
    assert (windows[:120] == wanted).all(axis=(3, 4, 5)).sum() == 1


def test_arrows_follow_the_route_there_and_back(preview):
    picture = preview("B-@-!-.")
    assert [len(places_of(picture, f"route {way}", 2)) > 0 for way in ("west", "north")] == [
        True,
        False,
    ]
    straight = preview("@-!-B-.")
    assert [len(places_of(straight, f"route {way}", 2)) for way in ("east", "west")] == [2, 0]


def test_more_deaths_make_a_room_lighter(preview):
    picture = preview("@-.-.-.-!-B", {(1, 0): 1, (2, 0): 10, (3, 0): 100})
    few, some, many = (room.mean() for room in np.hsplit(picture[90:170, 16:-16], 6)[1:4])
    assert few < some < many


@pytest.mark.parametrize("most", [1, 2, 7, 1000])
def test_the_steps_of_heat_cover_every_count_from_one(most):
    steps = heat_steps({(0, 0): most})
    assert steps[0] == 1
    assert steps[-1] <= most


def test_a_warning_frames_its_room_with_a_broken_line(preview):
    top = preview("@-!-B .")[70]
    marked = (top == SEVERITIES["warning"]).all(axis=1)
    assert np.count_nonzero(np.diff(marked)) == 4


def test_the_widest_map_fits_its_picture_with_problems_and_deaths(preview):
    text = "title: " + "W" * 60 + "\n@-!" + "-." * 253 + "-B\n" + ". " * 256
    picture = preview(text, {(255, 0): 12345})
    assert picture.shape[1] > 256 * 20
    assert all(has_colour(picture, each) for each in (ROUTE, HEAT[-1], SEVERITIES["warning"]))

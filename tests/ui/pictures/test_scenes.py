from itertools import pairwise

import pytest

from roguelike.modes.mansion.table import mansion_rules
from roguelike.ui.pictures import scenes

pytestmark = pytest.mark.usefixtures("no_stand_ins")

SIZES = [(8, 3), (12, 7), (20, 11), (40, 23)]
ENDINGS = [
    ("run", "escaped"),
    ("run", "defeated"),
    ("keep", "defeated"),
    ("keep", "slain"),
    ("mansion", "hatch"),
    ("mansion", "haunt"),
    ("mansion", "nobody"),
]


@pytest.mark.parametrize(("columns", "rows"), SIZES)
def test_the_title_has_a_door_for_each_game_side_by_side(columns, rows):
    assert scenes.title_picture(columns, rows).shape == (rows * 16, columns * 16, 4)
    boxes = scenes.title_door_boxes(columns, rows)
    assert list(boxes) == ["run", "keep", "mansion"]
    edges = [0, *(edge for x, _, width, _ in boxes.values() for edge in (x, x + width))]
    assert all(left < right for left, right in pairwise([*edges, columns * 16]))


def test_the_logo_has_a_clear_background_and_fits_over_the_doors():
    assert set(scenes.logo()[..., 3].flat) == {0, 255}
    assert scenes.logo().shape[1] < 12 * 16


@pytest.mark.parametrize(("columns", "rows"), SIZES)
def test_every_ending_has_its_own_scene(columns, rows):
    pictures = [scenes.ending_picture(*ending, columns, rows) for ending in ENDINGS]
    assert {each.shape for each in pictures} == {(rows * 16, columns * 16, 4)}
    assert len({each.tobytes() for each in pictures}) == len(ENDINGS)


def test_every_event_has_its_own_card():
    events = mansion_rules().events
    assert len({scenes.card_picture(event.tile).tobytes() for event in events}) == len(events)

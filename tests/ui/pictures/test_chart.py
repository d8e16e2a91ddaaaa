import numpy as np
import pytest

from roguelike.grid.layout import Kind
from roguelike.ui.pictures.chart import CHART_CELL, chart_picture
from tests.ui.pictures.fog import fogged

pytestmark = pytest.mark.usefixtures("no_stand_ins")


def one_room(mark, kind=Kind.EMPTY):
    return chart_picture("keep", fogged(mark, kind=kind), 0, 0, 1, 1)


def test_every_kind_of_room_has_its_own_look_both_visited_and_not():
    looks = [one_room(mark, kind) for mark in "o?" for kind in Kind if kind != Kind.ROCK]
    looks += [one_room("?", Kind.ROCK), one_room("!"), one_room(" ")]
    assert len({look.tobytes() for look in looks}) == len(looks)


def test_an_unvisited_room_has_a_dashed_edge_and_a_visited_one_a_solid_edge():
    def changes_along_the_top(mark):
        return np.count_nonzero(np.diff(one_room(mark)[2, 2:-2, 0]))

    assert changes_along_the_top("o") == 0
    assert changes_along_the_top("?") >= 4


def test_only_a_door_bridges_the_gap_between_two_rooms():
    def colours_in_the_gap(doors):
        chart = chart_picture("run", fogged("oo", doors=doors), 0, 0, 2, 1)
        return len(np.unique(chart[:, CHART_CELL], axis=0))

    assert (colours_in_the_gap(True), colours_in_the_gap(False)) == (2, 1)


@pytest.mark.parametrize(("left", "top"), [(-5, -5), (-1, -1), (1, 0), (2, 1), (5, 5), (-5, 1)])
def test_a_window_is_a_piece_of_the_whole_even_past_the_edge(left, top):
    keep = fogged("o!?", " o?")
    whole = chart_picture("keep", keep, -5, -5, 14, 14)
    x, y = (left + 5) * CHART_CELL, (top + 5) * CHART_CELL
    piece = whole[y : y + 2 * CHART_CELL, x : x + 3 * CHART_CELL]
    assert np.array_equal(chart_picture("keep", keep, left, top, 3, 2), piece)

from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from roguelike.content.rooms import Decor
from roguelike.grid.directions import EAST, SOUTH, WEST
from roguelike.ui.pictures.decors import DECORS
from roguelike.ui.pictures.house import house_picture
from roguelike.ui.pictures.house_cells import HOUSE_CELL
from tests.ui.pictures.fog import fogged

pytestmark = pytest.mark.usefixtures("no_stand_ins")


def wall_between(house):
    """How many pixels of the first room's east edge are wall, which is its corner's colour."""
    edge = house_picture(house, 0, 0, 1, 1)[:, -1]
    return int((edge == edge[0]).all(axis=1).sum())


def test_every_decor_in_the_rules_has_a_look_of_its_own():
    assert set(DECORS) == set(get_args(Decor))
    looks = {house_picture(fogged("o", decor=name), 0, 0, 1, 1).tobytes() for name in DECORS}
    assert len(looks) == len(DECORS)


def test_a_decor_from_an_old_save_is_drawn_as_a_corridor():
    old, plain = (fogged("o", decor=name) for name in ("observatory", "corridor"))
    assert np.array_equal(house_picture(old, 0, 0, 1, 1), house_picture(plain, 0, 0, 1, 1))


def test_a_door_is_a_gap_in_the_wall_and_a_wider_one_between_corridors():
    assert wall_between(fogged("oo", doors=False)) == HOUSE_CELL
    assert HOUSE_CELL > wall_between(fogged("oo")) > wall_between(fogged("oo", decor="corridor"))


def test_an_unvisited_room_shows_only_the_doors_that_were_seen_from_outside():
    house = fogged("o?")
    told = replace(house, doors=bytes([EAST.bit, WEST.bit | SOUTH.bit]))
    untold = replace(house, doors=bytes([EAST.bit, 0]))
    shut = replace(house, doors=bytes([0, 0]))
    seen = [house_picture(each, 1, 0, 1, 1).tobytes() for each in (told, untold, shut)]
    assert seen[0] == seen[1] != seen[2]


def test_a_window_is_a_piece_of_the_whole_even_past_the_edge():
    house = fogged("oo? ", " ?  ")
    whole = house_picture(house, -4, -4, 12, 10)
    assert whole[..., 3].all()
    piece = whole[3 * HOUSE_CELL : 6 * HOUSE_CELL, 5 * HOUSE_CELL : 9 * HOUSE_CELL]
    assert np.array_equal(house_picture(house, 1, -1, 4, 3), piece)

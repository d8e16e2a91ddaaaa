import pytest

from roguelike.ui.window.toolkit.tilesets.art import our_sheet
from roguelike.ui.window.toolkit.tilesets.glyphs import _is_surface
from roguelike.ui.window.world.chamber import build_chamber
from roguelike.ui.window.world.house import DECORS
from roguelike.ui.window.world.plans import RoomLook, mood_named
from roguelike.view import Sight


def pictures_of(decor):
    room = build_chamber(RoomLook(Sight.VISITED, decor=decor), mood_named("moonlit"))
    return [piece.picture for piece in room.pieces + room.glowing]


@pytest.mark.parametrize("decor", [*DECORS, ""])
def test_every_decor_has_its_pictures_and_in_glyphs_its_floor_and_wall_are_filled(decor):
    floor, wall, *_ = pictures = pictures_of(decor)
    assert set(pictures) <= our_sheet().keys()
    assert _is_surface(floor)
    assert _is_surface(wall)

"""The room that the hero stands in, as a place."""

from functools import lru_cache
from random import Random

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.ui.pictures import walls
from roguelike.ui.pictures.fixtures import build_fixture
from roguelike.ui.pictures.furniture import dress
from roguelike.ui.pictures.light import MOODS, pool
from roguelike.ui.pictures.sheet import Box, Picture
from roguelike.ui.pictures.walls import door_boxes
from roguelike.view import Door, Room

__all__ = ["door_boxes", "floor_box", "room_picture"]


def floor_box(columns: int, rows: int) -> Box:
    """Where figures may stand, clear of the furniture along the walls."""
    left, top, width, height = walls.inner_box(columns, rows)
    return left + 12, top + 6, width - 24, height - 8


def room_picture(mode: str, room: Room, cell: Cell, columns: int, rows: int) -> Picture:
    """The room without figures or loot. The same cell is always furnished the same way."""
    fixtures = tuple((thing.picture, bool(thing.note)) for thing in room.fixtures)
    return _picture(mode, room.kind, tuple(room.doors), fixtures, cell, columns, rows)


@lru_cache(maxsize=16)
def _picture(
    mode: str,
    kind: Kind,
    doors: tuple[Door, ...],
    fixtures: tuple[tuple[str, bool], ...],
    cell: Cell,
    columns: int,
    rows: int,
) -> Picture:
    cold = mode == "keep"
    chance = Random(cell[0] * 1009 + cell[1])
    floor = left, top, width, height = walls.inner_box(columns, rows)
    room = walls.bare_walls(columns, rows, cold).copy()
    walls.lay_floor(room, floor, cold, chance.randrange(walls.FLOOR_SHIFTS))
    reach_x, reach_y = width * 3 // 4, height + 16
    ambient = pool(reach_x, reach_y, 5 if cold else 8)
    room.shine(ambient, left + width // 2 - reach_x, top + height // 2 - reach_y, cold)
    dress(room, floor, kind, cold, chance)
    for picture, spent in fixtures:
        build_fixture(room, floor, picture, spent)
    boxes = door_boxes(columns, rows)
    for door in doors:
        box = x, y, wide, high = boxes[door.direction]
        room.stamp(
            walls.door(door.direction, box, door.explored, door.lock, bool(door.why_shut)), x, y
        )
        walls.lay_doorstep(room, door.direction, box)
        room.glow(x + wide // 2, y + high // 2, 28, 3)
    return room.lit(MOODS[mode])

"""A bare room seen from above: its floor, four walls, and the doors in them."""

from functools import lru_cache

import numpy as np

from roguelike.ui.pictures import masonry
from roguelike.ui.pictures.canvas import PaletteImage
from roguelike.ui.pictures.light import BAND
from roguelike.ui.pictures.palette import INK, RED, STONE, WOOD
from roguelike.ui.pictures.sheet import TILE, Box, Drawing, drawing, frozen

SIDE = 20
"""The thickness of the east and west walls."""
SOUTH = 16
DOOR_WIDTH = 30
FLOOR_SHIFTS = 128
"""How many different stretches of one long floor a room may be paved with."""
_CAP = 4
_QUARTER_TURNS = {"north": 0, "west": 1, "south": 2, "east": 3}


def inner_box(columns: int, rows: int) -> Box:
    """The floor, from wall to wall."""
    north = 40 if rows >= 8 else 34
    return SIDE, north, columns * TILE - 2 * SIDE, rows * TILE - north - SOUTH


def door_boxes(columns: int, rows: int) -> dict[str, Box]:
    """Where each door is, or would be."""
    left, top, width, height = inner_box(columns, rows)
    x, y = left + (width - DOOR_WIDTH) // 2, top + (height - DOOR_WIDTH) // 2
    return {
        "north": (x, top - 32, DOOR_WIDTH, 32),
        "south": (x, top + height, DOOR_WIDTH, SOUTH),
        "east": (left + width, y, SIDE, DOOR_WIDTH),
        "west": (0, y, SIDE, DOOR_WIDTH),
    }


@lru_cache(maxsize=6)
def bare_walls(columns: int, rows: int, dressed: bool) -> PaletteImage:
    """The four walls, leaning away from the floor. Shared: copy it before painting."""
    left, top, inner_width, inner_height = inner_box(columns, rows)
    width, height = columns * TILE, rows * TILE
    room = PaletteImage.blank(width, height)
    y, x = np.mgrid[:height, :width]
    # How far up each wall a pixel is, from 0 at the floor to 1 at the cap. The highest owns it.
    climbs = np.stack(
        [
            (top - y) / (top - _CAP),
            (left - x) / (SIDE - _CAP),
            (y + 1 - top - inner_height) / (SOUTH - _CAP),
            (x + 1 - left - inner_width) / (SIDE - _CAP),
        ]
    )
    owner, climb = climbs.argmax(0), climbs.max(0)
    tall = masonry.bricks(width, top, *((8, 18) if dressed else (6, 14)))
    side, low = masonry.bricks(height, SIDE, 4, 11), masonry.bricks(width, SOUTH, 4)
    places = np.s_[:top, :], np.s_[:, :SIDE], np.s_[-SOUTH:, :], np.s_[:, -SIDE:]
    for turns, (face, place) in enumerate(zip((tall, side, low, side), places, strict=True)):
        owned = owner[place] == turns
        shade = (face.shade + (turns > 0)).clip(0, 3)
        np.copyto(room.colours[place], np.rot90(face.colours, turns), where=owned)
        np.copyto(room.shade[place], np.rot90(shade, turns), where=owned)
    room.colours[(owner != np.roll(owner, 1, 1)) | (owner != np.roll(owner, 1, 0))] = STONE[0]
    cap = climb > 1
    room.colours[cap], room.shade[cap] = STONE[3], 0
    room.colours[cap & ((x % 12 == 5) | (y % 12 == 6))] = STONE[1]
    room.colours[[0, -1]] = room.colours[:, [0, -1]] = INK
    room.darken(_CAP, _CAP, width - 2 * _CAP, 2, 3)
    for down, colour in enumerate((STONE[4], STONE[2], STONE[1], STONE[0]), top - 4):
        room.fill(left, down, inner_width, 1, colour)
    # The tops of the walls catch enough light to frame the room, however dark its corners are.
    (room.cool if dressed else room.warm)[cap] = 2 * BAND
    return room


def lay_floor(room: PaletteImage, floor: Box, dressed: bool, shift: int) -> None:
    """Paves the room with a stretch of flagstones, `shift` pixels along, in the walls' shadow."""
    left, top, width, height = floor
    stones = masonry.flagstones(width + FLOOR_SHIFTS, height, dressed)
    area, part = np.s_[top : top + height, left : left + width], np.s_[:, shift : shift + width]
    room.colours[area], room.shade[area] = stones.colours[part], stones.shade[part]
    for depth, shade in ((5, 2), (2, 3)):
        room.darken(left, top, width, depth, shade)
        room.darken(left, top, depth - 1, height, shade)
        room.darken(left + width - depth + 1, top, depth - 1, height, shade)
    room.darken(left, top + height - 1, width, 1, 3)


@lru_cache(maxsize=96)
def door(direction: str, box: Box, explored: bool, lock: str, shut: bool) -> Drawing:
    """A door as it fills its box: open once explored, and locked or barred if it is shut."""
    turns = _QUARTER_TURNS[direction]
    width, height = (box[3], box[2]) if turns % 2 else box[2:]
    if explored and not lock:
        inside = masonry.passage(width, height)
    else:
        inside = masonry.planks(width, height, RED if lock == "boss key" else WOOD)
    if shut and not lock:
        inside = masonry.barred(masonry.passage(width, height))
    way = PaletteImage.blank(*box[2:])
    way.colours[:] = np.rot90(masonry.framed(inside), turns)
    if lock:
        padlock = drawing("boss lock" if lock == "boss key" else "lock")
        way.stamp(padlock, (way.width - TILE) // 2, (way.height - TILE) // 2 + 3 * (turns == 0))
    return frozen(way.colours)


def lay_doorstep(room: PaletteImage, direction: str, box: Box) -> None:
    """A pale slab on the floor, which marks a door even in a wall that is seen nearly edge on."""
    x, y, width, height = box
    step = np.rot90(drawing("doorstep"), _QUARTER_TURNS[direction])
    deep = min(step.shape)
    places = {"north": (0, height), "south": (0, -deep), "east": (-deep, 0), "west": (width, 0)}
    across, down = places[direction]
    room.stamp(step, x + across, y + down, shade=1)

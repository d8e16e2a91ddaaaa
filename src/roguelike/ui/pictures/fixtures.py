"""Traps and obstacles, built across the floor to the right of the middle."""

from random import Random

from roguelike.ui.pictures.canvas import PaletteImage
from roguelike.ui.pictures.palette import INK, STEEL, STONE, WOOD
from roguelike.ui.pictures.sheet import Box


def build_fixture(room: PaletteImage, floor: Box, picture: str, spent: bool) -> None:
    """Draws a fixture, `spent` once it is sprung or passed. One with no builder shows its tile."""
    left, top, width, height = floor
    x = left + width * 5 // 8 + 19
    if picture in _BUILDERS:
        _BUILDERS[picture](room, x, top, height, spent)
    else:
        room.put(picture, x, top + height // 2 + 8)


def _chasm(room: PaletteImage, x: int, top: int, height: int, passed: bool) -> None:
    chance = Random(height)
    west, east = x - 12, x + 12
    for y in range(top, top + height, 3):
        west = min(max(west + chance.randint(-3, 3), x - 16), x - 8)
        east = min(max(east + chance.randint(-3, 3), x + 8), x + 18)
        deep = min(3, top + height - y)
        room.fill(west - 1, y, east - west + 2, deep, STONE[4], 1)
        room.fill(west, y, east - west, deep, STONE[1], 2)
        room.fill(west + 2, y, east - west - 4, deep, STONE[0], 1)
        room.fill(west + 5, y, east - west - 9, deep, INK, 3)
    if passed:
        y = top + height // 2
        room.fill(x - 20, y - 1, 42, 7, INK)
        room.fill(x - 19, y, 40, 5, WOOD[2])
        room.fill(x - 19, y, 40, 1, WOOD[3])
        room.fill(x - 19, y + 3, 40, 1, WOOD[1])


def _rockfall(room: PaletteImage, x: int, top: int, height: int, passed: bool) -> None:
    chance = Random(height)
    for y in range(top + 6, top + height + 1, 6):
        cleared = passed and abs(y - top - height // 2 - 6) < 14
        for across in (-7, 7):
            at = x + across + chance.randint(-4, 4), y - chance.randint(0, 3)
            if cleared:
                room.put("pebbles", *at)
            else:
                room.stand("boulder", *at, flip=y % 4 == 0)


def _wall_of_flame(room: PaletteImage, x: int, top: int, height: int, passed: bool) -> None:
    room.fill(x - 9, top, 18, height, INK)
    room.colours[top + 1 : top + height : 3, x - 8 : x + 8] = STEEL[2]
    for number, y in enumerate(range(top + 8, top + height + 1, 9)):
        if not (passed and abs(y - top - height // 2 - 6) < 14):
            room.put("flames", x + (4 if number % 2 else -4), y, number % 2 == 0)
    room.glow(x, top + height // 2, 72, 7)


def _spikes(room: PaletteImage, x: int, top: int, height: int, _: bool) -> None:
    for y in range(top + 22, top + height - 4, 14):
        for across in (-8, 8):
            room.put("spike trap", x + across, y)


def _darts(room: PaletteImage, x: int, top: int, height: int, _: bool) -> None:
    for number, y in enumerate(range(top + 16, top + height - 4, 10)):
        room.put("dart", x + (number * 13) % 29 - 12, y)
    room.put("gargoyle", x + 2, top)


def _blade(room: PaletteImage, x: int, top: int, height: int, _: bool) -> None:
    y = top + height // 2 + 6
    room.fill(x - 22, y + 5, 44, 2, INK)
    room.darken(x - 14, y + 2, 28, 3, 3)
    room.fill(x - 2, 4, 4, y - 12, INK)
    room.fill(x - 1, 4, 2, y - 12, STEEL[2])
    room.put("pendulum", x, y)


_BUILDERS = {
    "chasm": _chasm,
    "rockfall": _rockfall,
    "wall of flame": _wall_of_flame,
    "spike trap": _spikes,
    "dart trap": _darts,
    "blade trap": _blade,
}

"""The large things that lie on a room's floor, and the light that falls on it."""

from random import Random

import numpy as np

from roguelike.content.palette import CLEAR, GOLD, INK, PURPLE, SHADOW, STEEL, STONE, WOOD
from roguelike.ui.window.world.plans import CHAMBER
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture

_DEPTH = CHAMBER.floor.h


def fixture_pictures() -> dict[str, Picture]:
    images = {
        "chasm floor": _chasm(),
        "chasm across": _chasm_across(),
        "plank": _plank(42),
        "plank along": PaletteImage.of(_plank(20).colours.T),
        "fire grate": _grate(16, _DEPTH),
        "fire grate across": _grate(72, 10),
        "pendulum rod": _rod(),
        "carpet": _carpet(),
    }
    return {name: image.unlit() for name, image in images.items()} | {
        "long beam": _beam(8, 64, 22, (170, 205, 255)),
        "short beam": _beam(10, 28, 8, (170, 205, 255)),
        "daylight": _beam(20, 48, 0, (255, 244, 200)),
    }


def _chasm() -> PaletteImage:
    chasm, chance = PaletteImage.blank(40, _DEPTH, CLEAR), Random(8)
    west, east = 8, 32
    for y in range(0, _DEPTH, 3):
        west = min(max(west + chance.randint(-3, 3), 2), 11)
        east = min(max(east + chance.randint(-3, 3), 28), 38)
        chasm.fill(west - 1, y, east - west + 2, 3, STONE[4], 1)
        chasm.fill(west, y, east - west, 3, STONE[1], 2)
        chasm.fill(west + 2, y, east - west - 4, 3, STONE[0], 1)
        chasm.fill(west + 5, y, east - west - 9, 3, INK, 3)
    return chasm


def _chasm_across() -> PaletteImage:
    """From west to east, so that its far side is seen going down into the dark."""
    chasm, chance = PaletteImage.blank(72, 18, CLEAR), Random(3)
    for x in range(0, 72, 3):
        taper = max(0, 6 - min(x, 69 - x) // 2)
        top, bottom = 1 + taper + chance.randint(0, 1), 17 - taper - chance.randint(0, 2)
        chasm.fill(x, top - 1, 3, bottom - top + 2, STONE[4], 1)
        chasm.fill(x, top, 3, bottom - top, INK, 3)
        chasm.fill(x, top, 3, min(4, bottom - top), STONE[0], 1)
        chasm.fill(x, top, 3, 2, STONE[1], 2)
    return chasm


def _plank(length: int) -> PaletteImage:
    plank = PaletteImage.blank(length, 7)
    for y, colour in enumerate((WOOD[3], WOOD[2], WOOD[2], WOOD[1], WOOD[2]), 1):
        plank.fill(1, y, length - 2, 1, colour)
    return plank


def _grate(width: int, height: int) -> PaletteImage:
    grate = PaletteImage.blank(width, height)
    grate.colours[1::3, 1:-1] = STEEL[2]
    return grate


def _rod() -> PaletteImage:
    """What a blade swings from, and the groove that it has worn."""
    rod = PaletteImage.blank(44, 68, CLEAR)
    rod.fill(8, 63, 28, 3, SHADOW[1])
    rod.fill(0, 66, 44, 2, INK)
    rod.fill(20, 0, 4, 52, INK)
    rod.fill(21, 0, 2, 52, STEEL[2])
    rod.fill(21, 0, 1, 52, STEEL[3])
    return rod


def _carpet() -> PaletteImage:
    carpet = PaletteImage.blank(112, 24, CLEAR)
    for inset, colour in ((0, PURPLE[0]), (2, GOLD[0]), (3, PURPLE[0]), (5, PURPLE[1])):
        carpet.fill(1 + inset, inset, 110 - 2 * inset, 24 - 2 * inset, colour, 2 * (inset == 5))
    carpet.colours[8:-6:7, 8:-6:8] = GOLD[0]
    carpet.colours[::2, [0, -1]] = GOLD[1]
    return carpet


def _beam(width: int, length: int, slant: int, colour: tuple[int, int, int]) -> Picture:
    """A shaft of light that widens and fades as it falls, `slant` pixels to the right."""
    y, x = np.ogrid[:length, : width * 2 + slant]
    along = y / length
    across = x - along * slant - (not slant) * width * (1 - along) / 2
    inside = (across >= 0) & (across < width * (1 + along))
    beam = np.full((*inside.shape, 4), (*colour, 0), np.uint8)
    beam[..., 3] = inside * np.ceil((1 - along) * 6) * 9
    return beam

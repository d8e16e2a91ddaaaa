"""Stonework of any size: brick walls, flagstones, arches and the doors in them."""

from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from roguelike.content.palette import CLEAR, FLAGS, GOLD, INK, STEEL, STONE, Drawing
from tools.art.canvas import PaletteImage
from tools.art.drawings import Box

JAMB = 4
"""The thickness of an arch's stones."""
_CUTS = (
    ((0, 0, 18, 14),),
    ((0, 0, 18, 14),),
    ((0, 0, 9, 14), (9, 0, 9, 7), (9, 7, 9, 7)),
    ((0, 0, 18, 7), (0, 7, 10, 7), (10, 7, 8, 7)),
    ((0, 0, 8, 7), (0, 7, 8, 7), (8, 0, 10, 14)),
)
"""The ways in which one slab's worth of floor is cut into flags."""


def bricks(width: int, height: int, course: int = 6, length: int = 14) -> PaletteImage:
    """A wall face, laid from the bottom up."""
    wall = PaletteImage.blank(width, height, STONE[0])
    chance = Random(width)
    for row, y in enumerate(range(height - course, -course, -course)):
        for x in range(-(row % 2) * length // 2, width, length):
            tone, shade = chance.choice(((2, 0), (2, 0), (2, 1), (2, 1), (2, 2), (3, 1), (1, 0)))
            wall.fill(x, y, length - 1, course - 1, STONE[tone], shade)
            wall.fill(x, y, length - chance.randint(1, 5), 1, STONE[tone + 1], shade)
            wall.fill(x + chance.randrange(length), y + course - 2, 3, 1, STONE[1], shade)
    return wall


@lru_cache(maxsize=6)
def flagstones(width: int, height: int, dressed: bool) -> PaletteImage:
    """A floor of rough flags, or of `dressed` slabs in a chequer. Shared: paste it elsewhere."""
    stone = STONE if dressed else FLAGS
    floor = PaletteImage.blank(width, height, stone[1])
    floor.shade[:] = 1
    chance = Random(height)
    for row, y in enumerate(range(0, height, 14)):
        for column, x in enumerate(range(0 if dressed else row % 2 * -9, width, 18)):
            for across, down, wide, deep in _CUTS[0] if dressed else chance.choice(_CUTS):
                shade = (row + column) % 2 if dressed else chance.choice((0, 0, 1))
                _flag(floor, (x + across, y + down, wide - 1, deep - 1), stone, shade, chance)
    return floor


def _flag(
    floor: PaletteImage, box: Box, stone: tuple[int, ...], shade: int, chance: Random
) -> None:
    x, y, wide, deep = box
    floor.fill(x, y, wide, deep, stone[2], shade)
    floor.fill(x + 1, y, wide - chance.randint(2, 5), 1, stone[3], shade)
    floor.fill(x, y + deep - 1, wide, 1, stone[2], shade + 1)
    for corner in ((x, y), (x + wide - 1, y), (x, y + deep - 1), (x + wide - 1, y + deep - 1)):
        floor.fill(*corner, 1, 1, stone[1])
    for tone in (2, 3):
        at = x + chance.randint(1, wide - 4), y + chance.randint(2, deep - 2)
        floor.fill(*at, chance.randint(1, 3), 1, stone[tone], shade + 1)
    if chance.random() < 0.16:
        along = x + chance.randint(3, wide - 4)
        for down in range(chance.randint(4, deep)):
            floor.fill(along, y + down, 1, 1, stone[1])
            along += chance.choice((-1, 0, 1, 1))


def cells(width: int, height: int, wide: int, high: int, chance: Random) -> NDArray[np.intp]:
    """Cuts an area into rough stones of about one size, and gives each pixel its stone's number."""
    y, x = np.mgrid[:height, :width]
    middles = [
        (left + chance.randrange(wide - 3), top + chance.randrange(high - 4))
        for left in range(0, width, wide)
        for top in range(0, height, high)
    ]
    distances = [np.hypot(_around(x - a, width), _around(y - b, height) * 1.3) for a, b in middles]
    owner: NDArray[np.intp] = np.stack(distances).argmin(0)
    return owner


def _around(offset: np.ndarray, length: int) -> np.ndarray:
    return (offset + length // 2) % length - length // 2


def boulders(width: int, height: int, wide: int, high: int, seed: int) -> PaletteImage:
    """Rock that no mason has cut."""
    chance = Random(seed)
    owner = cells(width, height, wide, high, chance)
    rock = PaletteImage.blank(width, height, STONE[2])
    rock.shade[:] = np.array([chance.choice((0, 1, 1, 2)) for _ in range(owner.max() + 1)])[owner]
    rock.colours[owner != np.roll(owner, 2, 0)] = STONE[3]
    rock.colours[owner != np.roll(owner, -1, 0)] = STONE[1]
    rock.colours[(owner != np.roll(owner, 1, 0)) | (owner != np.roll(owner, 1, 1))] = STONE[0]
    return rock


def archway(width: int, height: int, inset: int = 0) -> NDArray[np.bool_]:
    """The shape of a round-headed opening, less a border."""
    y, x = np.ogrid[:height, :width]
    radius = width / 2
    rise = min(radius, height * 0.7)
    above = (rise - y - 0.5).clip(0) / (rise - inset)
    inside: NDArray[np.bool_] = np.hypot((x + 0.5 - radius) / (radius - inset), above) <= 1
    return inside


@lru_cache(maxsize=16)
def arch(width: int, height: int, jamb: int = JAMB) -> Drawing:
    """A ring of cut stones around a clear opening."""
    y, x = np.ogrid[:height, :width]
    rise = min(width / 2, height * 0.7)
    turn = np.arctan2(rise - y - 0.5, abs(x + 0.5 - width / 2))
    along = np.where(y < rise, (np.pi / 2 - turn) * (width / 2 - jamb / 2) + jamb, y - rise)
    stones = np.where(archway(width, height, jamb // 2 + 1), STONE[3], STONE[4]).astype(np.uint8)
    stones[along % (jamb + 3) < 1] = STONE[1]
    stones[~archway(width, height, 1)] = STONE[0]
    stones[archway(width, height, jamb)] = INK
    stones[archway(width, height, jamb + 1) | ~archway(width, height)] = CLEAR
    return stones


def planks(width: int, height: int, wood: tuple[int, ...]) -> Drawing:
    """A pair of shut doors with iron straps and rings."""
    leaves = np.full((height, width), wood[1], np.uint8)
    middle = width // 2
    leaves[:, middle % 4 :: 4] = wood[0]
    leaves[:, middle % 4 + 1 :: 4] = wood[2]
    leaves[2::7, middle % 4 + 2 :: 8] = wood[2]
    leaves[5::6, middle % 4 + 1 :: 12] = wood[1]
    for y in (height * 2 // 5, height - 5) if height > 24 else (height - 4,):
        leaves[y : y + 2] = STEEL[1]
        leaves[y, 1::4] = STEEL[3]
    leaves[:, middle] = INK
    handle = height * 3 // 5
    leaves[handle : handle + 2, [middle - 2, middle + 2]] = GOLD[1]
    return leaves


def passage(width: int, height: int) -> Drawing:
    """A way that leads off into the dark."""
    way = np.full((height, width), INK, np.uint8)
    way[-9::2, ::2] = way[-8::2, 1::2] = way[-6:] = STONE[0]
    way[-5:-3] = STONE[1]
    way[-2:] = STONE[2]
    return way


def barred(behind: Drawing) -> Drawing:
    """The same view through a lowered portcullis."""
    bars = behind.copy()
    bars[4::6] = STEEL[2]
    bars[:, 1::4] = STEEL[4]
    bars[:, 2::4] = STEEL[1]
    return bars


def framed(inside: Drawing) -> Drawing:
    """A door or a passage, set in its arch."""
    height, width = inside.shape
    ring = arch(width, height)
    return np.where(archway(width, height, JAMB + 1), inside, ring)

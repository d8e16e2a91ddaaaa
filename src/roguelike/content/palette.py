"""The one palette, as ramps that run from dark to light, and drawings made of its colours.

A colour is its number in `COLOURS`. Its symbol is how a drawing spells it.
"""

import numpy as np
from numpy.typing import NDArray

Rgb = tuple[int, int, int]

COLOURS: list[Rgb] = []
SYMBOLS: list[str] = []


def _ramp(symbols: str, codes: str) -> tuple[int, ...]:
    first = len(COLOURS)
    for symbol, code in zip(symbols, codes.split(), strict=True):
        red, green, blue = bytes.fromhex(code)
        COLOURS.append((red, green, blue))
        SYMBOLS.append(symbol)
    return tuple(range(first, len(COLOURS)))


CLEAR, INK = _ramp(".#", "000000 140f1e")
STEEL = _ramp("123456", "262438 3d3d57 5d607d 8a90a8 bcc4d4 f6f4ec")
STONE = _ramp("7890+", "372c32 57484a 71605a 8a776b ad9a82")
SLATE = _ramp("!@$%&", "252b3d 414c63 586680 6f7f98 97a9bd")
FLAGS = _ramp("(<=>)", "27262e 3d3c46 585862 6d6d75 8f8f94")
WOOD = _ramp("dbBt", "3f2420 6b3e2a 9c6238 c9935a")
SKIN = _ramp("zsS", "a85f4a e09a6e f8cfa0")
BONE = _ramp("hw", "a89878 e0d4b0")
RED = _ramp("mrRq", "5a1a2c a02a34 e04a3c ff9484")
GOLD = _ramp("oyY", "b0651c e8a830 ffe070")
GREEN = _ramp("fgGl", "1c3f34 35753c 6cb04a b8e070")
TEAL = _ramp("ecC", "17505a 2a9490 6fe0c4")
BLUE = _ramp("nuUi", "1e2858 2f52a0 4f8fe0 a8dcf8")
PURPLE = _ramp("vpPk", "38204f 68358a a660c4 e4a8e8")
REFLECTING = (STEEL, STONE, SLATE, FLAGS, WOOD, SKIN, BONE, RED, GOLD, GREEN, TEAL, BLUE, PURPLE)

# These give light of their own, so no darkness dims them.
FIRE = _ramp("EFAX", "e8342c ff7a20 ffc840 fff8d0")
MOON = _ramp("NLM", "34509a 7fb4f0 d8ecff")

# These let through what lies below: two depths of shadow, a gleam, and plain white to be tinted.
SHADOW = _ramp("-_", "000000 000000")
GLEAM, WHITE = _ramp("'W", "ffffff ffffff")
OPACITY = {CLEAR: 0, SHADOW[0]: 56, SHADOW[1]: 112, GLEAM: 96}

TILE = 16

Drawing = NDArray[np.uint8]
"""Palette colours as `[y, x]`, before any light falls on them."""

_RGBA = np.array([(*rgb, OPACITY.get(at, 255)) for at, rgb in enumerate(COLOURS)], np.uint8)
_DARKER = np.arange(len(SYMBOLS), dtype=np.uint8)
for _shades in REFLECTING:
    _DARKER[list(_shades[1:])] = _shades[:-1]


def coloured(colours: Drawing) -> NDArray[np.uint8]:
    """A drawing in the palette's own colours, as `[y, x, RGBA]`."""
    return _RGBA[colours]


def nearest_colours(rgb: NDArray[np.uint8]) -> Drawing:
    """For each pixel of `[y, x, RGB]`, the solid colour of the palette that looks most like it."""
    solid = np.flatnonzero(_RGBA[:, 3] == 255).astype(np.uint8)
    apart = rgb[..., None, :].astype(int) - _RGBA[solid, :3]
    # The eye tells greens apart best.
    nearest: Drawing = solid[(apart**2 @ (3, 4, 2)).argmin(axis=-1)]
    return nearest


def mirrored(colours: Drawing) -> Drawing:
    """Mirrors a left half into a whole drawing."""
    return np.hstack([colours, colours[:, ::-1]])


def shaded(colours: Drawing) -> Drawing:
    """Lit from the left: the right third of each row is one step down its ramp."""
    solid = colours != CLEAR
    behind = solid.cumsum(axis=1) > solid.sum(axis=1, keepdims=True) * 0.72
    return np.where(behind, _DARKER[colours], colours)


def on_tile(colours: Drawing, below: int = TILE) -> Drawing:
    """In the middle of a tile, or lower, so that no more than `below` rows lie under it."""
    spare_y, spare_x = (TILE - side for side in colours.shape)
    below = min(below, spare_y // 2)
    return np.pad(colours, ((spare_y - below, below), (spare_x // 2, spare_x - spare_x // 2)))


def outlined(colours: Drawing) -> Drawing:
    solid = np.pad(colours != CLEAR, 1)
    beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    return np.where(beside & (colours == CLEAR), np.uint8(INK), colours)

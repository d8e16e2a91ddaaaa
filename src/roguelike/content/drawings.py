"""Turns rows of the palette's symbols into pixels, for our own art and for a map's."""

import numpy as np
from numpy.typing import NDArray

from roguelike.content.palette import CLEAR, COLOURS, INK, OPACITY, REFLECTING, SYMBOLS

TILE = 16

Drawing = NDArray[np.uint8]
"""Palette colours as `[y, x]`, before any light falls on them."""

_RGBA = np.array([(*rgb, OPACITY.get(at, 255)) for at, rgb in enumerate(COLOURS)], np.uint8)
_DARKER = np.arange(len(SYMBOLS), dtype=np.uint8)
for _ramp in REFLECTING:
    _DARKER[list(_ramp[1:])] = _ramp[:-1]


def coloured(colours: Drawing) -> NDArray[np.uint8]:
    """A drawing in the palette's own colours, as `[y, x, RGBA]`."""
    return _RGBA[colours]


def mirrored(colours: Drawing) -> Drawing:
    """The whole of which this is the left half."""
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

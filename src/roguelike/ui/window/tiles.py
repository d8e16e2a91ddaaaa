"""A tcod tileset that takes new tiles as they are needed."""

from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from tcod.tileset import Tileset

Pixels = NDArray[np.uint8]
"""A picture as `[y, x, RGBA]`."""
Codes = NDArray[np.int32]
"""The characters of a block of cells, as `[y, x]`."""

_PRIVATE = range(0xE000, 0xF900), range(0xF0000, 0x10FFFE)
"""Unicode's codes for private use. The low ones come first, which keeps tcod's table short."""


class Tiles:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.tileset = Tileset(width, height)
        self._codes = {bytes(width * height * 4): ord(" ")}
        self._free = chain(*_PRIVATE)

    def cut(self, pixels: Pixels) -> Codes:
        """Cuts a picture into tiles from its top left, and gives the cells that show it."""
        height, width, _ = pixels.shape
        rows, columns = -(-height // self.height), -(-width // self.width)
        whole = np.zeros((rows * self.height, columns * self.width, 4), np.uint8)
        whole[:height, :width] = pixels
        tiles = whole.reshape(rows, self.height, columns, self.width, 4).swapaxes(1, 2)
        return np.array([[self._code(tile) for tile in row] for row in tiles], np.int32)

    def _code(self, tile: Pixels) -> int:
        key = tile.tobytes()
        if key not in self._codes:
            self._codes[key] = code = next(self._free)
            self.tileset[code] = tile
        return self._codes[key]


@cache
def square_tiles(side: int) -> Tiles:
    return Tiles(side, side)


def inked(ink: NDArray[np.bool_]) -> Pixels:
    """White wherever there is ink, so that a cell's foreground gives it its colour."""
    return np.repeat(ink[..., None] * np.uint8(255), 4, axis=2)


def silhouette_of(pixels: Pixels) -> Pixels:
    return np.dstack([np.full((*pixels.shape[:2], 3), 255, np.uint8), pixels[..., 3]])


def enlarged(pixels: Pixels, times: int) -> Pixels:
    return pixels.repeat(times, 0).repeat(times, 1)


def centred(pixels: Pixels, width: int, height: int) -> Pixels:
    """The picture in the middle of a clear one that is no smaller."""
    down, across = height - pixels.shape[0], width - pixels.shape[1]
    return np.pad(pixels, ((down // 2, -(-down // 2)), (across // 2, -(-across // 2)), (0, 0)))

"""What a frame is made of: tilesets that grow as needed, and consoles with their places."""

from functools import cache
from itertools import chain
from math import ceil
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console
from tcod.tileset import Tileset

from roguelike.ui.window.toolkit.geometry import Box, Point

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
        """Cuts a picture into tiles from its top left, and returns the cells that show it."""
        height, width, _ = pixels.shape
        rows, columns = ceil(height / self.height), ceil(width / self.width)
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
    top, left = down // 2, across // 2
    return np.pad(pixels, ((top, down - top), (left, across - left), (0, 0)))


Colour = tuple[int, int, int]
Blend = Literal["over", "opaque", "light", "shade"]
"""Light and shade multiply what lies below. Only light can brighten it."""

WHITE = (255, 255, 255)


class Layer(NamedTuple):
    """A console with its top left corner at a pixel, enlarged by a whole number."""

    console: Console
    tiles: Tiles
    x: int = 0
    y: int = 0
    scale: int = 1
    clip: Box | None = None
    tint: Colour = WHITE
    alpha: int = 255
    blend: Blend = "over"
    smooth: bool = False
    """Whether each cell fades into the next as it is enlarged."""
    name: str = ""
    """Only a named console may change once drawn. Just its changed cells are then drawn again."""

    @property
    def box(self) -> Box:
        width = self.console.width * self.tiles.width * self.scale
        return Box(self.x, self.y, width, self.console.height * self.tiles.height * self.scale)


class Group(NamedTuple):
    """Layers that are blended on black at their own size, then placed and enlarged as one."""

    layers: tuple["Part", ...]
    """The renderer caches the result by this tuple's `id`, so its consoles must not change."""
    size: Point
    x: int = 0
    y: int = 0
    scale: int = 1
    clip: Box | None = None
    tint: Colour = WHITE
    blend: Blend = "opaque"

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.size[0] * self.scale, self.size[1] * self.scale)


class Fill(NamedTuple):
    """A plain rectangle: a ground, a veil or a thin bar."""

    box: Box
    colour: Colour
    alpha: int = 255


Part: TypeAlias = Layer | Group | Fill


def moved(part: Part, across: int, down: int) -> Part:
    if isinstance(part, Fill):
        return part._replace(box=part.box.moved(across, down))
    clip = part.clip and part.clip.moved(across, down)
    return part._replace(x=part.x + across, y=part.y + down, clip=clip)


def clear_console(columns: int, rows: int) -> Console:
    """A console that lets the layers below show wherever nothing is put."""
    console = Console(columns, rows)
    console.rgba["bg"] = 0
    return console

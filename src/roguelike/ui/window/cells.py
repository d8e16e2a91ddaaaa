"""The small consoles that screens are put together from: a line of text, a box, a veil."""

from functools import lru_cache

import numpy as np
from tcod.console import Console

from roguelike.content.palette import TILE
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Colour, Layer, clear_console
from roguelike.ui.window.tiles import Codes, Tiles
from roguelike.ui.window.tilesets.fonts import font
from roguelike.ui.window.tilesets.sheet import our_sheet

_BORDER_TILES = Tiles(TILE, TILE)
_VEIL_ROWS = 6


@lru_cache(maxsize=1024)
def text_console(line: str, colour: Colour, size: int) -> Console:
    cells = font(size).cells(line)
    console = clear_console(max(len(cells), 1), 1)
    console.ch[0, : len(cells)] = [ord(cell) for cell in cells]
    console.fg[:] = colour
    return console


@lru_cache(maxsize=8)
def veil_layers(box: Box, depth: int) -> tuple[Layer, ...]:
    """Darkens a box by `depth` in 255. SDL blends a console far faster than it blends a fill."""
    console, height = clear_console(-(-box.w // TILE), _VEIL_ROWS), _VEIL_ROWS * TILE
    console.rgba["bg"] = 0, 0, 0, depth
    tops = range(box.y, box.bottom, height)
    return tuple(Layer(console, _BORDER_TILES, box.x, y, clip=box) for y in tops)


@lru_cache(maxsize=256)
def plain_layer(box: Box, colour: Colour) -> Layer:
    console = Console(-(-box.w // TILE), -(-box.h // TILE))
    console.bg[:] = colour
    return Layer(console, _BORDER_TILES, box.x, box.y, clip=box, blend="opaque")


@lru_cache(maxsize=1024)
def border_layer(style: str, box: Box, rim: Colour, face: Colour | None) -> Layer:
    """A box in a style from `frames.txt`. With no face, what lies below shows through it."""
    console = _border_console(style, box.w, box.h, rim, face)
    return Layer(console, _BORDER_TILES, box.x, box.y, clip=box, blend="opaque" if face else "over")


@lru_cache(maxsize=512)
def _border_console(
    style: str, width: int, height: int, rim: Colour, face: Colour | None
) -> Console:
    columns, rows = -(-width // TILE), -(-height // TILE)
    # The last cells hold as much of the border as the size leaves for them, and may be too thin
    # for all of it. So a small box with the same remainder gives the tiles for any large one.
    codes = _border_codes(style, _least_like(width), _least_like(height))
    console = clear_console(columns, rows)
    console.ch[:] = codes[np.ix_(_stretched(len(codes), rows), _stretched(len(codes[0]), columns))]
    console.fg[:] = rim
    if face:
        console.rgba["bg"] = *face, 255
    return console


def _least_like(side: int) -> int:
    return min(side, 4 * TILE + (side - 1) % TILE + 1)


@lru_cache(maxsize=512)
def _border_codes(style: str, width: int, height: int) -> Codes:
    drawing = our_sheet()[f"frame {style}"]
    down, across = _stretched(len(drawing), height), _stretched(len(drawing[0]), width)
    return _BORDER_TILES.cut(drawing[np.ix_(down, across)])


def _stretched(have: int, want: int) -> list[int]:
    """The places in a row of `have` things that make it `want` long by repeating its middle."""
    edge = min(have, want) // 2
    return [*range(edge), *[have // 2] * (want - 2 * edge), *range(have - edge, have)]

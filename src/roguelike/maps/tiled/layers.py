"""Flattens a map's layers into the one picture that Tiled shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roguelike.grid.layout import LONGEST_SIDE
from roguelike.maps.draft import too_large
from roguelike.maps.files import COPY_AGAIN
from roguelike.maps.problems import Findings, Place, UnreadableError
from roguelike.maps.tiled.documents import Document
from roguelike.maps.tiled.packing import PackingError, unpack
from roguelike.maps.tiled.schema import Chunk, Map, TiledLayer
from roguelike.maps.tiled.tilesets import Tilesets, use_ours
from roguelike.text.prose import quoted

_WIDEST = LONGEST_SIDE + 2
"""Leaves room for a frame of walls."""
_MOST_TILES = 32 * _WIDEST**2
_MOST_BLOCKS = 10_000
WITHOUT_FLIPS = 0x0FFFFFFF


@dataclass(frozen=True, slots=True)
class TileGrid:
    """The topmost tile of each cell, cut down to the part that is painted."""

    tiles: NDArray[np.uint32]
    """Tile numbers, with 0 for a blank."""
    left: int
    top: int
    """Where that part begins, in the editor's coordinates."""
    blocks: NDArray[np.uint32]
    places: list[Place]
    """Where the data of each cell's block stands in the file."""


class _Stroke(NamedTuple):
    """The painted cells of one block of data."""

    xs: NDArray[np.intp]
    ys: NDArray[np.intp]
    tiles: NDArray[np.uint32]
    block: int


class Shown(NamedTuple):
    """A layer that is not hidden, with what its groups do to it."""

    layer: TiledLayer
    dx: float = 0
    dy: float = 0
    """How many pixels it is shifted."""
    clear: bool = False
    """Whether it is at opacity 0."""


def shown_layers(layers: list[TiledLayer], group: Shown | None = None) -> Iterator[Shown]:
    """From the bottom up."""
    _, dx, dy, clear = group or (None, 0, 0, False)
    for layer in layers:
        if layer.visible:
            unseen = clear or layer.opacity in (0, "0", "0.0")
            yield (shown := Shown(layer, dx + layer.offsetx, dy + layer.offsety, unseen))
            yield from shown_layers(layer.layers, shown)


def warn_if_clear(shown: Shown, document: Document, found: Findings) -> None:
    """For a layer that counts, though its author cannot see it."""
    if shown.clear:
        found.warn(
            document.place(shown.layer),
            f"the layer {quoted(shown.layer.name)} counts, though at opacity 0 it cannot be seen",
            "Raise the opacity, or hide the layer to leave it out.",
        )


def flatten(tiled: Map, document: Document, tilesets: Tilesets, found: Findings) -> TileGrid:
    """Paints the visible layers from the bottom up, without those that are all decoration."""
    if not tiled.infinite:
        _require_size("the map", tiled.width, tiled.height, document.place(tiled))
    strokes: list[_Stroke] = []
    places: list[Place] = []
    unpacked, decorated = 0, None
    for shown in shown_layers(tiled.layers):
        layer, own = shown.layer, []
        for block in _blocks(layer, tiled):
            place = document.place(block)
            _require_size(f"the layer {quoted(layer.name)}", block.width, block.height, place)
            unpacked += block.width * block.height
            if unpacked > _MOST_TILES or len(places) > _MOST_BLOCKS:
                message = "the layers together unpack to more than the limit of 32 full layers"
                raise UnreadableError(message, "Merge or delete some layers.", place)
            tiles = _tiles(layer, block, place)
            ys, xs = np.nonzero(tiles)
            left = block.x + round(shown.dx / (tiled.tilewidth or 1))
            top = block.y + round(shown.dy / (tiled.tileheight or 1))
            if len(xs):
                own.append(_Stroke(xs + left, ys + top, tiles[ys, xs], len(places)))
            places.append(place)
        numbers = (number for stroke in own for number in set(stroke.tiles.tolist()))
        if not all(map(tilesets.is_decoration, numbers)):
            strokes += own
            warn_if_clear(shown, document, found)
        elif own:
            decorated = layer
    if decorated and not strokes:
        message = "no painted tile has a class, so all of the map is decoration"
        raise UnreadableError(message, use_ours(), document.place(decorated))
    return _painted(strokes, places)


def _painted(strokes: list[_Stroke], places: list[Place]) -> TileGrid:
    if not strokes:
        return TileGrid(np.zeros((0, 0), np.uint32), 0, 0, np.zeros((0, 0), np.uint32), [])
    left, right = min(int(s.xs.min()) for s in strokes), max(int(s.xs.max()) for s in strokes)
    top, bottom = min(int(s.ys.min()) for s in strokes), max(int(s.ys.max()) for s in strokes)
    _require_size("the painted area", right - left + 1, bottom - top + 1, places[0])
    canvas, blocks = np.zeros((2, bottom - top + 1, right - left + 1), np.uint32)
    for xs, ys, painted, number in strokes:
        canvas[ys - top, xs - left] = painted
        blocks[ys - top, xs - left] = number
    return TileGrid(canvas, left, top, blocks, places)


def _blocks(layer: TiledLayer, tiled: Map) -> list[Chunk]:
    if layer.type != "tilelayer":
        return []
    if layer.chunks is not None:
        return layer.chunks
    if tiled.infinite and not str(layer.data or "").strip():
        return []
    layer.width, layer.height = layer.width or tiled.width, layer.height or tiled.height
    return [layer]


def _tiles(layer: TiledLayer, block: Chunk, place: Place) -> NDArray[np.uint32]:
    try:
        numbers = unpack(
            block.data or [], layer.encoding, layer.compression, block.width * block.height
        )
    except PackingError as error:
        raise UnreadableError(
            f"the layer {quoted(layer.name)} {error}",
            COPY_AGAIN,
            place,
        ) from None
    return np.asarray(numbers & WITHOUT_FLIPS, np.uint32).reshape(block.height, block.width)


def _require_size(what: str, width: int, height: int, place: Place) -> None:
    if max(width, height) > _WIDEST:
        raise too_large(f"{what} is {width} x {height} tiles", place)

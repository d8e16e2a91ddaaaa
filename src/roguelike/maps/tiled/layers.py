"""Unpacks a map's tile layers, and flattens those of a floor into the grid that Tiled shows."""

import base64
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roguelike.grid.layout import LONGEST_SIDE
from roguelike.maps.draft import too_large
from roguelike.maps.files import COPY_AGAIN
from roguelike.maps.problems import FilePlace, ProblemLog, UnreadableError
from roguelike.maps.tiled.documents import Chunk, Map, TiledDocument, TiledLayer
from roguelike.maps.tiled.tilesets import Tilesets, tileset_advice
from roguelike.text.prose import quoted

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_WIDEST = LONGEST_SIDE + 2
"""The most tiles on a side. It leaves room for a frame of walls."""
_MOST_TILES = 32 * _WIDEST**2
_MOST_BLOCKS = 10_000
WITHOUT_FLIPS = 0x0FFFFFFF
"""A mask for a tile number, whose top four bits say how the tile is flipped."""

_TILE_BYTES = 4
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32


@dataclass(frozen=True, slots=True)
class TileGrid:
    """The topmost tile of each cell, cut down to the part that is painted."""

    tiles: NDArray[np.uint32]
    """Tile numbers, with 0 for a blank."""
    left: int
    top: int
    """Where that part begins, in the editor's coordinates."""
    blocks: NDArray[np.uint32]
    """For each cell, the index in `places` of the block of data that painted it."""
    places: list[FilePlace]
    """Where each block of data stands in the file."""


class _Stroke(NamedTuple):
    """The painted cells of one block of data."""

    xs: NDArray[np.intp]
    ys: NDArray[np.intp]
    tiles: NDArray[np.uint32]
    block: int
    layer: TiledLayer


class VisibleLayer(NamedTuple):
    """A layer that is not hidden, with the offset and opacity that it inherits from its groups."""

    layer: TiledLayer
    dx: float = 0
    dy: float = 0
    """How many pixels it is shifted."""
    transparent: bool = False
    """Whether it is at opacity 0."""


def visible_layers(
    layers: list[TiledLayer], group: VisibleLayer | None = None
) -> Iterator[VisibleLayer]:
    """The layers that are not hidden, from the bottom up, including those inside groups."""
    dx, dy = (group.dx, group.dy) if group else (0, 0)
    transparent = group is not None and group.transparent
    for layer in layers:
        if layer.visible:
            unseen = transparent or layer.opacity in (0, "0", "0.0")
            yield (shown := VisibleLayer(layer, dx + layer.offsetx, dy + layer.offsety, unseen))
            yield from visible_layers(layer.layers, shown)


def warn_if_transparent(shown: VisibleLayer, document: TiledDocument, log: ProblemLog) -> None:
    """Warns of a layer that affects the map although it is fully transparent."""
    if shown.transparent:
        log.warn(
            document.place(shown.layer),
            f"the layer {quoted(shown.layer.name)} counts, though at opacity 0 it cannot be seen",
            "Raise the opacity, or delete the layer to leave it out.",
        )


def warn_of_hidden_layers(
    layers: list[TiledLayer], document: TiledDocument, log: ProblemLog
) -> None:
    for layer in layers:
        if layer.visible:
            warn_of_hidden_layers(layer.layers, document, log)
        elif layer.data or layer.chunks or layer.objects or layer.layers:
            cause = f"the layer {quoted(layer.name)} is hidden, so all that is on it is left out"
            log.warn(document.place(layer), cause, "Show it to use it, or else delete it.")


class Painting(NamedTuple):
    """All that is painted on a map's visible layers, from the bottom up."""

    strokes: list[_Stroke]
    places: list[FilePlace]
    """Where each block of data stands in the file."""

    @property
    def tile_numbers(self) -> set[int]:
        return {number for stroke in self.strokes for number in set(stroke.tiles.tolist())}

    def flatten(self, layers: list[VisibleLayer], tilesets: Tilesets, log: ProblemLog) -> TileGrid:
        """Paints these layers over each other."""
        chosen = {id(shown.layer) for shown in layers}
        strokes = [stroke for stroke in self.strokes if id(stroke.layer) in chosen]
        grid = _painted(strokes, self.places)
        _warn_of_covered_rooms(strokes, grid, tilesets, log)
        return grid


def unpack(tiled: Map, document: TiledDocument, tilesets: Tilesets, log: ProblemLog) -> Painting:
    """Unpacks the visible layers, without those that are all decoration."""
    if not tiled.infinite:
        _require_size("the map", tiled.width, tiled.height, document.place(tiled))
    strokes: list[_Stroke] = []
    places: list[FilePlace] = []
    unpacked, decorated = 0, None
    for shown in visible_layers(tiled.layers):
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
                own.append(_Stroke(xs + left, ys + top, tiles[ys, xs], len(places), layer))
            places.append(place)
        numbers = (number for stroke in own for number in set(stroke.tiles.tolist()))
        if not all(map(tilesets.is_decoration, numbers)):
            strokes += own
            warn_if_transparent(shown, document, log)
        elif own:
            decorated = layer
    if decorated and not strokes:
        message = "no painted tile has a class, so all of the map is decoration"
        raise UnreadableError(message, tileset_advice(), document.place(decorated))
    return Painting(strokes, places)


def _warn_of_covered_rooms(
    strokes: list[_Stroke], grid: TileGrid, tilesets: Tilesets, log: ProblemLog
) -> None:
    """Gives one warning for each layer that loses rooms under the tiles of a higher one."""
    layers = {stroke.block: stroke.layer for stroke in strokes}
    is_lost, warned = cache(tilesets.is_lost_under), set()
    for xs, ys, tiles, _, layer in strokes:
        shown = grid.tiles[ys - grid.top, xs - grid.left]
        covered = np.flatnonzero(shown != tiles).tolist()
        lost = next((at for at in covered if is_lost(tiles.item(at), shown.item(at))), None)
        if lost is None or id(layer) in warned:
            continue
        warned.add(id(layer))
        x, y = xs.item(lost), ys.item(lost)
        block = grid.blocks.item(y - grid.top, x - grid.left)
        log.warn(
            grid.places[block],
            f"the layer {quoted(layers[block].name)} covers rooms of the layer "
            f"{quoted(layer.name)}, first at ({x}, {y}), so those are left out",
            "Erase one of the two tiles, or move the rooms apart. To start another floor, give "
            'the layer a "floor" property with its name, and paint stairs on both floors.',
        )


def _painted(strokes: list[_Stroke], places: list[FilePlace]) -> TileGrid:
    if not strokes:
        return TileGrid(np.zeros((0, 0), np.uint32), 0, 0, np.zeros((0, 0), np.uint32), [])
    left, right = min(int(s.xs.min()) for s in strokes), max(int(s.xs.max()) for s in strokes)
    top, bottom = min(int(s.ys.min()) for s in strokes), max(int(s.ys.max()) for s in strokes)
    _require_size("the painted area", right - left + 1, bottom - top + 1, places[0])
    canvas, blocks = np.zeros((2, bottom - top + 1, right - left + 1), np.uint32)
    for xs, ys, painted, number, _ in strokes:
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


def _tiles(layer: TiledLayer, block: Chunk, place: FilePlace) -> NDArray[np.uint32]:
    try:
        numbers = _unpack(
            block.data or [], layer.encoding, layer.compression, block.width * block.height
        )
    except _PackingError as error:
        raise UnreadableError(
            f"the layer {quoted(layer.name)} {error}",
            COPY_AGAIN,
            place,
        ) from None
    return np.asarray(numbers & WITHOUT_FLIPS, np.uint32).reshape(block.height, block.width)


def _require_size(what: str, width: int, height: int, place: FilePlace) -> None:
    if max(width, height) > _WIDEST:
        raise too_large(f"{what} is {width} x {height} tiles", place)


# Decoding a block of tile data


class _PackingError(Exception):
    """What is wrong with a layer's data, worded to follow the layer's name."""


def _unpack(
    data: str | list[int], encoding: str, compression: str, count: int
) -> NDArray[np.uint32]:
    """Decodes exactly `count` tile numbers, with their flip bits, or raises `_PackingError`.

    It never decompresses much more than that, so that a small file cannot fill the memory.
    """
    if isinstance(data, list):
        numbers = np.array(data, np.uint32)
    elif encoding == "csv":
        numbers = _from_csv(data, count)
    elif encoding == "base64":
        packed = _decompressed(_from_base64(data), compression, count * _TILE_BYTES + _TILE_BYTES)
        numbers = np.frombuffer(packed, "<u4", len(packed) // _TILE_BYTES)
    else:
        raise _PackingError(f"has the unknown encoding {quoted(encoding)}")
    if len(numbers) > count:
        raise _PackingError(f"unpacks to more than the {count} tiles that its size allows")
    if len(numbers) < count:
        raise _PackingError(f"is cut off: it holds {len(numbers)} of its {count} tiles")
    return numbers


def _from_csv(text: str, count: int) -> NDArray[np.uint32]:
    text = text.strip().rstrip(",")
    try:
        fields = text.split(",", count + 1)[: count + 1] if text else []
        return np.array([int(field) for field in fields], np.uint32)
    except (ValueError, OverflowError):
        raise _PackingError("holds something other than tile numbers") from None


def _from_base64(text: str) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise _PackingError("holds base64 data that is damaged or cut off") from None


def _decompressed(data: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return data[:most]
    if compression not in ("gzip", "zlib", "zstd"):
        raise _PackingError(f"has the unknown compression {quoted(compression)}")
    stream = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_GZIP_OR_ZLIB)
    damaged = _PackingError(f"holds {compression} data that is damaged or cut off")
    try:
        unpacked = stream.decompress(data, most)
    except (zlib.error, zstd.ZstdError):
        raise damaged from None
    # The checksum is at the end, so a stream that stops early has not been verified.
    if len(unpacked) < most and not stream.eof:
        raise damaged
    return unpacked

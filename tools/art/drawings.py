"""Reads the drawings in `assets/tilesets/source/`. Their format is in docs/art.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from roguelike.errors import GameError
from tools.art.palette import CLEAR, COLOURS, INK, OPACITY, REFLECTING, SYMBOLS

SOURCE = Path(__file__).resolve().parents[2] / "assets" / "tilesets" / "source"
TILE = 16

Picture = NDArray[np.uint8]
"""Pixels as `[y, x, RGBA]`."""
Drawing = NDArray[np.uint8]
"""Palette colours as `[y, x]`, before any light falls on them."""
Box = tuple[int, int, int, int]
"""`(x, y, width, height)` in pixels."""

_RGBA = np.array([(*rgb, OPACITY.get(at, 255)) for at, rgb in enumerate(COLOURS)], np.uint8)
_HEADING = re.compile(r"\[(?P<name>[^]]+)\](?P<options>.*?)(?: on (?P<base>.+))?")
_OPTIONS = ("bare", "mirror", "shaded", "stands", "free")
_DARKER = np.arange(len(SYMBOLS), dtype=np.uint8)
for _ramp in REFLECTING:
    _DARKER[list(_ramp[1:])] = _ramp[:-1]


@dataclass
class _Source:
    place: str
    name: str
    options: list[str]
    base: str | None
    rows: list[list[int]] = field(default_factory=list)


@cache
def our_drawings() -> dict[str, Drawing]:
    return read_drawings(SOURCE)


def drawing(name: str) -> Drawing:
    return our_drawings()[name]


def coloured(colours: Drawing) -> Picture:
    """A drawing in the palette's own colours."""
    return _RGBA[colours]


def recoloured(colours: Drawing, old: tuple[int, ...], new: tuple[int, ...]) -> Drawing:
    """A copy of a drawing with each of some colours changed to its like in another ramp."""
    change = np.arange(len(COLOURS), dtype=np.uint8)
    change[list(old)] = new
    return change[colours]


def read_drawings(folder: Path) -> dict[str, Drawing]:
    """Every drawing in a folder, finished. A mistake raises a `GameError` with its line."""
    drawings: dict[str, Drawing] = {}
    for path in sorted(folder.glob("*.txt")):
        for source in _sources(path):
            if source.name in drawings:
                raise GameError(f"{source.place}: there is already a drawing '{source.name}'.")
            drawings[source.name] = _finished(source, drawings)
    return drawings


def _sources(path: Path) -> Iterator[_Source]:
    source = None
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        place, line = f"{path.name}:{number}", line.strip()
        if not line or line.startswith(";"):
            continue
        if heading := _HEADING.fullmatch(line):
            if source:
                yield source
            source = _Source(place, heading["name"], heading["options"].split(), heading["base"])
            if strange := sorted(set(source.options) - set(_OPTIONS)):
                raise GameError(f"{place}: '{strange[0]}' is not one of {', '.join(_OPTIONS)}.")
        elif source is None:
            raise GameError(f"{place}: a drawing starts with its [name].")
        elif strange := sorted(set(line) - set(SYMBOLS)):
            raise GameError(f"{place}: '{strange[0]}' is no colour of the palette.")
        elif source.rows and len(line) != len(source.rows[0]):
            raise GameError(f"{place}: this row is {len(line)} wide, not {len(source.rows[0])}.")
        else:
            source.rows.append([SYMBOLS.index(symbol) for symbol in line])
    if source:
        yield source


def _finished(source: _Source, earlier: dict[str, Drawing]) -> Drawing:
    if not source.rows:
        raise GameError(f"{source.place}: '{source.name}' has no rows.")
    colours = np.array(source.rows, np.uint8)
    if "mirror" in source.options:
        colours = np.hstack([colours, colours[:, ::-1]])
    if "shaded" in source.options:
        colours = _shaded(colours)
    margin = 0 if "bare" in source.options else 1
    if "free" in source.options:
        colours = np.pad(colours, margin)
    else:
        colours = _on_tile(source, colours, margin)
    if margin:
        colours = _outlined(colours)
    if source.base is None:
        return colours
    if source.base not in earlier or earlier[source.base].shape != colours.shape:
        raise GameError(f"{source.place}: no earlier drawing '{source.base}' is of this size.")
    return np.where(colours == CLEAR, earlier[source.base], colours)


def _shaded(colours: Drawing) -> Drawing:
    """Lit from the left: the right third of each row is one step down its ramp."""
    solid = colours != CLEAR
    behind = solid.cumsum(axis=1) > solid.sum(axis=1, keepdims=True) * 0.72
    return np.where(behind, _DARKER[colours], colours)


def _on_tile(source: _Source, colours: Drawing, margin: int) -> Drawing:
    spare_y, spare_x = (TILE - side for side in colours.shape)
    if min(spare_y, spare_x) < 0:
        raise GameError(f"{source.place}: '{source.name}' is larger than a tile. Mark it 'free'.")
    below = min(margin, spare_y // 2) if "stands" in source.options else spare_y // 2
    return np.pad(colours, ((spare_y - below, below), (spare_x // 2, spare_x - spare_x // 2)))


def _outlined(colours: Drawing) -> Drawing:
    solid = np.pad(colours != CLEAR, 1)
    beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    return np.where(beside & (colours == CLEAR), np.uint8(INK), colours)

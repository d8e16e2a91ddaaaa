"""Reads the drawings in `assets/tilesets/source/`. Their format is in docs/art.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from roguelike.content.palette import (
    CLEAR,
    COLOURS,
    SYMBOLS,
    TILE,
    Drawing,
    mirrored,
    on_tile,
    outlined,
    shaded,
)
from roguelike.errors import GameError

SOURCE = Path(__file__).resolve().parents[2] / "assets" / "tilesets" / "source"

Picture = NDArray[np.uint8]
"""Pixels as `[y, x, RGBA]`."""
Box = tuple[int, int, int, int]
"""`(x, y, width, height)` in pixels."""

_HEADING = re.compile(r"\[(?P<name>[^]]+)\](?P<options>.*?)(?: on (?P<base>.+))?")
_OPTIONS = ("bare", "mirror", "shaded", "stands", "free")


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


@cache
def names_in(file: str) -> frozenset[str]:
    return frozenset(source.name for source in _sources(SOURCE / file))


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
        colours = mirrored(colours)
    if "shaded" in source.options:
        colours = shaded(colours)
    margin = 0 if "bare" in source.options else 1
    if "free" in source.options:
        colours = np.pad(colours, margin)
    elif max(colours.shape) > TILE:
        raise GameError(f"{source.place}: '{source.name}' is larger than a tile. Mark it 'free'.")
    else:
        colours = on_tile(colours, margin if "stands" in source.options else TILE)
    if margin:
        colours = outlined(colours)
    if source.base is None:
        return colours
    if source.base not in earlier or earlier[source.base].shape != colours.shape:
        raise GameError(f"{source.place}: no earlier drawing '{source.base}' is of this size.")
    return np.where(colours == CLEAR, earlier[source.base], colours)

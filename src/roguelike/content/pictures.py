"""A map's own pictures.

The `picture` of an entry that uses one holds the whole drawing, much as a `data:` URL does:
`moth|.hh./hwwh`. So the drawing goes wherever the entry does, into saves, replays and previews.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from roguelike.content.entries import Fault, Name
from roguelike.content.palette import SYMBOLS, TILE, Drawing, mirrored, shaded
from roguelike.shipped import shipped
from roguelike.text.prose import quoted

MOST_PIXELS = 32
_COLOURS = {symbol: colour for colour, symbol in enumerate(SYMBOLS)}


class PictureEntry(Struct, frozen=True):
    name: Name
    rows: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_PIXELS)]
    mirror: bool = False
    shaded: bool = False

    def spelled_out(self) -> str:
        colours = _drawing(self.rows)
        colours = mirrored(colours) if self.mirror else colours
        colours = shaded(colours) if self.shaded else colours
        rows = ("".join(SYMBOLS[colour] for colour in row) for row in colours.tolist())
        return f"{self.name}|{'/'.join(rows)}"


def picture_faults(picture: PictureEntry) -> Iterator[Fault]:
    rows = picture.rows
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count)
    most = MOST_PIXELS // 2 if picture.mirror else MOST_PIXELS
    if not 1 <= usual <= most:
        yield Fault(("rows",), f"a row must be 1 to {most} pixels wide, not {usual}")
        return
    for index, row in enumerate(rows):
        if strange := next((symbol for symbol in row if symbol not in _COLOURS), None):
            advice = f'The colours are {"".join(SYMBOLS[1:])}, and "." is clear.'
            yield Fault(("rows", index), f"{quoted(strange)} is no colour of the palette", advice)
        elif len(row) != usual:
            cause = f"this row is {len(row)} pixels wide, and the others {usual}"
            yield Fault(("rows", index), cause, 'Give all rows one width. A "." is a clear pixel.')


@cache
def our_picture_sizes() -> dict[str, tuple[int, int]]:
    index = json.loads(shipped("assets", "tilesets", "pixel", "tiles.json").read_bytes())
    return {name: (width, height) for name, (_, _, width, height) in index.items()}


def borrowed(name: str) -> str:
    """One of our pictures for an entry. A picture that is not tile-sized is marked for fitting."""
    return name if our_picture_sizes()[name] == (TILE, TILE) else f"{name}|"


def drawing_in(picture: str) -> Drawing | None:
    """The drawing that a picture spells out, or `None` if it has none or a damaged one."""
    name, _, spelled = picture.partition("|")
    entry = PictureEntry(name, tuple(spelled.split("/")))
    is_sound = len(entry.rows) <= MOST_PIXELS and not any(picture_faults(entry))
    return _drawing(entry.rows) if is_sound else None


def _drawing(rows: Sequence[str]) -> Drawing:
    return np.array([[_COLOURS[symbol] for symbol in row] for row in rows], np.uint8)

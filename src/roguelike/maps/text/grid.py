"""Reads a grid, of a spreadsheet's cells or of boxes, in which rooms side by side are joined."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from roguelike.grid.directions import Cell
from roguelike.grid.layout import LONGEST_SIDE, SYMBOLS, Kind, doors_between_neighbours
from roguelike.maps.draft import KIND_WORDS, UNKNOWN, Meaning, kind_word, kinds_of, too_large
from roguelike.maps.problems import Findings, Place, UnreadableError
from roguelike.maps.text.picture import Picture
from roguelike.maps.text.symbols import Symbols
from roguelike.text.prose import listed, misspelled, quoted

MOST_CELLS = 2 * LONGEST_SIDE
"""In one row, with the rock around the rooms."""
MOST_IN_ALL = 100_000
"""In a whole grid, not counting blank ones."""
UNMARKED = SYMBOLS[Kind.EXIT]
"""A grid of nothing but this says only where the rooms are."""

_ROCK_WORDS = ("wall", "rock")
_LONGEST_WORD = 30


class Row(NamedTuple):
    """The cells of one row that are not blank, by column."""

    cells: dict[int, str]
    place: Callable[[int], Place]

    @property
    def start(self) -> Place:
        return self.place(min(self.cells))


def require_few(cells: int, place: Callable[[int], Place]) -> None:
    """Takes the count of cells so far, and the way to a place in the row that was read last."""
    if cells > MOST_IN_ALL:
        raise too_large(f"the grid has more than {MOST_IN_ALL} cells", place(0))


def is_cell(text: str) -> bool:
    """Whether it is one symbol, rock, or the name of a kind of room."""
    return len(text) == 1 or _is_rock(text) or _word(text) in KIND_WORDS


def meant_kind(text: str) -> str | None:
    return misspelled(_word(text), KIND_WORDS)


def is_unmarked(rows: list[Row]) -> bool:
    typed = {text.upper() for row in rows for text in row.cells.values() if not _is_rock(text)}
    return typed == {UNMARKED}


def read_grid(rows: list[Row], symbols: Symbols, found: Findings) -> Picture:
    """The grid's rooms. The rock around them adds nothing to its size."""
    filled = [{x: text for x, text in row.cells.items() if not _is_rock(text)} for row in rows]
    ys = [y for y, cells in enumerate(filled) if cells]
    if not ys:
        return Picture.of_characters({}, np.zeros((0, 0), np.uint8), {})
    top, left = ys[0], min(min(filled[y]) for y in ys)
    width, height = max(max(filled[y]) for y in ys) - left + 1, ys[-1] - top + 1
    _refuse_headings(rows[top], symbols)
    if max(width, height) > LONGEST_SIDE:
        raise too_large(f"the grid is {width} x {height} rooms", rows[top].start)

    def place(cell: Cell) -> Place:
        return rows[cell[1] + top].place(cell[0] + left)

    texts = {(x - left, y - top): text for y in ys for x, text in filled[y].items()}
    first: dict[str, Cell] = {}
    for cell, text in texts.items():
        first.setdefault(text, cell)
    _refuse_doors(first, place)
    meanings = symbols.table({text for text in first if len(text) == 1})
    for text, cell in first.items():
        if text not in meanings:
            meanings[text] = _meaning(text, symbols, place, cell, found)
    rooms = {cell: meanings[text] for cell, text in texts.items()}
    return Picture(rooms, doors_between_neighbours(kinds_of(rooms, height, width)), place, first)


@lru_cache(maxsize=256)
def _word(text: str) -> str:
    return kind_word(text) if len(text) <= _LONGEST_WORD else ""


def _is_rock(text: str) -> bool:
    return not text.strip("#") or (len(text) > 1 and _word(text) in _ROCK_WORDS)


def _meaning(
    text: str, symbols: Symbols, place: Callable[[Cell], Place], cell: Cell, found: Findings
) -> Meaning:
    if room := KIND_WORDS.get(_word(text)):
        return room
    if len(text) == 1:
        return symbols.unknown(text, place(cell), cell, found)
    meant = meant_kind(text)
    advice = f"A cell holds one symbol, or {listed(KIND_WORDS, 'or')}. Begin a note with #."
    cause = f"unknown kind of room {quoted(text)}"
    found.error(place(cell), cause, f'Did you mean "{meant}"?' if meant else advice, cell)
    return UNKNOWN


def _refuse_headings(row: Row, symbols: Symbols) -> None:
    """A first row of A, B, C or 1, 2, 3 that the legend does not explain."""
    texts = list(row.cells.values())
    if len(texts) < 3 or texts[0] not in "Aa01" or any(len(text) > 1 for text in texts[:9]):
        return
    counts_up = all(ord(after) == ord(text) + 1 for text, after in pairwise(texts[:9]))
    if counts_up and not symbols.table({texts[0], texts[2]}):
        raise UnreadableError(
            "this row looks like column headings, but each cell of a grid is a room",
            "Delete the headings of the columns and of the rows. A row of rooms is @,M,!,B.",
            row.start,
        )


def _refuse_doors(first: dict[str, Cell], place: Callable[[Cell], Place]) -> None:
    if door := next((text for text in first if not text.strip("-|")), None):
        raise UnreadableError(
            f"a grid has no doors, so {quoted(door)} could be a way through or a wall",
            "Rooms side by side are joined, as in @,M,!,B. For rock, leave a cell blank or put #.",
            place(first[door]),
        )

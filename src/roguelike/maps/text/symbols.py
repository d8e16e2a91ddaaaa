"""What the readers of all styles of diagram share: the meaning of symbols, and their result."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from roguelike.grid.directions import Cell
from roguelike.grid.layout import SYMBOLS, Grid, Kind
from roguelike.maps.draft import STAIR_DOWN, STAIR_UP, START, UNKNOWN, RoomSpec
from roguelike.maps.floors import Plan
from roguelike.maps.problems import FilePlace, ProblemLog
from roguelike.maps.text.lines import Line
from roguelike.text.prose import quoted

START_SYMBOL = "@"
STAIRS = {">": STAIR_DOWN, "<": STAIR_UP}
STANDARD = {START_SYMBOL: START, **STAIRS} | {
    symbol.lower(): RoomSpec(kind) for kind, symbol in SYMBOLS.items()
}
ORIGINAL_START = "P"
ORIGINAL = {
    ORIGINAL_START: START,
    "x": RoomSpec(Kind.EMPTY),
    "E": RoomSpec(Kind.EMPTY),
    "k": RoomSpec(Kind.SMALL_KEY),
    "K": RoomSpec(Kind.BOSS_KEY),
    "m": RoomSpec(Kind.MAP),
} | {letter: STANDARD[letter.lower()] for letter in "MTOSLB><"}
"""The letters of the original Dungeon Keep program, in which case matters."""

_ALL = " ".join([START_SYMBOL, *SYMBOLS.values(), *STAIRS])

TAKEN = {
    "-|": "a door",
    "#": "a wall or a comment",
    "=:": "a part of a legend line",
    "\"'「」『』": "a quote",
    ",;": "the separator of a spreadsheet's cells",
    "[]": "the side of a box",
}
"""The characters that cannot be symbols, and what they mean."""


def is_symbol(text: str) -> bool:
    """Whether a legend may give this a meaning: one visible character that has no other."""
    is_visible = len(text) == 1 and unicodedata.category(text)[0] in "LNPS" and text != "\ufffd"
    return is_visible and not any(text in taken for taken in TAKEN)


def as_dots(symbols: Iterable[str]) -> dict[int, str]:
    """A table for `str.translate` that turns a legend's own signs, such as `$`, into empty rooms.

    The patterns that recognise a row of rooms know only letters, digits and the built-in signs.
    """
    own = (each for each in symbols if not each.isalnum() and each not in STANDARD)
    return {ord(each): "." for each in own if is_symbol(each)}


@dataclass(frozen=True, slots=True)
class Symbols:
    """The symbols of one map: the built-in ones, which its legend can override."""

    legend: dict[str, RoomSpec]
    """By each symbol as the legend spells it."""
    original: bool = False
    """Whether the map uses the letters of the original Dungeon Keep program."""

    def table(self, drawn: set[str]) -> dict[str, RoomSpec]:
        """The meaning of each of those characters that has one."""
        meanings = {symbol: self._meaning(symbol) for symbol in drawn}
        return {symbol: meaning for symbol, meaning in meanings.items() if meaning}

    def report_unknown(
        self, symbol: str, place: FilePlace, cell: Cell, log: ProblemLog
    ) -> RoomSpec:
        """Reports an unknown symbol, and returns a placeholder room for it."""
        if self.original:
            advice = f"A plan that starts at P uses {' '.join(ORIGINAL)}, and case matters."
        elif symbol.isalnum():
            advice = f'Use one of {_ALL}, or add a legend line such as "{symbol} = monster".'
        elif symbol == "…":
            advice = "A word processor has joined three dots into one character. Type them again."
        else:
            advice = f"Rooms are {_ALL}. In a drawing, doors are - and |."
            if is_symbol(symbol):
                advice += f' For a room of your own, add a legend line: "{symbol} = monster".'
        log.error(place, f"unknown symbol {quoted(symbol)}", advice, cell)
        return UNKNOWN

    def _meaning(self, symbol: str) -> RoomSpec | None:
        if symbol in self.legend:
            return self.legend[symbol]
        if self.original and symbol in ORIGINAL:
            return ORIGINAL[symbol]
        built_in = None if self.original else STANDARD.get(symbol.lower())
        return self.legend.get(symbol.swapcase(), built_in)


@dataclass(frozen=True, slots=True)
class Diagram(Plan):
    """A plan that is drawn with symbols."""

    first: dict[str, Cell]
    """Where each symbol is first drawn."""

    @classmethod
    def empty(cls) -> Self:
        return cls.of_characters({}, np.zeros((0, 0), np.uint8), {})

    @classmethod
    def of_characters(
        cls, rooms: dict[Cell, RoomSpec], doors: Grid, spots: dict[Cell, tuple[Line, int]]
    ) -> Self:
        """A diagram whose rooms are single characters, each at an index of a line."""
        first: dict[str, Cell] = {}
        for cell, (line, index) in spots.items():
            first.setdefault(line.text[index], cell)
        return cls(rooms, doors, lambda cell: spots[cell][0].at(spots[cell][1]), first)

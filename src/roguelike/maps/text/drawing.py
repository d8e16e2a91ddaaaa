"""Reads a door drawing: rooms in rows and columns, joined by `-` and `|`."""

import re
from bisect import bisect_left
from itertools import islice, pairwise

import numpy as np

from roguelike.grid.directions import EAST, NORTH, SOUTH, WEST, Cell, Direction
from roguelike.grid.layout import LONGEST_SIDE
from roguelike.maps.draft import UNKNOWN, too_large
from roguelike.maps.problems import Findings, Place
from roguelike.maps.text.lines import Line
from roguelike.maps.text.picture import Picture
from roguelike.maps.text.symbols import Symbols

_ROOM = re.compile(r"[^ |-]")
_TOUCHING = re.compile(r"[\w@.!?]{2,}")
_BAR = re.compile(r"\|")
_DASHES = re.compile(r"-[ -]*+")


class Drawing:
    """One reading of a drawing, from the top line down."""

    def __init__(self, lines: list[Line], tab: int = 8) -> None:
        self.tab = tab
        self.bad_rooms = Findings()
        self.loose_ends = Findings()
        """The doors at the end of a row that lead to nothing."""
        self.loose_bars = Findings()
        """The same for doors between rows."""
        self.skips: dict[tuple[str, int], tuple[Place, Cell]] = {}
        """The first door to jump over each column or row."""
        # Tall doors repeat a line of bars, which says nothing new.
        self.lines = lines[:1] + [
            line for above, line in pairwise(lines) if line.text != above.text or _has_room(line)
        ]
        self.texts = [line.text.expandtabs(tab) for line in self.lines]
        self.columns = self._room_columns()
        self.xs = {column: x for x, column in enumerate(sorted(set().union(*self.columns)))}
        self.doors: dict[Cell, int] = {}
        self.above: dict[int, Cell] = {}
        """By column, the room that a bar on the next line would start from."""
        self.hanging: dict[int, Line] = {}
        """By column, the line of a bar that has not met its lower room yet."""

    @property
    def in_line(self) -> bool:
        """Whether every door joins two rooms that lie side by side."""
        return not (self.loose_ends.problems or self.loose_bars.problems or self.skips)

    def read(self, symbols: Symbols) -> Picture:
        table = symbols.table(set("".join(line.text for line in self.lines)))
        rooms, spots, y = {}, {}, 0
        for line, text, columns in zip(self.lines, self.texts, self.columns, strict=True):
            row = {column: (self.xs[column], y) for column in columns}
            touching = self._touching(line, text, row)
            for (column, cell), index in zip(row.items(), self._indexes(line, row), strict=True):
                symbol = text[column]
                spots[cell] = line, index
                if symbol not in table and column not in touching:
                    table[symbol] = symbols.unknown(symbol, line.at(index), cell, self.bad_rooms)
                rooms[cell] = UNKNOWN if column in touching else table[symbol]
            self._join_across(line, text, row)
            self._join_down(line, text, row)
            y += bool(row)
        for column in list(self.hanging):
            self._leads_nowhere(column)
        doors = np.zeros((y, len(self.xs)), np.uint8)
        for (x, y), bits in self.doors.items():
            doors[y, x] = bits
        return Picture.of_characters(rooms, doors, spots)

    def _touching(self, line: Line, text: str, row: dict[int, Cell]) -> set[int]:
        """Reports the first rooms of a row that touch, and gives the columns of all that do."""
        runs = [range(*run.span()) for run in _TOUCHING.finditer(text)]
        if runs:
            self.bad_rooms.error(
                self._at(line, runs[0][1]),
                "these rooms touch, with neither a door nor a gap between them",
                "A room is one character. Put - between two for a door, or a space for none.",
                row[runs[0][1]],
            )
        return set().union(*runs)

    def _room_columns(self) -> list[list[int]]:
        every, seen, rows = [], set(), 0
        for line, text in zip(self.lines, self.texts, strict=True):
            columns = [room.start() for room in islice(_ROOM.finditer(text), LONGEST_SIDE + 1)]
            every.append(columns)
            seen.update(columns)
            rows += bool(columns)
            if max(rows, len(seen)) > LONGEST_SIDE:
                what = "rows" if rows > LONGEST_SIDE else "columns"
                raise too_large(f"the map has too many {what}", self._at(line, columns[-1]))
        return every

    def _join_across(self, line: Line, text: str, row: dict[int, Cell]) -> None:
        columns = list(row)
        for dashes in _DASHES.finditer(text):
            right = row.get(dashes.end())
            before = bisect_left(columns, dashes.start())
            left = row[columns[before - 1]] if before else None
            if left and "|" in text[columns[before - 1] : dashes.start()]:
                left = None
            if left and right and right[0] - left[0] == 1:
                self._open(left, EAST, right, WEST)
                continue
            place = self._at(line, dashes.start())
            if left and right:
                self.skips.setdefault(("column", left[0]), (place, left))
            else:
                advice = f"Put a room to its {'right' if left else 'left'}, or delete the door."
                self.loose_ends.error(place, "this door leads to nothing", advice, left or right)

    def _join_down(self, line: Line, text: str, row: dict[int, Cell]) -> None:
        bars = {bar.start() for bar in islice(_BAR.finditer(text), 2 * LONGEST_SIDE)}
        for column in [column for column in self.hanging if column not in bars]:
            upper, lower = self.above.get(column), row.get(column)
            if not (upper and lower):
                self._leads_nowhere(column, lower)
            elif lower[1] - upper[1] == 1:
                del self.hanging[column]
                self._open(upper, SOUTH, lower, NORTH)
            else:
                place = self._at(self.hanging.pop(column), column)
                self.skips.setdefault(("row", upper[1]), (place, upper))
        for column in sorted(bars):
            self.hanging.setdefault(column, line)
        self.above = {column: cell for column, cell in self.above.items() if column in bars} | row

    def _leads_nowhere(self, column: int, lower: Cell | None = None) -> None:
        upper = self.above.get(column)
        self.loose_bars.error(
            self._at(self.hanging.pop(column), column),
            "this door leads to nothing",
            f"Put a room straight {'below' if upper else 'above'} it, or delete the door.",
            upper or lower,
        )

    def _open(self, one: Cell, there: Direction, other: Cell, back: Direction) -> None:
        self.doors[one] = self.doors.get(one, 0) | there.bit
        self.doors[other] = self.doors.get(other, 0) | back.bit

    def _indexes(self, line: Line, row: dict[int, Cell]) -> list[int]:
        """Where a row's rooms stand in the line as typed, with its tabs."""
        if "\t" not in line.text:
            return list(row)
        return [room.start() for room in re.finditer(r"[^\t |-]", line.text)]

    def _at(self, line: Line, column: int) -> Place:
        if "\t" not in line.text:
            return line.at(column)
        ends = range(1, len(line.text) + 1)
        return line.at(
            bisect_left(ends, column + 1, key=lambda end: len(line.text[:end].expandtabs(self.tab)))
        )


def _has_room(line: Line) -> bool:
    return bool(line.text.strip(" \t|-"))

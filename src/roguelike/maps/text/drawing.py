"""Reads a drawing: rooms in rows and columns, joined by `-` and `|`.

Every text column that holds a room becomes a column of the map, and every line that holds one
becomes a row, so doors may have any length. Two things make this harder:

- Editors disagree on the width of a tab, so the usual widths are tried until the doors line up.
- One typo can put many doors out of line. If a change to one line repairs them all, only that typo
  is reported.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from roguelike.grid.directions import EAST, NORTH, SOUTH, WEST, Cell, Direction
from roguelike.grid.layout import LONGEST_SIDE
from roguelike.maps.draft import UNKNOWN, too_large
from roguelike.maps.problems import FilePlace, ProblemLog, UnreadableError
from roguelike.maps.text.lines import Line
from roguelike.maps.text.symbols import Diagram, Symbols, as_dots
from roguelike.text.prose import counted

_ROOM = re.compile(r"[^\t |-]")
_TOUCHING = re.compile(r"[\w@.!?<>]{2,}")
_BAR = re.compile(r"\|")
_DASHES = re.compile(r"-[ -]*+")

_TAB_WIDTHS = (8, 4), (2, 3)
"""The widths of Notepad and most editors are tried first, the others only if neither fits."""
_LONGEST_LINE = 5000
_USE_SPACES = "Replace the tabs with spaces."

_LINE_UP = "Line the rooms up, or put a room such as . where the door crosses."
_LONGEST_SHIFT = 8
"""A typo repair moves a line by at most this many columns."""
_REPAIR_BUDGET = 100_000
"""How many characters may be read again while searching for a typo repair."""


def read_drawing(lines: list[Line], symbols: Symbols, lost: set[int], log: ProblemLog) -> Diagram:
    """A drawing's rooms and doors. `lost` has the numbers of lines that were left out of it."""
    drawing = _best_reading(lines, symbols, log)
    _report_faults(drawing, symbols, lost, log)
    return drawing.diagram


class _Drawing:
    """One pass over a drawing, from the top line down, with one width of tab."""

    def __init__(self, lines: list[Line], symbols: Symbols, tab: int = 8) -> None:
        self.tab = tab
        self.bad_rooms = ProblemLog()
        self.loose_ends = ProblemLog()
        """The doors at the end of a row that lead to nothing."""
        self.loose_bars = ProblemLog()
        """The doors between rows that lead to nothing."""
        self.skips: dict[tuple[str, int], tuple[FilePlace, Cell]] = {}
        """The first door to jump over each column or row."""
        # Tall doors repeat a line of bars, which says nothing new.
        self.lines = lines[:1] + [
            line for up, line in pairwise(lines) if line.text != up.text or _ROOM.search(line.text)
        ]
        self.texts = [line.text.expandtabs(tab) for line in self.lines]
        self.columns = self._room_columns()
        self.xs = {column: x for x, column in enumerate(sorted(set().union(*self.columns)))}
        self.doors: dict[Cell, int] = {}
        self.above: dict[int, Cell] = {}
        """By column, the room that a bar on the next line would start from."""
        self.hanging: dict[int, Line] = {}
        """By column, the line of a bar that has not met its lower room yet."""
        self.diagram = self._read(symbols)

    @property
    def in_line(self) -> bool:
        """Whether every door joins two rooms that lie side by side."""
        return not (self.loose_ends.problems or self.loose_bars.problems or self.skips)

    def _read(self, symbols: Symbols) -> Diagram:
        table = symbols.table(set("".join(line.text for line in self.lines)))
        rooms, spots, y, dots = {}, {}, 0, as_dots(symbols.legend)
        for line, text, columns in zip(self.lines, self.texts, self.columns, strict=True):
            row = {column: (self.xs[column], y) for column in columns}
            touching = self._touching(line, text.translate(dots), row)
            for (column, cell), index in zip(row.items(), self._indexes(line, row), strict=True):
                symbol = text[column]
                spots[cell] = line, index
                if symbol not in table and column not in touching:
                    table[symbol] = symbols.report_unknown(
                        symbol, line.at(index), cell, self.bad_rooms
                    )
                rooms[cell] = UNKNOWN if column in touching else table[symbol]
            self._join_across(line, text, row)
            self._join_down(line, text, row)
            if row:
                y += 1
        for column in list(self.hanging):
            self._leads_nowhere(column)
        doors = np.zeros((y, len(self.xs)), np.uint8)
        for (x, y), bits in self.doors.items():
            doors[y, x] = bits
        return Diagram.of_characters(rooms, doors, spots)

    def _touching(self, line: Line, text: str, row: dict[int, Cell]) -> set[int]:
        """Reports the first rooms in a row that touch. Returns the columns of all that do."""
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
        """For each line, the text columns that hold a room."""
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
        return [room.start() for room in _ROOM.finditer(line.text)]

    def _at(self, line: Line, column: int) -> FilePlace:
        if "\t" not in line.text:
            return line.at(column)
        ends = range(1, len(line.text) + 1)
        return line.at(
            bisect_left(ends, column + 1, key=lambda end: len(line.text[:end].expandtabs(self.tab)))
        )


# Choosing the width of a tab


def _best_reading(lines: list[Line], symbols: Symbols, log: ProblemLog) -> _Drawing:
    """Reads the drawing with the width of tab that makes its doors line up."""
    tabbed = next((line for line in lines if "\t" in line.text), None)
    if tabbed is None:
        return _Drawing(lines, symbols)
    tab = tabbed.at(tabbed.text.index("\t"))
    if any(len(line.text) > _LONGEST_LINE for line in lines):
        raise UnreadableError(
            "the drawing has tabs, and lines too long to try them", _USE_SPACES, tab
        )
    for widths in _TAB_WIDTHS:
        fitting = [each for width in widths if (each := _if_in_line(lines, symbols, width))]
        if fitting:
            _require_one_map(fitting[0], fitting[-1], tab)
            return fitting[0]
    log.warn(tab, "tabs may have put the columns out of line", _USE_SPACES)
    return _Drawing(lines, symbols)


def _if_in_line(lines: list[Line], symbols: Symbols, tab: int = 8) -> _Drawing | None:
    try:
        drawing = _Drawing(lines, symbols, tab)
    except UnreadableError:
        return None
    return drawing if drawing.in_line else None


def _require_one_map(one: _Drawing, other: _Drawing, tab: FilePlace) -> None:
    same_doors = np.array_equal(one.diagram.doors, other.diagram.doors)
    if not same_doors or one.diagram.rooms != other.diagram.rooms:
        raise UnreadableError(
            f"the drawing is one map if a tab is {one.tab} columns wide, "
            f"and another if it is {other.tab}",
            _USE_SPACES,
            tab,
        )


# Typo repair


class _TypoRepair(NamedTuple):
    """A corrected `text` for one line, with the error to report at the index `at`."""

    line: Line
    at: int
    text: str
    message: str
    suggestion: str


def _report_faults(drawing: _Drawing, symbols: Symbols, lost: set[int], log: ProblemLog) -> None:
    """Reports the typo behind a drawing's faults if there is one, or else each fault.

    `lost` has the numbers of lines that were dropped. Loose doors beside them are not reported.
    """
    ends, bars = drawing.loose_ends.problems, drawing.loose_bars.problems
    log.extend(drawing.bad_rooms)
    spoiled = lost | {problem.line for problem in drawing.bad_rooms.problems}
    faults = len(ends) + len(bars) + len(drawing.skips)
    if faults > 1 and not spoiled and (repair := _find_typo_repair(drawing, symbols)):
        log.error(repair.line.at(repair.at), repair.message, repair.suggestion)
        return
    log.extend(drawing.loose_ends)
    for problem in bars:
        if spoiled.isdisjoint((problem.line - 1, problem.line, problem.line + 1)):
            log.add(problem)
    if not (spoiled or bars):
        for (what, _), (place, cell) in drawing.skips.items():
            log.error(place, f"this door skips a {what} of rooms", _LINE_UP, cell)


def _find_typo_repair(drawing: _Drawing, symbols: Symbols) -> _TypoRepair | None:
    """A change to one line that puts every door right."""
    size = sum(map(len, drawing.texts))
    if any("\t" in line.text for line in drawing.lines):
        return None
    for repair in islice(_typo_repairs(drawing), _REPAIR_BUDGET // size):
        mended = repair.line._replace(text=repair.text)
        lines = [mended if line is repair.line else line for line in drawing.lines]
        if (trial := _if_in_line(lines, symbols)) and not trial.bad_rooms.problems:
            return repair
    return None


def _typo_repairs(drawing: _Drawing) -> Iterator[_TypoRepair]:
    """Repairs to try, the likeliest first, around the first door that leads to nothing."""
    loose = drawing.loose_bars.problems or drawing.loose_ends.problems
    if not loose:
        return
    lines = drawing.lines
    at = min(range(len(lines)), key=lambda each: abs(lines[each].number - loose[0].line))
    suspects = [lines[each] for each in (at, at - 1, at + 1) if 0 <= each < len(lines)]
    for steps in range(1, _LONGEST_SHIFT + 1):
        for line in suspects:
            yield from _shifts(line, line.indent, steps)
        if steps <= 2:
            for line in suspects:
                for mark in re.finditer(r"(?<=[ -])[^ -]", line.text[line.indent :]):
                    yield from _shifts(line, line.indent + mark.start(), steps)
        if steps == 1:
            for line in suspects:
                yield from _missing_rooms(line, loose[0].column - 1)


def _shifts(line: Line, index: int, steps: int) -> Iterator[_TypoRepair]:
    """Repairs that move the line from `index` on, by resizing the door or the gap before it."""
    head, tail = line.text[:index], line.text[index:]
    filler = ("-" if head.endswith("-") else " ") * steps
    what = "this line" if index == line.indent else "from here on, this line"
    cause = f"{what} stands {counted(steps, 'column')} too far"
    advice = "Move it, so that each | meets a room above and below."
    if head.endswith(filler):
        yield _TypoRepair(line, index, head[:-steps] + tail, f"{cause} right", advice)
    yield _TypoRepair(line, index, head + filler + tail, f"{cause} left", advice)


def _missing_rooms(line: Line, index: int) -> Iterator[_TypoRepair]:
    text = line.text.ljust(index + 1)
    advice = "Put a room here, such as . for an empty one."
    if text[index] in " -|":
        for rest in (text[index + 1 :], text[index:]):
            cause = "a room is missing where these doors meet"
            yield _TypoRepair(line, index, f"{text[:index]}.{rest}", cause, advice)

"""Reports a drawing's faults by their causes, as one slip can put many doors out of line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from roguelike.maps.problems import Findings, UnreadableError
from roguelike.maps.text.drawing import Drawing
from roguelike.maps.text.lines import Line
from roguelike.maps.text.symbols import Symbols
from roguelike.text.prose import counted

_LINE_UP = "Line the rooms up, or put a room such as . where the door crosses."
_FARTHEST = 8
_BUDGET = 100_000
"""So many characters may be read again in the search for a cause."""


class _Repair(NamedTuple):
    line: Line
    at: int
    text: str
    message: str
    suggestion: str


def report_faults(drawing: Drawing, symbols: Symbols, lost: set[int], found: Findings) -> None:
    """`lost` has the numbers of lines that were no drawing, and that have been reported."""
    ends, bars = drawing.loose_ends.problems, drawing.loose_bars.problems
    found.take(drawing.bad_rooms)
    spoiled = lost | {problem.line for problem in drawing.bad_rooms.problems}
    faults = len(ends) + len(bars) + len(drawing.skips)
    if faults > 1 and not spoiled and (repair := _one_repair(drawing, symbols)):
        found.error(repair.line.at(repair.at), repair.message, repair.suggestion)
        return
    found.take(drawing.loose_ends)
    for problem in bars:
        if spoiled.isdisjoint((problem.line - 1, problem.line, problem.line + 1)):
            found.add(problem)
    if not (spoiled or bars):
        for (what, _), (place, cell) in drawing.skips.items():
            found.error(place, f"this door skips a {what} of rooms", _LINE_UP, cell)


def _one_repair(drawing: Drawing, symbols: Symbols) -> _Repair | None:
    """A change to one line that puts every door right."""
    size = sum(map(len, drawing.texts))
    if any("\t" in line.text for line in drawing.lines):
        return None
    for _, repair in zip(range(_BUDGET // size), _repairs(drawing), strict=False):
        mended = repair.line._replace(text=repair.text)
        try:
            trial = Drawing([mended if line is repair.line else line for line in drawing.lines])
            trial.read(symbols)
        except UnreadableError:
            continue
        if trial.in_line and not trial.bad_rooms.problems:
            return repair
    return None


def _repairs(drawing: Drawing) -> Iterator[_Repair]:
    """The likeliest first, for the lines at and around the first door that leads to nothing."""
    loose = drawing.loose_bars.problems or drawing.loose_ends.problems
    if not loose:
        return
    at = min(
        range(len(drawing.lines)), key=lambda each: abs(drawing.lines[each].number - loose[0].line)
    )
    suspects = [
        drawing.lines[each] for each in (at, at - 1, at + 1) if 0 <= each < len(drawing.lines)
    ]
    for steps in range(1, _FARTHEST + 1):
        for line in suspects:
            yield from _shifts(line, line.indent, steps)
        for line in suspects if steps <= 2 else ():
            for mark in re.finditer(r"(?<=[ -])[^ -]", line.text[line.indent :]):
                yield from _shifts(line, line.indent + mark.start(), steps)
        for line in suspects if steps == 1 else ():
            yield from _missing_rooms(line, loose[0].column - 1)


def _shifts(line: Line, index: int, steps: int) -> Iterator[_Repair]:
    """The line from `index` on, moved by stretching or shrinking the door or the gap before it."""
    head, tail = line.text[:index], line.text[index:]
    filler = ("-" if head.endswith("-") else " ") * steps
    what = "this line" if index == line.indent else "from here on, this line"
    cause = f"{what} stands {counted(steps, 'column')} too far"
    advice = "Move it, so that each | meets a room above and below."
    if head.endswith(filler):
        yield _Repair(line, index, head[:-steps] + tail, f"{cause} right", advice)
    yield _Repair(line, index, head + filler + tail, f"{cause} left", advice)


def _missing_rooms(line: Line, index: int) -> Iterator[_Repair]:
    text = line.text.ljust(index + 1)
    advice = "Put a room here, such as . for an empty one."
    if text[index] in " -|":
        for rest in (text[index + 1 :], text[index:]):
            cause = "a room is missing where these doors meet"
            yield _Repair(line, index, f"{text[:index]}.{rest}", cause, advice)

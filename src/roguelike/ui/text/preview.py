"""A whole map as text, for its author: the drawing, what its symbols mean, and a way to win."""

import textwrap
from collections.abc import Iterator
from itertools import groupby, pairwise

from roguelike.grid.directions import EAST, SOUTH, STAIR_SYMBOLS, Cell, way_between, ways_along
from roguelike.grid.layout import SYMBOLS, FloorSpan, Layout
from roguelike.maps.problems import Report
from roguelike.maps.text.symbols import START_SYMBOL
from roguelike.modes.maps import needs_of, winning_route
from roguelike.text.prose import counted

_ROUTE, _PROBLEM = "\x1b[1;33m{}\x1b[0m", "\x1b[1;37;41m{}\x1b[0m"
_MOST_LEGS = 60
_WIDEST_WORDS = 100


def preview_lines(report: Report, columns: int | None, colour: bool) -> Iterator[str]:
    """The preview. A map wider than `columns` characters comes in strips, from west to east."""
    layout = report.sketch
    if layout is None:
        return
    route = winning_route(layout) if report.ok else []
    marks = _marks(layout)
    if colour:
        doors = (step for step in pairwise(route) if way_between(*step))
        lit = {(x + to_x, y + to_y) for (x, y), (to_x, to_y) in doors}
        marks |= {at: _ROUTE.format(marks[at]) for at in lit | {(2 * x, 2 * y) for x, y in route}}
        faulty = {problem.cell for problem in report.problems if problem.cell}
        marks |= {(2 * x, 2 * y): _PROBLEM.format(_symbol(layout, (x, y))) for x, y in faulty}
    if layout.title:
        yield layout.title + (f", by {layout.author}" if layout.author else "")
        yield ""
    strip = max(4, (columns - 1) // 2) if columns else layout.width
    for floor in layout.floors or [FloorSpan("", 0, layout.height - 1)]:
        yield from _strips(layout, floor, marks, strip)
    width = min(columns or _WIDEST_WORDS, _WIDEST_WORDS) - 1
    yield from _key(layout, width)
    for need in needs_of(layout) if report.ok else ():
        yield from textwrap.wrap(need, width)
    if route:
        yield from textwrap.wrap(_in_words(route), width)


def _symbol(layout: Layout, cell: Cell) -> str:
    if cell == layout.start:
        return START_SYMBOL
    return STAIR_SYMBOLS.get(layout.stair(cell)) or SYMBOLS[layout.kind(cell)]


def _marks(layout: Layout) -> dict[Cell, str]:
    """Each room and door by its place in the drawing, where a room takes two characters."""
    marks = {}
    for y, x in zip(*(each.tolist() for each in layout.kinds.nonzero()), strict=True):
        marks[2 * x, 2 * y] = _symbol(layout, (x, y))
        for way, door in (EAST, "-"), (SOUTH, "|"):
            if way in layout.ways((x, y)):
                marks[2 * x + way.dx, 2 * y + way.dy] = door
    return marks


def _strips(layout: Layout, floor: FloorSpan, marks: dict[Cell, str], rooms: int) -> Iterator[str]:
    if floor.name:
        yield f"floor: {floor.name}"
    width = 1 + int(layout.kinds[floor.top : floor.bottom + 1].nonzero()[1].max())
    for left in range(0, width, rooms):
        right = min(left + rooms, width)
        if rooms < width:
            yield f"Columns {left + 1} to {right} of {width}:"
        for y in range(2 * floor.top, 2 * floor.bottom + 1):
            yield "".join(marks.get((x, y), " ") for x in range(2 * left, 2 * right)).rstrip()
        yield ""


def _key(layout: Layout, width: int) -> Iterator[str]:
    entries = [f"{START_SYMBOL} start"] if layout.start else []
    entries += [f"{SYMBOLS[kind]} {kind.word}" for kind in layout.room_counts()]
    stairs = sorted(set(layout.stair_words.values()))
    entries += [f"{STAIR_SYMBOLS[way]} stair {way}" for way in stairs]
    line = ""
    for entry in entries:
        if line and len(line) + 3 + len(entry) > width:
            yield line
            line = ""
        line += f"   {entry}" if line else entry
    yield line


def _in_words(route: list[Cell]) -> str:
    steps = [way.word for way in ways_along(route)]
    legs = [f"{len(list(same))} {word}" for word, same in groupby(steps)]
    rest = ", and so on" if len(legs) > _MOST_LEGS else ""
    return f"A winning route, {counted(len(steps), 'step')}: {', '.join(legs[:_MOST_LEGS])}{rest}."

"""Reads a grid, in which rooms side by side are joined.

Its rows come from a spreadsheet, or from boxes such as `[@] [M] [X]`, which are parsed here.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from roguelike.grid.directions import Cell
from roguelike.grid.layout import LONGEST_SIDE, SYMBOLS, Kind, doors_between_neighbours
from roguelike.maps.draft import KIND_WORDS, UNKNOWN, RoomSpec, kind_word, kinds_of, too_large
from roguelike.maps.problems import FilePlace, ProblemLog, UnreadableError
from roguelike.maps.text.lines import BESIDE_ADVICE, LEGEND_LINE, Line
from roguelike.maps.text.symbols import Diagram, Symbols
from roguelike.text.prose import listed, misspelled, quoted

MOST_CELLS = 2 * LONGEST_SIDE
"""The most cells in one row, including the rock around the rooms."""
_MOST_IN_ALL = 100_000
"""The most cells in a whole grid, not counting blank ones."""
UNMARKED = SYMBOLS[Kind.EXIT]
"""A grid of nothing but this says only where the rooms are."""

_ROCK_WORDS = ("wall", "rock")
_LONGEST_WORD = 30

_BOX = re.compile(r"\[([^\[\]]*+)\]")
_BOXES = re.compile(r"(?:\s*+\[[^\[\]]*+\])++")
_BRACKETED_SYMBOL = re.compile(r"(\s*+)\[(.)\](?=\s*+=)")
_NARROWEST = len("[.]")
"""A gap of this width between boxes could hide a missing box."""
_TAB_WIDTHS = (8, 4)

_Span = tuple[int, int]
"""The start and the end of a box within its line."""


class GridRow(NamedTuple):
    """The cells of one row that are not blank, by column."""

    cells: dict[int, str]
    place: Callable[[int], FilePlace]

    @property
    def start(self) -> FilePlace:
        return self.place(min(self.cells))


def check_cell_count(cells: int, place: Callable[[int], FilePlace]) -> None:
    """Raises `UnreadableError` if the count of cells so far is over the limit."""
    if cells > _MOST_IN_ALL:
        raise too_large(f"the grid has more than {_MOST_IN_ALL} cells", place(0))


def is_cell(text: str) -> bool:
    """Whether it is one symbol, rock, or the name of a kind of room."""
    return len(text) == 1 or _is_rock(text) or _word(text) in KIND_WORDS


def meant_kind(text: str) -> str | None:
    """The kind of room that this text is a misspelling of, if any."""
    return misspelled(_word(text), KIND_WORDS)


def is_unmarked(rows: list[GridRow]) -> bool:
    typed = {text.upper() for row in rows for text in row.cells.values() if not _is_rock(text)}
    return typed == {UNMARKED}


def read_grid(rows: list[GridRow], symbols: Symbols, log: ProblemLog) -> Diagram:
    """The grid's rooms. The rock around them adds nothing to its size."""
    filled = [{x: text for x, text in row.cells.items() if not _is_rock(text)} for row in rows]
    ys = [y for y, cells in enumerate(filled) if cells]
    if not ys:
        return Diagram.empty()
    top, left = ys[0], min(min(filled[y]) for y in ys)
    width, height = max(max(filled[y]) for y in ys) - left + 1, ys[-1] - top + 1
    _refuse_headings(rows[top], symbols)
    if max(width, height) > LONGEST_SIDE:
        raise too_large(f"the grid is {width} x {height} rooms", rows[top].start)

    def place(cell: Cell) -> FilePlace:
        return rows[cell[1] + top].place(cell[0] + left)

    texts = {(x - left, y - top): text for y in ys for x, text in filled[y].items()}
    first: dict[str, Cell] = {}
    for cell, text in texts.items():
        first.setdefault(text, cell)
    _refuse_doors(first, place)
    meanings = symbols.table({text for text in first if len(text) == 1})
    for text, cell in first.items():
        if text not in meanings:
            meanings[text] = _room_of(text, symbols, place, cell, log)
    rooms = {cell: meanings[text] for cell, text in texts.items()}
    return Diagram(rooms, doors_between_neighbours(kinds_of(rooms, height, width)), place, first)


@lru_cache(maxsize=256)
def _word(text: str) -> str:
    return kind_word(text) if len(text) <= _LONGEST_WORD else ""


def _is_rock(text: str) -> bool:
    return not text.strip("#") or (len(text) > 1 and _word(text) in _ROCK_WORDS)


def _room_of(
    text: str, symbols: Symbols, place: Callable[[Cell], FilePlace], cell: Cell, log: ProblemLog
) -> RoomSpec:
    if room := KIND_WORDS.get(_word(text)):
        return room
    if len(text) == 1:
        return symbols.report_unknown(text, place(cell), cell, log)
    meant = meant_kind(text)
    advice = f"A cell holds one symbol, or {listed(KIND_WORDS, 'or')}. Begin a note with #."
    if "stair" in text.lower():
        advice = "Write > for a stair down, and < for a stair up."
    cause = f"unknown kind of room {quoted(text)}"
    log.error(place(cell), cause, f'Did you mean "{meant}"?' if meant else advice, cell)
    return UNKNOWN


def _refuse_headings(row: GridRow, symbols: Symbols) -> None:
    """Rejects a first row of A, B, C or 1, 2, 3 that the legend does not explain."""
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


def _refuse_doors(first: dict[str, Cell], place: Callable[[Cell], FilePlace]) -> None:
    if door := next((text for text in first if not text.strip("-|")), None):
        raise UnreadableError(
            f"a grid has no doors, so {quoted(door)} could be a way through or a wall",
            "Rooms side by side are joined, as in @,M,!,B. For rock, leave a cell blank or put #.",
            place(first[door]),
        )


# Boxes


class _Boxes(NamedTuple):
    line: Line
    boxes: list[re.Match[str]]

    def spans(self, tab: int) -> list[_Span]:
        boxes = _BOX.finditer(self.line.text.expandtabs(tab))
        return [box.span() for box in islice(boxes, len(self.boxes))]


def is_row_of_boxes(line: Line) -> bool:
    """Whether a line is a row of boxes, and not a title in brackets."""
    if LEGEND_LINE.match(line.text) or line.first_character != "[":
        return False
    texts = [box[1].strip() for box in islice(_BOX.finditer(line.text), MOST_CELLS)]
    return len(texts) > 1 or any(is_cell(text) for text in texts)


def read_boxes(lines: list[Line], log: ProblemLog) -> tuple[list[Line], list[GridRow]]:
    """The lines that are not boxes, and the rows of those that are."""
    words, boxed, count = [], [], 0
    for line in lines:
        lacks_bracket = re.search(r"]\s*+\[", line.text) and not re.search('[:=#"]', line.text)
        if is_row_of_boxes(line) or lacks_bracket:
            boxed.append(_boxes(line, log))
            check_cell_count(count := count + len(boxed[-1].boxes), line.at)
        else:
            words.append(_without_brackets(line))
    tabbed = next((each.line for each in boxed if "\t" in each.line.text), None)
    first, *others = (_columns(boxed, tab) for tab in _TAB_WIDTHS[: 2 if tabbed else 1])
    if tabbed and others != [first]:
        raise UnreadableError(
            "the boxes make one map if a tab is 8 columns wide, and another if it is 4",
            "Write [#] for each cell of rock.",
            tabbed.at(tabbed.text.index("\t")),
        )
    return words, list(map(_row, boxed, first))


def _boxes(line: Line, log: ProblemLog) -> _Boxes:
    boxes = list(islice(_BOX.finditer(line.text), MOST_CELLS + 1))
    if len(boxes) > MOST_CELLS:
        raise too_large("this row has too many boxes", line.at(boxes[-1].start()))
    end = leading.end() if (leading := _BOXES.match(line.text)) else 0
    rest = line.text[end:].lstrip()
    if rest.startswith("#") or not rest:
        return _Boxes(line, [box for box in boxes if box.end() <= end])
    place = line.at(len(line.text) - len(rest))
    if re.match(r"[-=<>]+\s*+\[", rest):
        raise UnreadableError(
            "these boxes have doors between them, but boxes side by side are joined",
            "Leave out the doors, as in [@] [!] [B], or the brackets, as in @-!-B.",
            place,
        )
    if "[" in rest or "]" in rest:
        raise UnreadableError("this is not a whole box", "Write each room like [M].", place)
    log.error(place, "these words stand beside the boxes", BESIDE_ADVICE)
    return _Boxes(line, boxes)


def _without_brackets(line: Line) -> Line:
    """Lets a legend line write its symbol as [1] instead of 1."""
    return line._replace(text=_BRACKETED_SYMBOL.sub(r"\1 \2 ", line.text, count=1))


def _columns(boxed: list[_Boxes], tab: int) -> list[list[int]]:
    """Each box's column: by position if the boxes line up, or else by counting if unambiguous."""
    rows = [each.spans(tab) for each in boxed]
    if (lined_up := _lined_up(rows)) is not None:
        return lined_up
    widest, left = max(map(len, rows)), min(spans[0][0] for spans in rows)
    for each, spans in zip(boxed, rows, strict=True):
        gaps = [start - end for (_, end), (start, _) in pairwise([(0, left), *spans])]
        if len(spans) < widest and max(gaps) >= _NARROWEST:
            raise UnreadableError(
                "this row has a gap, and its boxes do not line up with those of the others",
                "Write [#] for each cell of rock.",
                each.line.at(each.boxes[gaps.index(max(gaps))].start()),
            )
    return [list(range(len(spans))) for spans in rows]


def _lined_up(rows: list[list[_Span]]) -> list[list[int]] | None:
    """Each box's column if overlapping boxes form straight columns, or else `None`."""
    columns: list[list[_Span]] = []
    reach = 0
    for start, end in sorted(set().union(*rows)):
        if start >= reach:
            columns.append([])
        columns[-1].append((start, end))
        reach = max(reach, end)
    if not all(map(_is_straight, columns)):
        return None
    column_of = {span: x for x, spans in enumerate(columns) for span in spans}
    numbered = [[column_of[span] for span in spans] for spans in rows]
    return numbered if all(len(set(xs)) == len(xs) for xs in numbered) else None


def _is_straight(column: list[_Span]) -> bool:
    """Whether its boxes share their left edge, their right edge, or their middle."""
    starts, ends = zip(*column, strict=True)
    middles = [start + end for start, end in column]
    return len(set(starts)) == 1 or len(set(ends)) == 1 or max(middles) - min(middles) <= 1


def _row(boxed: _Boxes, xs: list[int]) -> GridRow:
    boxes = dict(zip(xs, boxed.boxes, strict=True))
    cells = {x: box[1].strip() or "#" for x, box in boxes.items()}
    return GridRow(cells, lambda x: boxed.line.at(boxes[x].start(1)))

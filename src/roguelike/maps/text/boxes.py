"""Reads rows of boxes, as in `[@] [M] [X]`, and puts each box in its column."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from roguelike.maps.draft import too_large
from roguelike.maps.problems import Findings, UnreadableError
from roguelike.maps.text.grid import MOST_CELLS, Row, is_cell, require_few
from roguelike.maps.text.lines import LEGEND_LINE, Line

_BOX = re.compile(r"\[([^\[\]]*+)\]")
_BOXES = re.compile(r"(?:\s*+\[[^\[\]]*+\])++")
_BRACKETED_SYMBOL = re.compile(r"(\s*+)\[(.)\](?=\s*+=)")
_NARROWEST = len("[.]")
_TAB_WIDTHS = (8, 4)

Span = tuple[int, int]


class _Boxes(NamedTuple):
    line: Line
    boxes: list[re.Match[str]]

    def spans(self, tab: int) -> list[Span]:
        return [
            box.span()
            for box in islice(_BOX.finditer(self.line.text.expandtabs(tab)), len(self.boxes))
        ]


def is_row_of_boxes(line: Line) -> bool:
    """A title may stand in brackets too, but then its words are no room."""
    if LEGEND_LINE.match(line.text) or line.text[line.indent] != "[":
        return False
    texts = [box[1].strip() for box in islice(_BOX.finditer(line.text), MOST_CELLS)]
    return len(texts) > 1 or any(is_cell(text) for text in texts)


def read_boxes(lines: list[Line], found: Findings) -> tuple[list[Line], list[Row]]:
    """The lines that are not boxes, and the rows of those that are."""
    words, boxed, count = [], [], 0
    for line in lines:
        lacks_bracket = re.search(r"]\s*+\[", line.text) and not re.search('[:=#"]', line.text)
        if is_row_of_boxes(line) or lacks_bracket:
            boxed.append(_boxes(line, found))
            require_few(count := count + len(boxed[-1].boxes), line.at)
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


def _boxes(line: Line, found: Findings) -> _Boxes:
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
    found.error(place, "these words stand beside the boxes", "Put # before them to make a comment.")
    return _Boxes(line, boxes)


def _without_brackets(line: Line) -> Line:
    """In the legend of boxes, [1] is as good as 1."""
    return line._replace(text=_BRACKETED_SYMBOL.sub(r"\1 \2 ", line.text, count=1))


def _columns(boxed: list[_Boxes], tab: int) -> list[list[int]]:
    """By where boxes stand if they line up, and by counting if that can mean only one thing."""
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


def _lined_up(rows: list[list[Span]]) -> list[list[int]] | None:
    columns: list[list[Span]] = []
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


def _is_straight(column: list[Span]) -> bool:
    """Whether its boxes share their left edge, their right edge, or their middle."""
    starts, ends = zip(*column, strict=True)
    middles = [start + end for start, end in column]
    return len(set(starts)) == 1 or len(set(ends)) == 1 or max(middles) - min(middles) <= 1


def _row(boxed: _Boxes, xs: list[int]) -> Row:
    boxes = dict(zip(xs, boxed.boxes, strict=True))
    cells = {x: box[1].strip() or "#" for x, box in boxes.items()}
    return Row(cells, lambda x: boxed.line.at(boxes[x].start(1)))

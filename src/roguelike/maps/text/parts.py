"""Cuts a text into its lines, the rows of its grid if it has one, and its own tables."""

import re
from typing import NamedTuple

from roguelike.maps.problems import Findings, UnreadableError
from roguelike.maps.spelling import plain_punctuation
from roguelike.maps.text.boxes import is_row_of_boxes, read_boxes
from roguelike.maps.text.cells import cell_lines, records_of
from roguelike.maps.text.grid import Row
from roguelike.maps.text.lines import Line, lines_of, unfenced
from roguelike.maps.text.sheet import Sheet, separator_of

# One bracket is a slip, which the tables' reader can name.
_TABLES = re.compile(r"^[ \t\xa0]*+\[(?:\[|[a-z]{4,}s][ \t]*+\n\s*+\w++ *+=)", re.MULTILINE)
_TABLES_IN_CELLS = re.compile(r'^[,;\t ]*+"?+ *+\[\[', re.MULTILINE)
_QUOTED_TOML = re.compile(r'^[,;\t]*+" *+(?:\[\[|\w++ *+=)', re.MULTILINE)
_ENTRY = re.compile(r"\s*+\[\[[a-z]++]]\s*+[a-z]\w++ *+=")
# Every drawing or plan that can be played has such a line, and no grid does.
_DOORS_OR_WALLS = re.compile(
    r"""^[^\S\n]*+
        (?: (?=[^\n\#|-]*+[-|]) (?![-\ \t]*+$) (?:[-|]|[^\S\n]|[\w@.!?](?![^\s|-]))++
          | [\#-]++ [^\s,;]++ (?<=[\#-]) [^\S\n]*+ )
        (?:$|(?<=\s)\#)""",
    re.MULTILINE | re.VERBOSE,
)


class Parts(NamedTuple):
    lines: list[Line]
    """The header and the legend, and the picture unless it is a grid."""
    grid: list[Row] | None
    tables: list[Line]
    """Every line of the TOML, blank or not."""


def parts_of(text: str, found: Findings) -> Parts:
    text = unfenced(text)
    cut = _tables_start(text)
    above, tables = text[:cut], _numbered(text, cut)
    if _DOORS_OR_WALLS.search(plain_punctuation(above)):
        return Parts(list(lines_of(above, found)), None, tables)
    if re.search(r"(?m)^[^\S\n]*+\[", above) and any(
        map(is_row_of_boxes, lines_of(above, Findings()))
    ):
        return Parts(*read_boxes(list(lines_of(above, found)), found), tables)
    in_cells = _TABLES_IN_CELLS.search(above)
    cut = in_cells.start() if in_cells else cut
    if separator := separator_of(text[:cut]):
        sheet = Sheet(text[:cut], separator, found)
        return Parts(sheet.lines, sheet.rows, _from_cells(text, cut, separator))
    lines = list(lines_of(above, found))
    if tables and _DOORS_OR_WALLS.search(plain_punctuation(text[len(above) :])):
        raise UnreadableError(
            "the tables stand above the drawing, but from the first [[ on the file is TOML",
            "Move the tables to the end, below the drawing and the legend.",
            tables[0].at(tables[0].indent),
        )
    return Parts(lines, None, tables)


def _tables_start(text: str) -> int:
    match = _TABLES.search(text)
    # With nothing above it, "[[Draft]] The Pit" is a title.
    if match and not re.search(r"(?m)^[^\S\n]*+[^\s#]|#\S", text[: match.start()]):
        match = match if _ENTRY.match(text, match.start()) else _TABLES.search(text, match.end())
    return match.start() if match else len(text)


def _numbered(text: str, start: int) -> list[Line]:
    lines = text[start:].split("\n") if start < len(text) else []
    return [
        Line(number, each, each)
        for number, each in enumerate(lines, text.count("\n", 0, start) + 1)
    ]


def _from_cells(text: str, start: int, separator: str) -> list[Line]:
    """The TOML below a spreadsheet, whether each line is a cell or it was typed in afterwards."""
    if _QUOTED_TOML.search(text, start):
        records = records_of(text[start:], separator, text.count("\n", 0, start) + 1)
        return [line for record in records for line in cell_lines(record, record.filled, separator)]
    lines = _numbered(text, start)
    padding = lines[0].text.removeprefix(lines[0].text.rstrip(separator)) if lines else ""
    return [line._replace(source=line.source.removesuffix(padding)) for line in lines]

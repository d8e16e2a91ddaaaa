"""Splits a saved spreadsheet into cells with the csv module, and finds each again in the file."""

import csv
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate, islice

from roguelike.maps.draft import too_large
from roguelike.maps.header import KEYS
from roguelike.maps.problems import Place
from roguelike.maps.spelling import plain_punctuation
from roguelike.maps.text.grid import MOST_CELLS, require_few
from roguelike.maps.text.lines import MOST_LINES, Line, too_many_lines


@dataclass
class Record:
    """One row. It takes several lines if a cell holds line breaks."""

    number: int
    source: str
    values: list[str]
    has_quoting: bool = True

    def at(self, column: int, index: int = 0) -> Place:
        """The place of a character of one cell."""
        offset = self._starts[column] + max(0, index)
        if self.is_quoted(column):
            offset += 1 + self.values[column].count('"', 0, max(0, index))
        line_start = self.source.rfind("\n", 0, offset) + 1
        line = self.source[line_start:].partition("\n")[0]
        return Place(
            self.number + self.source.count("\n", 0, offset), offset - line_start + 1, line
        )

    def is_quoted(self, column: int) -> bool:
        return self.has_quoting and self.source.startswith('"', self._starts[column])

    def is_padded(self, column: int) -> bool:
        """Whether a space follows the separator before this cell, as it does in a sentence."""
        return self.source.endswith(" ", 0, self._starts[column])

    @cached_property
    def filled(self) -> list[int]:
        """The columns that are not blank."""
        columns = (column for column, value in enumerate(self.values) if value.strip())
        filled = list(islice(columns, MOST_CELLS + 1))
        if len(filled) > MOST_CELLS:
            raise too_large("this row has too many cells", self.at(filled[-1]))
        return filled

    @cached_property
    def _starts(self) -> list[int]:
        starts, at = [], 0
        for value in self.values:
            while self.source.startswith(" ", at):
                at += 1
            starts.append(at)
            quoted = self.has_quoting and self.source.startswith('"', at)
            at += len(value) + 1 + (2 + value.count('"') if quoted else 0)
        return starts


def records_of(text: str, separator: str, first_line: int = 1) -> Iterator[Record]:
    """The rows that are not empty."""
    lines, blank = text.split("\n"), f"{separator} \t"
    rows = cells = next_index = 0
    for index, line in enumerate(lines):
        if line and index >= next_index and line.strip(blank):
            record = _record(lines, index, separator, first_line + index)
            rows, cells = rows + 1, cells + len(record.filled)
            if rows > MOST_LINES:
                raise too_many_lines(record.at(0))
            require_few(cells, record.at)
            yield record
            next_index = index + 1 + record.source.count("\n")


def _record(lines: list[str], index: int, separator: str, number: int) -> Record:
    rest = (f"{lines[each]}\n" for each in range(index, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        values = next(reader)
    except csv.Error:
        # Typed by hand, with a quote that encloses no cell.
        values = [value.lstrip(" ") for value in lines[index].split(separator)]
        return Record(number, lines[index], values, has_quoting=False)
    return Record(number, "\n".join(lines[index : index + reader.line_num]), values)


def cell_lines(record: Record, columns: Sequence[int], separator: str) -> Iterator[Line]:
    """The text of some cells of one row, as the lines that were typed."""
    texts = [record.values[column] for column in columns]
    for before, column in enumerate(columns[1:]):
        head = texts[before].strip() if before == 0 else ""
        if head.endswith((":", "=")) or head.lower() in KEYS:
            texts[before] += ": " if head.lower() in KEYS else " "
        else:
            texts[before] += separator + " " * record.is_padded(column)
    starts = [0, *accumulate(map(len, texts[:-1]))]

    def at(start: int, index: int) -> Place:
        piece = max(0, bisect_right(starts, start + index) - 1)
        return record.at(columns[piece], start + index - starts[piece])

    for line in re.finditer(r"^.*\S", "".join(texts), re.MULTILINE):
        yield Line(record.number, plain_punctuation(line[0]), line[0], partial(at, line.start()))

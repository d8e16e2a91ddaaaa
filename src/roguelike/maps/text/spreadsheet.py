"""Reads a spreadsheet that was saved as CSV, or pasted with tabs.

The `csv` module splits the text into records, which remember where each cell stands in the file.
`Sheet` then sorts the cells into rooms, which make a grid, and words, which become lines of the
header and the legend.
"""

import csv
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate, count, islice, takewhile

from roguelike.maps.draft import KIND_WORDS, too_large
from roguelike.maps.header import KEYS
from roguelike.maps.problems import FilePlace, ProblemLog, UnreadableError
from roguelike.maps.spelling import plain_punctuation
from roguelike.maps.text.grid import MOST_CELLS, GridRow, check_cell_count, is_cell, meant_kind
from roguelike.maps.text.lines import (
    FLOOR_LINE,
    HEADER_LINE,
    LEGEND_LINE,
    MOST_LINES,
    Line,
    too_many_lines,
)
from roguelike.text.prose import misspelled, quoted

_SEPARATORS = ",;\t"
_WORDS = "|".join(word.replace(" ", "[ _-]") for word in KIND_WORDS)
_CELL = rf"""["']?+(?:(?:{_WORDS})(?: room)?|[^\s,;"])["']?+"""
_ALONE = re.compile(rf"""^ *+(?=["']?[\w@.!?]){_CELL} *+$""", re.MULTILINE | re.IGNORECASE)
_EXCELS_HINT = re.compile(r'\A"?sep=.?"?[,;\t]*+$', re.MULTILINE)
_NOTE = re.compile(r"(\S|\w+(?: \w+)?)\s+#.*", re.DOTALL)
# Each language has its own: #NAME?, #DIV/0!, #N/A, #¡REF!, #ЗНАЧ!.
_FORMULA_ERROR = re.compile(r"#[¿¡]?[^\Wa-z][^\sa-z]++(?<=[?!])|#\w/\w|#NV|Err:[0-9]{3}")
_STAIR = re.compile(r"[<>]$|. *+= *+stair", re.IGNORECASE)
_BLANKS = re.compile(r"([,;\s])\1\1++")
_SEPARATOR_SAMPLE = 200_000
"""The separator is chosen from this many characters."""
_MOST_WORDS = 5000
_ROOMS_OR_TITLES = KIND_WORDS.keys() - {"start"}


def separator_of(text: str) -> str | None:
    """The separator that stands beside the most rooms, or `None` if this is no spreadsheet."""
    plain = plain_punctuation(_BLANKS.sub(r"\1\1", text)[:_SEPARATOR_SAMPLE])
    scores = {each: len(_beside(each).findall(plain)) for each in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    # A sheet of one column is saved with no separator at all.
    alone = len(_ALONE.findall(plain))
    return best if max(scores[best], alone) > 1 else None


def _beside(separator: str) -> re.Pattern[str]:
    pad = " *+" if separator == "\t" else "[ \t]*+"
    cell = f"{pad}{_CELL}{pad}"
    pattern = f"^{cell}(?={separator})|{separator}{cell}(?={separator}|$)"
    return re.compile(pattern, re.MULTILINE | re.IGNORECASE)


# Splitting the text into cells


@dataclass
class CsvRecord:
    """One row of the spreadsheet. It takes several lines if a cell holds line breaks."""

    number: int
    source: str
    values: list[str]
    has_quoting: bool = True

    def at(self, column: int, index: int = 0) -> FilePlace:
        """The place of a character of one cell."""
        offset = self._starts[column] + max(0, index)
        if self.is_quoted(column):
            offset += 1 + self.values[column].count('"', 0, max(0, index))
        line_start = self.source.rfind("\n", 0, offset) + 1
        line = self.source[line_start:].partition("\n")[0]
        return FilePlace(
            self.number + self.source.count("\n", 0, offset), offset - line_start + 1, line
        )

    @property
    def next_line(self) -> int:
        return self.number + self.source.count("\n") + 1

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


def records_of(text: str, separator: str, first_line: int = 1) -> Iterator[CsvRecord]:
    """The rows that are not empty."""
    lines, blank = text.split("\n"), f"{separator} \t"
    rows = cells = next_index = 0
    for index, line in enumerate(lines):
        if line and index >= next_index and line.strip(blank):
            record = _record(lines, index, separator, first_line + index)
            rows, cells = rows + 1, cells + len(record.filled)
            if rows > MOST_LINES:
                raise too_many_lines(record.at(0))
            check_cell_count(cells, record.at)
            yield record
            next_index = record.next_line - first_line


def _record(lines: list[str], index: int, separator: str, number: int) -> CsvRecord:
    rest = (f"{lines[each]}\n" for each in range(index, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        values = next(reader)
    except csv.Error:
        # The row was typed by hand, and has a quote that does not enclose a cell.
        values = [value.lstrip(" ") for value in lines[index].split(separator)]
        return CsvRecord(number, lines[index], values, has_quoting=False)
    return CsvRecord(number, "\n".join(lines[index : index + reader.line_num]), values)


def cell_lines(record: CsvRecord, columns: Sequence[int], separator: str) -> Iterator[Line]:
    """The text of some cells of one row, as the lines that were typed."""
    texts = [record.values[column] for column in columns]
    for before, column in enumerate(columns[1:]):
        head = texts[before].strip() if before == 0 else ""
        if head.endswith((":", "=")) or head.lower() in KEYS:
            texts[before] += ": " if head.lower() in KEYS else " "
        else:
            texts[before] += f"{separator} " if record.is_padded(column) else separator
    starts = [0, *accumulate(map(len, texts[:-1]))]

    def at(start: int, index: int) -> FilePlace:
        piece = max(0, bisect_right(starts, start + index) - 1)
        return record.at(columns[piece], start + index - starts[piece])

    for line in re.finditer(r"^.*\S", "".join(texts), re.MULTILINE):
        yield Line(record.number, plain_punctuation(line[0]), line[0], partial(at, line.start()))


# Sorting the cells into rooms and text


class Sheet:
    """A spreadsheet's cells, sorted into `rows` of rooms and `lines` of text."""

    def __init__(self, text: str, separator: str, log: ProblemLog) -> None:
        self.lines: list[Line] = []
        """The title, the header, the legend, and any other words."""
        self.rows: list[GridRow] = []
        self._line_below = 0
        """The number of the line after the last of `rows`, or 0 while a floor has none."""
        self._separator, self._log = separator, log
        self._legend_column: int | None = None
        """The column of the last legend line, while a description may follow it."""
        records = records_of(_EXCELS_HINT.sub("", text), separator)
        filled = [(record, cells) for record in records if (cells := _filled(record))]
        plain = (cells for _, cells in filled if all(map(is_cell, cells.values())))
        self._left = min(map(min, plain), default=None)
        """The first column of the rows that hold nothing but rooms."""
        self._has_stairs = any(_STAIR.match(text) for _, row in filled for text in row.values())
        words = 0
        for record, cells in filled:
            words += sum(not is_cell(text) for text in cells.values())
            if words > _MOST_WORDS:
                cause = f"more than {_MOST_WORDS} cells of this sheet are no rooms"
                raise UnreadableError(cause, "Make sure that it is a map.", record.at(0))
            self._sort(record, cells)
        if self.rows:
            self._warn_of_top_cell(*filled[0])

    def _sort(self, record: CsvRecord, cells: dict[int, str]) -> None:
        has_rooms = any(map(is_cell, cells.values()))
        rooms, taken_to = {}, -1
        for column, text in cells.items():
            if column <= taken_to:
                continue
            if is_cell(text):
                rooms[column] = text
            elif text.startswith("#"):
                if not self._is_left_of_grid(column):
                    self._warn_of_lost_rooms(record, cells, column)
                    break
                taken_to = self._line_end(record, cells, column)
            elif (noted := _NOTE.fullmatch(text)) and is_cell(noted[1]):
                rooms[column] = noted[1]
                break
            elif self._is_text(text, column, has_rooms):
                taken_to = self._line_end(record, cells, column)
                self._add_text(record, range(column, taken_to + 1), text)
            else:
                rooms[column] = text
        if rooms:
            self._add_row(record, rooms)

    def _is_left_of_grid(self, column: int) -> bool:
        return self._left is None or column < self._left

    def _is_text(self, text: str, column: int, has_rooms: bool) -> bool:
        if _is_entry(text) or self._describes(text, column):
            return True
        if meant_kind(text):
            return False
        is_corner = self._left is not None and column < self._left and not self.rows
        return not has_rooms or (is_corner and bool(re.search(r"\w{3}", text)))

    def _describes(self, text: str, column: int) -> bool:
        """Whether words describe the legend line above them. Spreadsheets may drop quotes."""
        if column != self._legend_column or LEGEND_LINE.match(text) or meant_kind(text):
            return False
        if self._has_stairs and FLOOR_LINE.match(text):
            return False
        entry = HEADER_LINE.match(text)
        return not (text.lower() in KEYS or (entry and misspelled(entry["key"].lower(), KEYS)))

    def _line_end(self, record: CsvRecord, cells: dict[int, str], column: int) -> int:
        """The last column of a line of text, which unquoted commas split into several cells."""
        run = list(takewhile(cells.__contains__, count(column + 1)))
        head = cells[column]
        awaits_value = head.endswith((":", "=")) or head.lower() in KEYS
        if run and awaits_value and self._is_left_of_grid(column + 1):
            column, run = run[0], run[1:]
        elif awaits_value:
            return run[-1] if run else column
        if not run or not all(is_cell(cells[each]) for each in run):
            return run[-1] if run else column
        if self._is_left_of_grid(column):
            return column
        if len(cells[run[0]]) == 1 and not record.is_padded(run[0]):
            self._log.error(
                record.at(run[0]),
                f"{quoted(cells[run[0]])} could be a room, or part of the words to its left",
                "Give the words a row of their own, or a column that holds no rooms.",
            )
        return run[-1]

    def _add_text(self, record: CsvRecord, columns: range, head: str) -> None:
        describes = self._describes(head, columns[0])
        lines = list(cell_lines(record, columns, self._separator))
        for line in _rejoined(lines):
            bare = describes and line.first_character != '"'
            self.lines.append(_in_quotes(line) if bare else line)
        if not describes and FLOOR_LINE.match(head):
            self._line_below = 0
        is_open = describes or any(LEGEND_LINE.match(line.text) for line in lines)
        self._legend_column = columns[0] if is_open else None

    def _warn_of_top_cell(self, record: CsvRecord, cells: dict[int, str]) -> None:
        """Warns if the sheet's first cell, such as "Secret" or "goblin", may be title or room."""
        (column, text), top, start = min(cells.items()), self.rows[0].cells, self.rows[0].start
        advice = f'Write "title: {text}" for a title, or a symbol for a room.'
        long = [text for row in self.rows for text in row.cells.values() if len(text) > 1]
        if len(long) == 1 and [*top.values()] == long and long[0].lower() in _ROOMS_OR_TITLES:
            cause = f"{quoted(long[0])} is read as a room, though it stands where a title would"
            self._log.warn_of_misreading(start, cause, advice)
        is_beside = start.line == record.number and column + 1 == min(top)
        is_above = start.line == record.next_line and column in top
        # A title usually stands over the first column, and has a capital.
        is_odd = is_beside or (is_above and (column != self._left or text.islower()))
        if is_odd and not (_is_entry(text) or text.startswith("#")):
            cause = f"{quoted(text)} touches the rooms, but is read as the title"
            self._log.warn(record.at(column), cause, advice)

    def _add_row(self, record: CsvRecord, rooms: dict[int, str]) -> None:
        if 0 < self._line_below < record.number:
            self._log.warn(
                FilePlace(self._line_below),
                "this row has no rooms, so it is skipped, and the rows around it are joined",
                "Delete it to join them, or put # in one of its cells to keep them apart. "
                'For another floor, put "floor: Name" there, and add stairs: > down and < up.',
            )
        self.rows.append(GridRow(rooms, record.at))
        self._line_below = record.next_line

    def _warn_of_lost_rooms(self, record: CsvRecord, cells: dict[int, str], comment: int) -> None:
        lost = (x for x in cells if x > comment and is_cell(cells[x]) and not record.is_padded(x))
        if comment and (column := next(lost, None)):
            cause = "this cell is left out, as a comment to its left ends the row"
            self._log.warn(record.at(column), cause, "Move the comment to the end of the row.")


def _filled(record: CsvRecord) -> dict[int, str]:
    """The cells that are not blank, without the quote that Excel needs before a leading @."""
    cells = {}
    for column in record.filled:
        text = plain_punctuation(record.values[column]).strip()
        if _FORMULA_ERROR.fullmatch(text):
            cause = f"the spreadsheet had a formula error in this cell: {quoted(text)}"
            advice = "Type the cell again, with ' before it if it begins with @, =, + or -."
            raise UnreadableError(cause, advice, record.at(column))
        bare = text.strip("\"' ")
        cells[column] = bare if bare and is_cell(bare) else text
    return cells


def _is_entry(text: str) -> bool:
    return bool(LEGEND_LINE.match(text) or HEADER_LINE.match(text)) or text.lower() in KEYS


def _rejoined(lines: list[Line]) -> list[Line]:
    """Joins the lines within a cell, except where another entry begins."""
    groups: list[list[Line]] = []
    for line in lines:
        if not groups or _is_entry(line.text.strip()) or line.first_character == '"':
            groups.append([])
        groups[-1].append(line)
    return [
        group[0]._replace(
            text=" ".join(each.text for each in group),
            source=" ".join(each.source for each in group),
        )
        for group in groups
    ]


def _in_quotes(line: Line) -> Line:
    return Line(
        line.number, f'"{line.text}"', f'"{line.source}"', lambda at: line.at(max(0, at - 1))
    )

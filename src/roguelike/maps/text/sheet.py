"""Sorts the cells of a spreadsheet into rooms, lines of text, and the map's own tables."""

import re
from itertools import count, takewhile

from roguelike.maps.draft import KIND_WORDS
from roguelike.maps.header import KEYS
from roguelike.maps.problems import Findings, UnreadableError
from roguelike.maps.spelling import plain_punctuation
from roguelike.maps.text.cells import Record, cell_lines, records_of
from roguelike.maps.text.grid import Row, is_cell, meant_kind
from roguelike.maps.text.lines import HEADER_LINE, LEGEND_LINE, Line
from roguelike.text.prose import misspelled, quoted

_SEPARATORS = ",;\t"
_WORDS = "|".join(word.replace(" ", "[ _-]") for word in KIND_WORDS)
_CELL = rf"""["']?+(?:(?:{_WORDS})(?: room)?|[^\s,;"])["']?+"""
_ALONE = re.compile(rf"""^ *+(?=["']?[\w@.!?]){_CELL} *+$""", re.MULTILINE | re.IGNORECASE)
_EXCELS_HINT = re.compile(r'\A"?sep=.?"?[,;\t]*+$', re.MULTILINE)
_NOTE = re.compile(r"(\S|\w+(?: \w+)?)\s+#.*", re.DOTALL)
_BLANKS = re.compile(r"([,;\s])\1\1++")
_LOOKED_AT = 200_000
_MOST_WORDS = 5000


def separator_of(text: str) -> str | None:
    """The one that stands beside the most rooms, or `None` if this is no spreadsheet."""
    plain = plain_punctuation(_BLANKS.sub(r"\1\1", text)[:_LOOKED_AT])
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


class Sheet:
    """One reading of a spreadsheet, from the top row down."""

    def __init__(self, text: str, separator: str, found: Findings) -> None:
        self.lines: list[Line] = []
        """The title, the header, the legend, and any other words."""
        self.rows: list[Row] = []
        self._separator, self._found = separator, found
        self._legend_column: int | None = None
        """That of the last line of text, if a description may follow it."""
        records = records_of(_EXCELS_HINT.sub("", text), separator)
        filled = [(record, cells) for record in records if (cells := _filled(record))]
        plain = (cells for _, cells in filled if all(map(is_cell, cells.values())))
        self._left = min(map(min, plain), default=None)
        """The first column of the rows that hold nothing but rooms."""
        words = 0
        for record, cells in filled:
            words += sum(not is_cell(text) for text in cells.values())
            if words > _MOST_WORDS:
                cause = f"more than {_MOST_WORDS} cells of this sheet are no rooms"
                raise UnreadableError(cause, "Make sure that it is a map.", record.at(0))
            self._sort(record, cells)
        self._warn_of_title()

    def _sort(self, record: Record, cells: dict[int, str]) -> None:
        has_rooms = any(map(is_cell, cells.values()))
        rooms, taken_to = {}, -1
        for column, text in cells.items():
            if column <= taken_to:
                continue
            if is_cell(text):
                rooms[column] = text
            elif text.startswith("#"):
                if not self._is_left_of_grid(column):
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
            self.rows.append(Row(rooms, record.at))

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
        """Under a legend line, words describe its room, as spreadsheets may drop their quotes."""
        if column != self._legend_column or LEGEND_LINE.match(text) or meant_kind(text):
            return False
        entry = HEADER_LINE.match(text)
        return not (text.lower() in KEYS or (entry and misspelled(entry["key"].lower(), KEYS)))

    def _line_end(self, record: Record, cells: dict[int, str], column: int) -> int:
        """A line typed without quotes runs on through the cells that its commas make."""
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
            self._found.error(
                record.at(run[0]),
                f"{quoted(cells[run[0]])} could be a room, or part of the words to its left",
                "Give the words a row of their own, or a column that holds no rooms.",
            )
        return run[-1]

    def _add_text(self, record: Record, columns: range, head: str) -> None:
        describes = self._describes(head, columns[0])
        lines = list(cell_lines(record, columns, self._separator))
        for line in _rejoined(lines):
            bare = describes and line.text[line.indent] != '"'
            self.lines.append(_in_quotes(line) if bare else line)
        is_open = describes or any(LEGEND_LINE.match(line.text) for line in lines)
        self._legend_column = columns[0] if is_open else None

    def _warn_of_title(self) -> None:
        """A map may well be called "Map" or "Secret"."""
        long = [text for row in self.rows for text in row.cells.values() if len(text) > 1]
        is_alone = len(long) == 1 and list(self.rows[0].cells.values()) == long
        if is_alone and long[0].lower() in KIND_WORDS and long[0].lower() != "start":
            self._found.doubt(
                self.rows[0].start,
                f"{quoted(long[0])} is read as a room, though it stands where a title would",
                f'Write "title: {long[0]}" for a title, or the symbol for a room.',
            )


def _filled(record: Record) -> dict[int, str]:
    """The cells that are not blank, without the quote by which Excel is told that @ is text."""
    cells = {}
    for column in record.filled:
        text = plain_punctuation(record.values[column]).strip()
        bare = text.strip("\"' ")
        cells[column] = bare if bare and is_cell(bare) else text
    return cells


def _is_entry(text: str) -> bool:
    return bool(LEGEND_LINE.match(text) or HEADER_LINE.match(text)) or text.lower() in KEYS


def _rejoined(lines: list[Line]) -> list[Line]:
    """A line break in a cell is a space, unless another entry begins there."""
    groups: list[list[Line]] = []
    for line in lines:
        if not groups or _is_entry(line.text.strip()) or line.text[line.indent] == '"':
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

"""Splits a text map into its sections.

`split_file` cuts off the TOML tables, and takes out the rows of a grid if the map has one.
`sort_lines` then sorts the remaining lines into the header, the legend and the diagram.
"""

import re
from typing import NamedTuple

from roguelike.grid.layout import LONGEST_TITLE
from roguelike.maps.draft import KIND_WORDS
from roguelike.maps.header import KEYS, STORY_KEYS, Header
from roguelike.maps.problems import ProblemLog, UnreadableError
from roguelike.maps.rules import Games
from roguelike.maps.spelling import plain_punctuation
from roguelike.maps.text.grid import GridRow, is_row_of_boxes, read_boxes
from roguelike.maps.text.legend import is_description
from roguelike.maps.text.lines import (
    FLOOR_LINE,
    HEADER_LINE,
    LEGEND_LINE,
    Line,
    lines_of,
    unfenced,
    without_comment,
)
from roguelike.maps.text.plan import is_plan
from roguelike.maps.text.spreadsheet import Sheet, cell_lines, records_of, separator_of
from roguelike.maps.text.symbols import as_dots

# This also matches a heading with one bracket, so that the TOML reader can report that typo.
_TABLES = re.compile(r"^[ \t\xa0]*+\[(?:\[|[a-z]{4,}s][ \t]*+\n\s*+\w++ *+=)", re.MULTILINE)
_TABLES_IN_CELLS = re.compile(r'^[,;\t ]*+"?+ *+\[\[', re.MULTILINE)
_QUOTED_TOML = re.compile(r'^[,;\t]*+" *+(?:\[\[|\w++ *+=)', re.MULTILINE)
_NO_COMMENT = re.compile(r"^[^\S\n]*+(?:[^\s#]|#[#-]*+[^#\s-]\S*+(?<=#)[^\S\n]*+$)", re.MULTILINE)
_SIGN = re.compile(r'^[^\S\n]*+"?([^a-zA-Z0-9\s])[^\S\n]*+=(?!=)', re.MULTILINE)
_ENTRY = re.compile(r"\s*+\[\[[a-z]++]]\s*+[a-z]\w++ *+=")
# Every drawing or plan that can be played has such a line, and no grid does.
_DOORS_OR_WALLS = re.compile(
    r"""^[^\S\n]*+
        (?: (?=[^\n\#|-]*+[-|]) (?![-\ \t]*+$) (?:[-|]|[^\S\n]|[\w@.!?](?![^\s|-]))++
          | [\#-]++ [^\s,;]++ (?<=[\#-]) [^\S\n]*+ )
        (?:$|(?<=\s)\#)""",
    re.MULTILINE | re.VERBOSE,
)
_JOINED_STAIR = re.compile(r"(?<=[\w@.!?]-)[<>]|[<>](?=-[\w@.!?])")

# Rooms never touch, so two letters make a word. In Chinese or Japanese, one does.
_WORD = re.compile(r"\w\w|^\s*[\u3040-\u9fff]$")
_UNDERLINE = re.compile(r"\s*+(?:={3,}+|-{3,}+)")
_NO_EQUALS = re.compile(
    rf"\s*+(\w)[ \t:>-]++(?=(?:{'|'.join(KIND_WORDS)})\b(?! *+-))", re.IGNORECASE
)


class FileParts(NamedTuple):
    lines: list[Line]
    """The header and the legend, and the diagram unless it is a grid."""
    grid: list[GridRow] | None
    tables: list[Line]
    """Every line of the TOML, blank or not."""


def split_file(text: str, log: ProblemLog) -> FileParts:
    """Splits a file into lines of text, the rows of its grid if any, and its tables."""
    text = unfenced(text)
    cut = _tables_start(text)
    above, tables = text[:cut], _numbered(text, cut)
    dots = as_dots(set(_SIGN.findall(above)))
    plain = plain_punctuation(above).translate(dots)
    if _DOORS_OR_WALLS.search(_JOINED_STAIR.sub(".", plain) if FLOOR_LINE.search(plain) else plain):
        return FileParts(list(lines_of(above, log)), None, tables)
    if re.search(r"(?m)^[^\S\n]*+\[", above) and any(
        map(is_row_of_boxes, lines_of(above, ProblemLog()))
    ):
        return FileParts(*read_boxes(list(lines_of(above, log)), log), tables)
    in_cells = _TABLES_IN_CELLS.search(above)
    cut = in_cells.start() if in_cells else cut
    if separator := separator_of(text[:cut].translate(dots)):
        sheet = Sheet(text[:cut], separator, log)
        return FileParts(sheet.lines, sheet.rows, _from_cells(text, cut, separator))
    lines = list(lines_of(above, log))
    if tables and _DOORS_OR_WALLS.search(plain_punctuation(text[len(above) :])):
        raise UnreadableError(
            "the tables stand above the drawing, but from the first [[ on the file is TOML",
            "Move the tables to the end, below the drawing and the legend.",
            tables[0].start,
        )
    return FileParts(lines, None, tables)


def _tables_start(text: str) -> int:
    match = _TABLES.search(text)
    # With only comments above it, "[[Draft]] The Pit" is a title.
    if match and not _NO_COMMENT.search(text, 0, match.start()):
        match = match if _ENTRY.match(text, match.start()) else _TABLES.search(text, match.end())
    return match.start() if match else len(text)


def _numbered(text: str, start: int) -> list[Line]:
    """The lines of the text from that offset on, with their line numbers."""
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


# Sorting the lines


class SortedLines(NamedTuple):
    header: Header
    legend: list[Line]
    rest: list[Line]
    """The diagram, and any stray words."""
    floors: list[Line]
    """The lines that start a floor."""


def sort_lines(parts: FileParts, games: Games, log: ProblemLog) -> SortedLines:
    """Reads the title and the header lines, and separates the legend from the rest."""
    header, legend, rest, floors = Header(games), [], [], []
    title = _title(parts)
    for line in parts.lines:
        if line is title:
            continue
        if LEGEND_LINE.match(line.text) and line.text.partition("=")[0].strip().lower() in KEYS:
            _read_entry(_with_colon(line, log), header, log)
        elif LEGEND_LINE.match(line.text) or is_description(line):
            legend.append(line)
        elif mended := _with_equals(line, log):
            legend.append(mended)
        elif FLOOR_LINE.match(line.text):
            floors.append(line)
        elif HEADER_LINE.match(line.text):
            _read_entry(line, header, log)
        else:
            rest.append(line)
    if title and rest and _underlines(rest, title):
        del rest[0]
    if title and parts.grid is None and _is_first_row(title, rest):
        rest.insert(0, title)
    elif title:
        _set_title(title, header, log)
    return SortedLines(header, legend, rest, floors)


def _title(parts: FileParts) -> Line | None:
    """The line of plain words above everything, if there is one."""
    lines = parts.lines
    line = next((line for line in lines if line.first_character != "#"), None)
    if line is None or LEGEND_LINE.match(line.text) or (len(lines) == 1 and not parts.grid):
        return None
    if parts.grid and (line.number > parts.grid[0].start.line or len(line.text) > LONGEST_TITLE):
        return None
    if any(re.fullmatch(r"\s*#\S*[^#\s-]\S*#", each.text) for each in lines[: lines.index(line)]):
        return None
    if entry := HEADER_LINE.match(line.text):
        # "Chapter 2: The Crypt" is a title, and "titel: The Crypt" a misspelled key.
        key = entry["key"].strip()
        return line if re.search("[ -]", key) and not key.islower() else None
    if line.first_character == "-" and " " not in line.text.strip():
        return None
    # The words of a comment do not make a title of the row that it follows.
    bare = without_comment(line)
    drawn = re.search(r"[@|]|[.!?]-|-[.!?]", bare.text)
    return line if bare.is_prose or (_WORD.search(bare.text) and not drawn) else None


def _underlines(drawn: list[Line], title: Line) -> bool:
    """Whether the first line left underlines the title, and is not the top wall of a plan."""
    first = drawn[0]
    if first.number != title.number + 1 or not _UNDERLINE.fullmatch(first.text):
        return False
    return "=" in first.text or not is_plan(drawn)


def _is_first_row(title: Line, rest: list[Line]) -> bool:
    """Whether the title is really a faulty row: doors hang from it, or it is the only row."""
    if not rest:
        return "-" in title.text
    return rest[0].number == title.number + 1 and set(rest[0].text.split()) == {"|"}


def _set_title(title: Line, header: Header, log: ProblemLog) -> None:
    place = title.start
    if "title" not in header.values:
        header.set("title", title.text, place, place, log)
    elif header.values["title"].casefold() != title.text.strip().casefold():
        cause = 'these words are ignored, as a "title:" line gives the title'
        log.warn(place, cause, 'Begin the line with "intro:" to tell it, or with # for a comment.')


def _with_colon(line: Line, log: ProblemLog) -> Line:
    """Reports a header line that has = for its colon, and returns it corrected."""
    at = line.text.index("=")
    advice = f'Write it like "{line.text[:at].strip()}: ...".'
    log.error(line.at(at), "a header line has a colon after its key, not =", advice)
    return line._replace(text=line.text.replace("=", ":", 1))


def _with_equals(line: Line, log: ProblemLog) -> Line | None:
    """Reports a legend line that lacks its =, and returns it corrected. Others give `None`."""
    entry, typo = HEADER_LINE.match(line.text), _NO_EQUALS.match(line.text)
    if entry and len(entry["key"].strip()) == 1:
        symbol, at = entry["key"].strip(), line.text.index(":")
    elif typo and not entry:
        symbol, at = typo[1], typo.end(1)
    else:
        return None
    advice = f'Write it like "{symbol} = monster: goblin".'
    log.error(line.at(at), "a legend line has = after its symbol", advice)
    end = max(at + 1, typo.end() if typo else 0)
    return line._replace(text=line.text[:at] + "=".ljust(end - at) + line.text[end:])


def _read_entry(line: Line, header: Header, log: ProblemLog) -> None:
    entry = HEADER_LINE.match(line.text)
    assert entry, "only header lines come here"
    key, value = entry["key"].strip(), entry["value"]
    if _NO_EQUALS.match(key):
        advice = f'Write it like "{key[0]} = monster: goblin".'
        log.warn_of_misreading(
            line.at(line.indent + 1), "this legend line has no =, so it is ignored", advice
        )
        return
    if key.lower() in STORY_KEYS:
        value = line.source[entry.start("value") :]
    elif key.lower() in ("mode", "mood", "format"):
        value = without_comment(line).text[entry.start("value") :]
    header.set(key, value, line.start, line.at(entry.start("value")), log)

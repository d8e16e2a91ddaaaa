"""Reads a whole text map: its header, its tables, its legend and its picture."""

import re

from roguelike.grid.layout import Kind
from roguelike.maps.draft import Draft, Meaning, kinds_of
from roguelike.maps.header import KEYS, Header
from roguelike.maps.problems import Findings, Place, UnreadableError
from roguelike.maps.rules import Games
from roguelike.maps.text.grid import UNMARKED, Row, is_unmarked, read_grid
from roguelike.maps.text.legend import read_legend
from roguelike.maps.text.legend_use import warn_of_shadows, warn_of_undrawn
from roguelike.maps.text.lines import Line, without_comment
from roguelike.maps.text.notes import report_words, without_words
from roguelike.maps.text.parts import parts_of
from roguelike.maps.text.picture import Picture
from roguelike.maps.text.plan import doubt_dashes, is_plan, plan_rows, read_plan
from roguelike.maps.text.sorting import sort_lines
from roguelike.maps.text.styles import refuse_known_style
from roguelike.maps.text.symbols import Symbols
from roguelike.maps.text.tabs import read_drawing

_NO_SPACES = "A hash and a space begin a comment. Draw a walled plan without spaces, as in #@!B#."
_SMALLEST = "Draw rooms joined by doors. The smallest keep is @-!-B."
_TELLING = re.compile("|".join((*KEYS, "@", r"\[\[")))
_SAMPLE = 4
"""How many lines without any of those are enough to hold a bare title and to show the format."""


def read_text_map(text: str, games: Games, found: Findings) -> Draft:
    """The map that a text describes, as far as it can be understood."""
    parts = parts_of(text, found)
    header, legend_lines, rest = sort_lines(parts, games, found)
    if unmarked := bool(parts.grid and is_unmarked(parts.grid)):
        _take_as_unmarked(header, legend_lines, found)
    if parts.tables:
        _set_tables(header, parts.tables, found)
    legend, places = read_legend([] if unmarked else legend_lines, header.game, found)
    before = found.error_count
    if parts.grid is None:
        picture, complete = _drawn(rest, legend, found)
    else:
        complete = _only_above(rest, parts.grid, found)
        own = {UNMARKED: Meaning(Kind.EMPTY)} if unmarked else legend
        picture = read_grid(parts.grid, Symbols(own), found)
    if not picture.rooms:
        advice = _NO_SPACES if re.search(r"#[ \t]+@[ \t]", text) else _SMALLEST
        raise UnreadableError("the file has no rooms", advice)
    intact = found.error_count == before
    if not found.error_count:
        warn_of_undrawn(picture, legend, places, found)
    warn_of_shadows(picture, legend, found)
    kinds = kinds_of(picture.rooms, *picture.doors.shape)
    return Draft(
        layout=header.layout(kinds, picture.doors, picture.rooms),
        rooms=picture.rooms,
        place=picture.place,
        name=lambda cell: "at {}:{}".format(*picture.place(cell)),
        intact=intact,
        complete=complete,
        unmarked=unmarked,
        mode_place=header.mode_place,
        table_place=header.table_place,
    )


def read_text_header(text: str, games: Games) -> Header:
    """The header alone, from few enough lines that a large map takes little longer than a small."""
    lines, others, ignored = [], 0, Findings()
    for line in text.split("\n"):
        # With one quote, a line opens or closes a spreadsheet's cell.
        if _TELLING.search(line.lower()) or line.count('"') % 2:
            lines.append(line)
        elif others < _SAMPLE:
            lines.append(line)
            others += bool(line.strip(",; \t")) and not line.startswith("# ")
    parts = parts_of("\n".join(lines), ignored)
    header = sort_lines(parts, games, ignored).header
    if parts.grid and is_unmarked(parts.grid):
        _take_as_unmarked(header, [], ignored)
    return header


def _take_as_unmarked(header: Header, legend_lines: list[Line], found: Findings) -> None:
    filler = next((game for game in header.games.values() if game.fills_unmarked), None)
    if filler:
        header.values.setdefault("mode", filler.name)
    for line in legend_lines[:1]:
        cause = f"the legend is ignored, as the seed stocks a grid of nothing but {UNMARKED}"
        found.warn(line.at(line.indent), cause, "Take it out, or draw other rooms too.")


def _set_tables(header: Header, lines: list[Line], found: Findings) -> None:
    def locate(line: int, column: int) -> Place:
        return lines[min(line, len(lines)) - 1].at(column - 1)

    header.set_tables("\n".join(line.source for line in lines), locate, found)


def _only_above(words: list[Line], grid: list[Row], found: Findings) -> bool:
    """Reports the words that are left over. Among or below the rows, they may be meant as rooms."""
    top = grid[0].start.line if grid else 0
    words = [line for line in words if line.text[line.indent] != "#"]
    lost = {line.number for line in words if line.number > top}
    for line in words:
        if line.number not in lost:
            advice = 'Begin them with "intro:" to tell them, or with # for a comment.'
            found.warn(line.at(line.indent), "these words above the grid are ignored", advice)
        elif line.number - 1 not in lost:
            report_words(line, found)
    return not lost


def _drawn(lines: list[Line], legend: dict[str, Meaning], found: Findings) -> tuple[Picture, bool]:
    """A plan or a drawing, and whether all of its lines could be kept."""
    walled = is_plan(lines)
    rows = (
        plan_rows(lines, found)
        if walled
        else [without_comment(line) for line in lines if line.text[line.indent] != "#"]
    )
    faults = Findings()
    try:
        kept, lost = without_words(rows, legend, faults)
        if walled:
            picture = read_plan(kept, legend, faults)
        else:
            _require_doors(kept)
            picture = read_drawing(kept, Symbols(legend), lost, faults)
    except UnreadableError:
        refuse_known_style(rows)
        found.take(faults)
        raise
    if faults.error_count:
        refuse_known_style(rows)
    found.take(faults)
    if walled and not faults.error_count:
        doubt_dashes(rows, found)
    return picture, not lost


def _require_doors(rows: list[Line]) -> None:
    doorless = not any("-" in row.text or "|" in row.text for row in rows)
    if doorless and sum(len("".join(row.text.split())) for row in rows) > 1:
        raise UnreadableError(
            "these rooms have neither doors nor a frame of walls",
            "Join them with - and |, as in @-!-B, or put walls (#) all the way around them.",
            rows[0].at(rows[0].indent),
        )

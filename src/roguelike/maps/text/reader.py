"""Reads a text map.

A text map has a header, a diagram of its rooms, a legend and TOML tables. All but the diagram are
optional. The diagram comes in four styles, told apart by their looks:

- a drawing, `@-M-!-B`, in which `-` and `|` are doors (`drawing`);
- a walled plan, `#@M!B#` (`plan`);
- boxes, `[@] [M] [!] [B]` (`grid`);
- a spreadsheet, `@,M,!,B` (`spreadsheet`, and then `grid`).

In the last three, rooms side by side are joined. `sections` splits the file. The header is read
first because it names the game, then the tables, then the legend, which may name the tables'
entries, and last the diagram, which uses the legend's symbols. A `floor:` line starts another
diagram, and each is read by itself.

One mistake should give one message. So the end of this file recognises stray words and unsupported
styles of drawing, in which every character would otherwise be an unknown symbol.
"""

import re
from math import inf
from typing import NamedTuple

from roguelike.grid.layout import FloorSpan, Kind
from roguelike.maps.draft import KIND_WORDS, Draft, RoomSpec
from roguelike.maps.floors import (
    Heading,
    check_headings,
    paired_stairs,
    stacked,
    warn_of_no_stairs,
)
from roguelike.maps.header import KEYS, Header
from roguelike.maps.problems import FilePlace, ProblemLog, UnreadableError
from roguelike.maps.rules import Games, MapRules
from roguelike.maps.text.drawing import read_drawing
from roguelike.maps.text.grid import UNMARKED, GridRow, is_unmarked, read_grid
from roguelike.maps.text.legend import read_legend, warn_of_shadows, warn_of_undrawn
from roguelike.maps.text.lines import BESIDE_ADVICE, Line, without_comment
from roguelike.maps.text.plan import is_plan, plan_rows, read_plan, warn_of_dashes
from roguelike.maps.text.sections import sort_lines, split_file
from roguelike.maps.text.symbols import STAIRS, Diagram, Symbols, as_dots

_NO_SPACES = "A hash and a space begin a comment. Draw a walled plan without spaces, as in #@!B#."
_SMALLEST = "Draw rooms joined by doors. The smallest keep is @-!-B."
_AFFECTS_HEADER = re.compile("|".join((*KEYS, "@", r"\[\[")))
"""Matches the lines that can affect the header."""
_SAMPLE = 4
"""This many other lines are enough to include a bare title and to show the diagram's style."""

_LONGEST_ROW = 2000
"""Only this many characters of a row are searched for a note beside it."""
# A row, a gap, and a word that is not joined on by a door.
_SIDE_NOTE = re.compile(
    r"""\s*+ (?: [\#-]\S*[\#-] | (?:[-|\ \t]*+[\w@.!?](?![^\s|-])|[ \t]*+\|)++(?<![\ ][aAI]) )
        \s++ (?=(?:<-*+|//|[(;])?+\s*+(?:[aAI]\ )?[^\W\d_]{2}[^|-]*+$)""",
    re.VERBOSE,
)

_DRAW_DOORS = "Draw each room as one symbol, with - and | for doors, as in @-M-!-B."
_DRAW_EITHER = "Draw only rooms and doors, as in @-M-!-B, or boxes, as in [@] [M] [!] [B]."
_KIND = rf"(?:{'|'.join(KIND_WORDS)}|entrance|key|room|hall|dragon)"
_LID = re.compile(r"\s*+[^\w\s]?-{3,}+[^\w\s]?")
_STAIR = re.compile(r"(?<![^\s|-])[<>](?![^\s|-])")
_STYLE_SAMPLE = 200
"""The style is judged from this many lines, and this many characters of each."""


def read_text_map(text: str, games: Games, log: ProblemLog) -> Draft:
    """The map that a text describes, as far as it can be understood."""
    parts = split_file(text, log)
    header, legend_lines, rest, floor_lines = sort_lines(parts, games, log)
    if unmarked := bool(parts.grid and is_unmarked(parts.grid)):
        _take_as_unmarked(header, legend_lines, log)
    if parts.tables:
        _set_tables(header, parts.tables, log)
    legend, places = read_legend([] if unmarked else legend_lines, header.game, log)
    before = log.error_count
    own = {UNMARKED: RoomSpec(Kind.EMPTY)} if unmarked else legend
    whole = _Floor(rest, parts.grid)
    headings, floors = _split_floors(floor_lines, whole, Symbols(own), header.game, log)
    diagrams, completes = zip(
        *(_read_floor(floor, own, len(floors) > 1, log) for floor in floors), strict=True
    )
    if not any(diagram.rooms for diagram in diagrams):
        advice = _NO_SPACES if re.search(r"#[ \t]+@[ \t]", text) else _SMALLEST
        raise UnreadableError("the file has no rooms", advice)
    diagram, spans = _joined(headings, diagrams, log)
    # A room that could not be read may be the other end of a stair.
    is_read = log.error_count == before
    stairs = paired_stairs(diagram, spans, header.game, log if is_read else ProblemLog())
    intact = log.error_count == before
    if not log.error_count:
        warn_of_undrawn(diagram, legend, places, log)
    warn_of_shadows(diagram, legend, log)
    return Draft(
        layout=header.layout(diagram, spans, stairs),
        rooms=diagram.rooms,
        place=diagram.place,
        name=lambda cell: "at {}:{}".format(*diagram.place(cell)),
        intact=intact,
        complete=all(completes),
        unmarked=unmarked,
        mode_place=header.mode_place,
        table_place=header.table_place,
    )


def read_text_header(text: str, games: Games) -> Header:
    """Reads only the header. It skips most lines, so that a large map is quick too."""
    lines, others, ignored = [], 0, ProblemLog()
    for line in text.split("\n"):
        # With one quote, a line opens or closes a spreadsheet's cell.
        if _AFFECTS_HEADER.search(line.lower()) or line.count('"') % 2:
            lines.append(line)
        elif others < _SAMPLE:
            lines.append(line)
            others += bool(line.strip(",; \t")) and not line.startswith("# ")
    parts = split_file("\n".join(lines), ignored)
    header = sort_lines(parts, games, ignored).header
    if parts.grid and is_unmarked(parts.grid):
        _take_as_unmarked(header, [], ignored)
    return header


def _take_as_unmarked(header: Header, legend_lines: list[Line], log: ProblemLog) -> None:
    """Gives a grid that only marks where rooms are to the game that can fill it."""
    filler = next((game for game in header.games.values() if game.fills_unmarked), None)
    if filler:
        header.values.setdefault("mode", filler.name)
    if legend_lines:
        cause = f"the legend is ignored, as the seed stocks a grid of nothing but {UNMARKED}"
        log.warn(legend_lines[0].start, cause, "Take it out, or draw other rooms too.")


def _set_tables(header: Header, lines: list[Line], log: ProblemLog) -> None:
    def locate(line: int, column: int) -> FilePlace:
        return lines[min(line, len(lines)) - 1].at(column - 1)

    header.set_tables("\n".join(line.source for line in lines), locate, log)


# Floors


class _Floor(NamedTuple):
    """The part of a file that draws one floor: its lines, and its rows if it is a grid."""

    lines: list[Line]
    grid: list[GridRow] | None

    def between(self, first: int, end: float) -> "_Floor":
        """The part from one line of the file up to another."""
        lines = [line for line in self.lines if first <= line.number < end]
        return _Floor(lines, self.grid and [r for r in self.grid if first <= r.start.line < end])


def _split_floors(
    floor_lines: list[Line],
    whole: _Floor,
    symbols: Symbols,
    game: MapRules | None,
    log: ProblemLog,
) -> tuple[list[Heading], list[_Floor]]:
    """Cuts the diagram at its `floor:` lines. Rooms above the first make a floor with no name."""
    headings = [Heading(line.text.partition(":")[2], line.start) for line in floor_lines]
    if not headings:
        return [], [whole]
    if whole.grid is None:
        rows = _rows(whole.lines, ProblemLog())
        tops, drawn = [row.start for row in rows[:1]], {each for row in rows for each in row.text}
    else:
        tops = [row.start for row in whole.grid[:1]]
        drawn = {text for row in whole.grid for text in row.cells.values()}
    headings = [Heading("", top) for top in tops if top.line < headings[0].place.line] + headings
    if not any(room.stair for room in symbols.table(drawn).values()):
        warn_of_no_stairs(headings, game, log)
        return headings[:1], [whole]
    check_headings(headings, game)
    starts = [0, *(heading.place.line for heading in headings[1:])]
    return headings, list(map(whole.between, starts, [*starts[1:], inf]))


def _read_floor(
    floor: _Floor, legend: dict[str, RoomSpec], has_stairs: bool, log: ProblemLog
) -> tuple[Diagram, bool]:
    """Reads a floor of any style. Also returns whether every line of it could be used."""
    if floor.grid is None:
        return _read_diagram(floor.lines, legend, has_stairs, log)
    complete = _check_leftover_words(floor.lines, floor.grid, log)
    return read_grid(floor.grid, Symbols(legend), log), complete


def _joined(
    headings: list[Heading], diagrams: tuple[Diagram, ...], log: ProblemLog
) -> tuple[Diagram, tuple[FloorSpan, ...]]:
    plan, spans = stacked(headings, diagrams, log)
    first = diagrams[0].first
    for diagram, span in zip(diagrams[1:], spans[1:], strict=True):
        first = {symbol: (x, span.top + y) for symbol, (x, y) in diagram.first.items()} | first
    return Diagram(plan.rooms, plan.doors, plan.place, first), spans


# One floor's diagram


def _check_leftover_words(words: list[Line], grid: list[GridRow], log: ProblemLog) -> bool:
    """Reports leftover words. Returns whether all are above the grid, and so are not rooms."""
    top = grid[0].start.line if grid else 0
    words = [line for line in words if line.first_character != "#"]
    lost = {line.number for line in words if line.number > top}
    for line in words:
        if line.number not in lost:
            advice = 'Begin them with "intro:" to tell them, or with # for a comment.'
            log.warn(line.start, "these words above the grid are ignored", advice)
        elif line.number - 1 not in lost:
            _report_stray_words(line, log)
    return not lost


def _rows(lines: list[Line], log: ProblemLog) -> list[Line]:
    """The lines of a plan or a drawing, without their comments."""
    if is_plan(lines):
        return plan_rows(lines, log)
    return [without_comment(line) for line in lines if line.first_character != "#"]


def _read_diagram(
    lines: list[Line], legend: dict[str, RoomSpec], has_stairs: bool, log: ProblemLog
) -> tuple[Diagram, bool]:
    """Reads a plan or a drawing. Also returns whether every line of it could be used."""
    walled, rows, faults = is_plan(lines), _rows(lines, log), ProblemLog()
    try:
        kept, lost = _without_stray_words(rows, legend, faults)
        if walled:
            diagram = read_plan(kept, legend, faults)
        else:
            _require_doors(kept)
            diagram = read_drawing(kept, Symbols(legend), lost, faults)
    except UnreadableError:
        _refuse_known_style(rows, legend, has_stairs)
        log.extend(faults)
        raise
    # On a map of one floor, what looks like a stair is more likely the head of an arrow.
    if faults.error_count or not (has_stairs or STAIRS.keys().isdisjoint(diagram.first)):
        _refuse_known_style(rows, legend, has_stairs)
    log.extend(faults)
    if walled and not faults.error_count:
        warn_of_dashes(rows, log)
    return diagram, not lost


def _require_doors(rows: list[Line]) -> None:
    doorless = not any("-" in row.text or "|" in row.text for row in rows)
    if doorless and sum(len("".join(row.text.split())) for row in rows) > 1:
        raise UnreadableError(
            "these rooms have neither doors nor a frame of walls",
            "Join them with - and |, as in @-!-B, or put walls (#) all the way around them.",
            rows[0].start,
        )


# Stray words in a diagram


def _without_stray_words(
    lines: list[Line], legend: dict[str, RoomSpec], log: ProblemLog
) -> tuple[list[Line], set[int]]:
    """Reports stray words in a diagram. Returns its rows, and the numbers of dropped lines."""
    rows, lost = [], set()
    own = str.maketrans(dict.fromkeys("".join(legend) + "".join(legend).swapcase(), "."))
    for line in lines:
        walled = line.first_character in "#-" and not re.search(r"\S\s", line.text)
        is_prose = line._replace(text=line.text.translate(own)).is_prose
        noted = _SIDE_NOTE.match(line.text[:_LONGEST_ROW])
        if noted and _is_side_note(noted, is_prose):
            log.error(line.at(noted.end()), "these words stand beside the map", BESIDE_ADVICE)
            rows.append(line._replace(text=noted[0].rstrip()))
        elif walled or not is_prose:
            rows.append(line)
        else:
            # A paragraph is one mistake.
            if line.number - 1 not in lost:
                _report_stray_words(line, log)
            lost.add(line.number)
    return rows, lost


def _is_side_note(noted: re.Match[str], is_prose: bool) -> bool:
    """Kinds are tested separately, since "boss" consists of room symbols and is not prose."""
    words = noted.string[noted.end() :].strip("<-/(); ").lower()
    return bool(re.search("[-|#]", noted[0])) and (is_prose or words in KIND_WORDS)


def _report_stray_words(line: Line, log: ProblemLog) -> None:
    word = re.search(r"[^\W\d_]{3,}", line.text)
    if word and re.search(r"[@.!?]-|-[@.!?]", line.text):
        advice = 'Draw one symbol, and name it in the legend: 1 = empty "Kitchen".'
        log.error(line.at(word.start()), "a room is one character, not a word", advice)
        return
    log.error(
        line.start,
        "these words are not a header, a legend line or part of the drawing",
        "Start the line with # to make it a comment. "
        "A room's description goes in quotes, and an intro or an ending on one line.",
    )


# Unsupported styles of drawing


class _Style(NamedTuple):
    """A way of drawing that is not supported."""

    sign: str
    """A regular expression that gives the style away."""
    fewest: int
    """How often the sign must be seen."""
    message: str
    suggestion: str


_STYLES = (
    _Style(
        r"(?<=\S\s)\s*+[\w@.!?] *+= *+[^\W\d]{3}",
        1,
        "this legend line stands beside the drawing, but the legend goes below it",
        "Move it to a line of its own, below the drawing.",
    ),
    _Style(
        r"^\s*+\|(?: *+:?-{2,}+:? *+\|)++$",
        1,
        "this is a Markdown table, which is not read as a map",
        "Write its rows with commas, as in @,M,!,B, or draw doors, as in @-M-!-B.",
    ),
    _Style(
        r"[+┌└├┬┴┼╔╚╠╦╩╬╭╰┏┗]-{2,}+(?=[+┐┘┤┬┴┼╗╝╣╦╩╬╮╯┓┛])|^\s*+[+┌└╔╚](?=-[-+┐┘╗╝]*+$)",
        2,
        "this drawing has lines for walls and corners where they meet, but - and | are doors",
        _DRAW_EITHER,
    ),
    _Style(
        r"^\s*+#[^|]*\|.*#$",
        1,
        "this plan has doors inside its frame, but in a plan rooms side by side are joined",
        "Take the frame away and keep the doors, as in @-!-B, or the doors, as in #@!B#.",
    ),
    _Style(
        r"\[[^\[\]]++\]|\([^()]\)|\{[^{}]\}|<\w>",
        3,
        "this drawing has brackets around its rooms",
        "Leave out the brackets, as in @-!-B, or draw boxes with no doors, as in [@] [!] [B].",
    ),
    _Style(
        rf"(?i)\b{_KIND}\b(?= *+[-=<→])|(?<=[-=>→]) *+{_KIND}\b",
        2,
        "this drawing has words for its rooms, but between doors a room is one character",
        "Write symbols, as in @-M-!-B, or a grid of words, as in start,monster,boss key,boss.",
    ),
    _Style(
        r"->(?= *+[^\s-])|(?<=[^\s-]) *+<-(?! *+\w\w)|=>|[←-↕⇐-⇕]",
        1,
        "this drawing has arrows, but every door opens both ways",
        _DRAW_DOORS,
    ),
    _Style(
        r"(?<![\w/])[/\\╱╲](?![\w/])",
        1,
        "this drawing has slanting doors, but a door leads north, south, east or west",
        _DRAW_DOORS,
    ),
    _Style(
        r"[┌┐└┘├┤┬┴┼╭╮╰╯]|(?<=-)\+|\+(?=-)",
        2,
        "this drawing has doors that bend or fork, but each joins two rooms in a straight line",
        "Put an empty room at each bend or fork, as in @-.-B.",
    ),
)


def _refuse_known_style(lines: list[Line], legend: dict[str, RoomSpec], has_stairs: bool) -> None:
    """Raises `UnreadableError` if a faulty diagram is in a known, unsupported style."""
    if _is_framed_by_bars(lines):
        raise UnreadableError(
            "this frame has | for its sides, but | is a door",
            "Draw every wall of a plan with #, as in #@!B#, or only rooms and doors, as in @-!-B.",
            lines[1].start,
        )
    dots, lines = as_dots(legend), lines[:_STYLE_SAMPLE]
    sample = [line._replace(text=line.text[:_STYLE_SAMPLE].translate(dots)) for line in lines]
    if has_stairs:
        sample = [line._replace(text=_STAIR.sub(".", line.text)) for line in sample]
    for sign, fewest, message, suggestion in _STYLES:
        seen = [(line, match) for line in sample for match in re.finditer(sign, line.text)]
        if len(seen) >= fewest:
            line, match = seen[0]
            index = match.end() - len(match[0].lstrip())
            raise UnreadableError(message, suggestion, line.at(index))


def _is_framed_by_bars(lines: list[Line]) -> bool:
    has_lids = len(lines) > 2 and _LID.fullmatch(lines[0].text) and _LID.fullmatch(lines[-1].text)
    return bool(has_lids) and all(row.first_character + row.text[-1] == "||" for row in lines[1:-1])

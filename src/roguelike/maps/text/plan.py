"""Reads a walled plan: a framed rectangle in which each character is a room or a wall."""

import re
from collections import Counter

from roguelike.grid.layout import LONGEST_SIDE, doors_between_neighbours
from roguelike.maps.draft import UNKNOWN, RoomSpec, kinds_of, too_large
from roguelike.maps.problems import ProblemLog
from roguelike.maps.text.lines import BESIDE_ADVICE, Line
from roguelike.maps.text.symbols import ORIGINAL_START, START_SYMBOL, Diagram, Symbols

WALLS = "#-"

_ROOM = re.compile(r"[^#\s-]")
_WALLED_ROW = re.compile(r"\s*([#-]\S+[#-])(?:\s+#.*)?")
_NOTED_ROW = re.compile(r"\s*+(#\S+[#-])\s++(?=[^#])")
_DASH_AS_DOOR = re.compile(r"(?<=[^#\s-])-++(?=[^#\s-])")
_CLOSE_THE_FRAME = "Put walls (# or -) all the way around the rooms."


def is_plan(lines: list[Line]) -> bool:
    """Whether the lines are a walled plan, and not a drawing with comments, which also use #."""
    rows = [row[1] for line in lines if (row := _WALLED_ROW.fullmatch(line.text))]
    walled = sum(bool(row.strip(WALLS)) for row in rows)
    loose = sum(line.first_character not in WALLS and not line.is_prose for line in lines)
    framed = len(rows) > walled
    if loose:
        return walled >= loose and (framed or walled > 1) and not any(map(_has_doors, lines))
    return bool(walled) or (framed and any(START_SYMBOL in line.text for line in lines))


def plan_rows(lines: list[Line], log: ProblemLog) -> list[Line]:
    """The lines without the comments, which begin with the same character as a wall."""
    whole = {line.number: row for line in lines if (row := _WALLED_ROW.fullmatch(line.text))}
    width = Counter(len(row[1]) for row in whole.values()).most_common(1)[0][0]
    inside = range(min(whole), max(whole))
    rows = []
    for line in lines:
        text, row = line.text.strip(), whole.get(line.number)
        if row and (len(row[1]) == width or row[1] == text):
            rows.append(line._replace(text=line.text[: row.end(1)]))
        elif not text.startswith("#"):
            rows.append(line)
        elif line.number in inside and not line.is_prose:
            spaced = re.match(r"#+\s", text)
            if not spaced or len(text) == width:
                rows.append(line)
    _warn_of_commented_rows(lines, {row.number for row in rows}, width, log)
    return rows


def _warn_of_commented_rows(lines: list[Line], kept: set[int], width: int, log: ProblemLog) -> None:
    """Warns of a row with words after it, which is read as a comment and so is lost."""
    noted = {
        line.number: line.at(row.end())
        for line in lines
        if (row := _NOTED_ROW.match(line.text)) and len(row[1]) == width
    }
    block = kept | noted.keys()
    for number, place in noted.items():
        if number not in kept and (number - 1 in block or number + 1 in block):
            log.warn_of_misreading(
                place,
                "these words make a comment of the whole line, so its rooms and walls are left out",
                BESIDE_ADVICE,
            )


def read_plan(rows: list[Line], legend: dict[str, RoomSpec], log: ProblemLog) -> Diagram:
    """The plan's rooms, each joined to those beside it."""
    drawn = set("".join(row.text for row in rows))
    symbols = Symbols(legend, ORIGINAL_START in drawn and _starts_at_p(drawn, legend))
    table = symbols.table(drawn)
    filled = [y for y, row in enumerate(rows) if _ROOM.search(row.text)]
    if not filled:
        return Diagram.empty()
    body = rows[filled[0] : filled[-1] + 1]
    spans = [_span(rows[y]) for y in filled]
    left, right = min(first for first, _ in spans), max(last for _, last in spans)
    if max(len(body), right - left) > LONGEST_SIDE:
        raise too_large(f"the plan is {right - left} x {len(body)} rooms", body[0].start)
    broken = _check_frame(rows, filled, log)
    rooms, spots = {}, {}
    for y, row in enumerate(body):
        first = row.indent + left
        for room in _ROOM.finditer(row.text):
            cell = room.start() - first, y
            spots[cell] = row, room.start()
            if row.number in broken:
                rooms[cell] = UNKNOWN
                continue
            if room[0] not in table:
                table[room[0]] = symbols.report_unknown(room[0], row.at(room.start()), cell, log)
            rooms[cell] = table[room[0]]
    doors = doors_between_neighbours(kinds_of(rooms, len(body), right - left))
    return Diagram.of_characters(rooms, doors, spots)


def warn_of_dashes(rows: list[Line], log: ProblemLog) -> None:
    """Warns of the first wall that looks like a door."""
    if "-" in rows[0].text + rows[-1].text:
        return
    for row in rows:
        if dash := _DASH_AS_DOOR.search(row.text):
            log.warn_of_misreading(
                row.at(dash.start()),
                "in a plan framed by #, these - are walls, not doors",
                "Rooms side by side are joined. Write . for a way through, or # for a wall.",
            )
            return


def _has_doors(line: Line) -> bool:
    text = line.text.strip()
    unwalled = text[0] not in WALLS and text[-1] not in WALLS
    return unwalled and not line.is_prose and ("|" in text or "-" in text)


def _starts_at_p(drawn: set[str], legend: dict[str, RoomSpec]) -> bool:
    """Whether P is this plan's start, and not a symbol of the author's own."""
    own = legend.get(ORIGINAL_START) or legend.get(ORIGINAL_START.lower())
    return START_SYMBOL not in drawn and own is None


def _span(row: Line) -> tuple[int, int]:
    """From a row's first room to just past its last, counted from its left wall."""
    text = row.text.strip()
    return len(text) - len(text.lstrip(WALLS)), len(text.rstrip(WALLS))


def _check_frame(rows: list[Line], filled: list[int], log: ProblemLog) -> set[int]:
    """Reports gaps in the frame and uneven rows. Returns the numbers of those lines."""
    width = Counter(len(row.text) - row.indent for row in rows).most_common(1)[0][0]
    spaced, broken = False, set()
    for y in filled:
        row = rows[y]
        text = row.text.strip()
        if gap := re.search(r"\s", text):
            if not spaced:
                log.error(
                    row.at(row.indent + gap.start()),
                    "a space in a walled plan could be a room or a wall",
                    "Write . for each empty room, and # for each wall, as in #@.!B#.",
                )
            spaced = True
        elif y in (0, len(rows) - 1):
            side = "above" if y == 0 else "below"
            log.error(row.start, f"the frame is open {side} this row", _CLOSE_THE_FRAME)
        elif text[0] not in WALLS or text[-1] not in WALLS:
            index = row.indent if text[0] not in WALLS else len(row.text) - 1
            log.error(row.at(index), "the frame is open beside this room", _CLOSE_THE_FRAME)
        elif len(text) != width:
            log.error(
                row.at(len(row.text) - 1),
                f"this row is {len(text)} characters wide, and the plan is {width}",
                "Make every row as wide as the frame, so that the rooms line up.",
            )
        else:
            continue
        broken.add(row.number)
    return broken

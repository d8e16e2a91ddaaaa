"""Reads a walled plan: a framed rectangle in which each character is a room or a wall."""

import re
from collections import Counter

import numpy as np

from roguelike.grid.layout import LONGEST_SIDE, doors_between_neighbours
from roguelike.maps.draft import UNKNOWN, Meaning, kinds_of, too_large
from roguelike.maps.problems import Findings
from roguelike.maps.text.lines import Line
from roguelike.maps.text.picture import Picture
from roguelike.maps.text.symbols import ORIGINAL_START, START_SYMBOL, Symbols

WALLS = "#-"

_ROOM = re.compile(r"[^#\s-]")
_WALLED_ROW = re.compile(r"\s*([#-]\S+[#-])(?:\s+#.*)?")
_NOTED_ROW = re.compile(r"\s*+(#\S+[#-])\s++(?=[^#])")
_DASH_AS_DOOR = re.compile(r"(?<=[^#\s-])-++(?=[^#\s-])")
_CLOSE_THE_FRAME = "Put walls (# or -) all the way around the rooms."


def is_plan(lines: list[Line]) -> bool:
    """Whether rooms between walls outnumber rows with doors, beside which a hash is a comment."""
    rows = [row[1] for line in lines if (row := _WALLED_ROW.fullmatch(line.text))]
    walled = sum(bool(row.strip(WALLS)) for row in rows)
    loose = sum(line.text[line.indent] not in WALLS and not line.is_prose for line in lines)
    framed = len(rows) > walled
    if loose:
        return walled >= loose and (framed or walled > 1) and not any(map(_has_doors, lines))
    return bool(walled) or (framed and any(START_SYMBOL in line.text for line in lines))


def plan_rows(lines: list[Line], found: Findings) -> list[Line]:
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
    _doubt_noted_rows(lines, {row.number for row in rows}, width, found)
    return rows


def _doubt_noted_rows(lines: list[Line], kept: set[int], width: int, found: Findings) -> None:
    """A row with words after it is a comment to the letter, but hardly meant as one."""
    noted = {
        line.number: line.at(row.end())
        for line in lines
        if (row := _NOTED_ROW.match(line.text)) and len(row[1]) == width
    }
    block = kept | noted.keys()
    for number, place in noted.items():
        if number not in kept and (number - 1 in block or number + 1 in block):
            found.doubt(
                place,
                "these words make a comment of the whole line, so its rooms and walls are left out",
                "Put # before the words, or move them to a line of their own.",
            )


def read_plan(rows: list[Line], legend: dict[str, Meaning], found: Findings) -> Picture:
    """The plan's rooms, each joined to those beside it."""
    drawn = set("".join(row.text for row in rows))
    symbols = Symbols(legend, ORIGINAL_START in drawn and _starts_at_p(drawn, legend))
    table = symbols.table(drawn)
    filled = [y for y, row in enumerate(rows) if _ROOM.search(row.text)]
    if not filled:
        return Picture.of_characters({}, np.zeros((0, 0), np.uint8), {})
    body = rows[filled[0] : filled[-1] + 1]
    spans = [_span(rows[y]) for y in filled]
    left, right = min(first for first, _ in spans), max(last for _, last in spans)
    if max(len(body), right - left) > LONGEST_SIDE:
        size = f"{right - left} x {len(body)}"
        raise too_large(f"the plan is {size} rooms", body[0].at(body[0].indent))
    broken = _check_frame(rows, filled, found)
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
                table[room[0]] = symbols.unknown(room[0], row.at(room.start()), cell, found)
            rooms[cell] = table[room[0]]
    doors = doors_between_neighbours(kinds_of(rooms, len(body), right - left))
    return Picture.of_characters(rooms, doors, spots)


def doubt_dashes(rows: list[Line], found: Findings) -> None:
    """Warns of the first wall that looks like a door."""
    if "-" in rows[0].text + rows[-1].text:
        return
    for row in rows:
        if dash := _DASH_AS_DOOR.search(row.text):
            found.doubt(
                row.at(dash.start()),
                "in a plan framed by #, these - are walls, not doors",
                "Rooms side by side are joined. Write . for a way through, or # for a wall.",
            )
            return


def _has_doors(line: Line) -> bool:
    text = line.text.strip()
    unwalled = text[0] not in WALLS and text[-1] not in WALLS
    return unwalled and not line.is_prose and ("|" in text or "-" in text)


def _starts_at_p(drawn: set[str], legend: dict[str, Meaning]) -> bool:
    """Whether P is this plan's start, and not a symbol of the author's own."""
    own = legend.get(ORIGINAL_START) or legend.get(ORIGINAL_START.lower())
    return START_SYMBOL not in drawn and own is None


def _span(row: Line) -> tuple[int, int]:
    """From a row's first room to just past its last, counted from its left wall."""
    text = row.text.strip()
    return len(text) - len(text.lstrip(WALLS)), len(text.rstrip(WALLS))


def _check_frame(rows: list[Line], filled: list[int], found: Findings) -> set[int]:
    """Gives the numbers of the faulty lines, in which nothing more is worth reporting."""
    width = Counter(len(row.text) - row.indent for row in rows).most_common(1)[0][0]
    spaced, broken = False, set()
    for y in filled:
        row = rows[y]
        text = row.text.strip()
        if gap := re.search(r"\s", text):
            if not spaced:
                found.error(
                    row.at(row.indent + gap.start()),
                    "a space in a walled plan could be a room or a wall",
                    "Write . for each empty room, and # for each wall, as in #@.!B#.",
                )
            spaced = True
        elif y in (0, len(rows) - 1):
            side = "above" if y == 0 else "below"
            found.error(row.at(row.indent), f"the frame is open {side} this row", _CLOSE_THE_FRAME)
        elif text[0] not in WALLS or text[-1] not in WALLS:
            index = row.indent if text[0] not in WALLS else len(row.text) - 1
            found.error(row.at(index), "the frame is open beside this room", _CLOSE_THE_FRAME)
        elif len(text) != width:
            found.error(
                row.at(len(row.text) - 1),
                f"this row is {len(text)} characters wide, and the plan is {width}",
                "Make every row as wide as the frame, so that the rooms line up.",
            )
        else:
            continue
        broken.add(row.number)
    return broken

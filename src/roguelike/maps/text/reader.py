"""Reads a whole text map: sorts its lines into header, legend and picture, and reads each."""

import re

import numpy as np

from roguelike.maps.draft import Draft, Meaning
from roguelike.maps.header import STORY_KEYS, Header
from roguelike.maps.problems import Findings, Place, UnreadableError
from roguelike.maps.rules import Games
from roguelike.maps.tables.document import Locate
from roguelike.maps.text.legend import is_description, read_legend, warn_of_shadows
from roguelike.maps.text.lines import Line, cut_at_tables, lines_of, without_comment
from roguelike.maps.text.picture import Picture
from roguelike.maps.text.plan import is_plan, plan_rows, read_plan
from roguelike.maps.text.symbols import Symbols
from roguelike.maps.text.tabs import read_drawing

_HEADER = re.compile(r"\s*+(?P<key>\w(?:[\w ]|(?<=\w\w)-)*+)\s*+:\s*+(?P<value>.*)")
_LEGEND = re.compile(r"\s*+[^\s#=:]++\s*+=(?!=*+[^\s=]=)")
# Rooms never touch, so two letters make a word. In Chinese or Japanese, one does.
_WORD = re.compile(r"\w\w|^\s*[\u3040-\u9fff]$")
_UNDERLINE = re.compile(r"\s*+(?:={3,}+|-{3,}+)")
_BOX_LID = re.compile(r"\s*+[^\w\s]?-{3,}+[^\w\s]?")
_NO_SPACES = "A hash and a space begin a comment. Draw a walled plan without spaces."
_SMALLEST = "Draw rooms joined by doors. The smallest keep is @-!-B."


def read_text_map(text: str, games: Games, found: Findings) -> Draft:
    """The map that a text describes, as far as it can be understood."""
    above, toml = cut_at_tables(text)
    header, legend_lines, drawn = _sorted(list(lines_of(above, found)), games, found)
    if toml:
        header.set_tables(toml, _within(toml, above.count("\n")), found)
    legend = read_legend(legend_lines, header.game, found)
    before = len(found.problems)
    picture = _picture(drawn, legend, found)
    if not picture.rooms:
        advice = _NO_SPACES if re.search(r"#[ \t]+@[ \t]", text) else _SMALLEST
        raise UnreadableError("the file has no rooms", advice)
    intact = len(found.problems) == before
    warn_of_shadows(picture, legend, found)
    kinds = np.zeros_like(picture.doors)
    for (x, y), room in picture.rooms.items():
        kinds[y, x] = room.kind
    return Draft(
        layout=header.layout(kinds, picture.doors, picture.rooms),
        rooms=picture.rooms,
        place=picture.place,
        name=lambda cell: "at {}:{}".format(*picture.place(cell)),
        intact=intact,
        mode_place=header.mode_place,
        table_place=header.table_place,
    )


def _within(toml: str, lines_above: int) -> Locate:
    lines = toml.split("\n")
    return lambda line, column: Place(lines_above + line, column, lines[line - 1])


def _sorted(
    lines: list[Line], games: Games, found: Findings
) -> tuple[Header, list[Line], list[Line]]:
    header, legend, drawn = Header(games), [], []
    title = _title(lines)
    for line in lines:
        if line is title:
            continue
        if _LEGEND.match(line.text) or is_description(line):
            legend.append(line)
        elif entry := _HEADER.match(line.text):
            _read_entry(line, entry, header, found)
        else:
            drawn.append(line)
    if title and drawn and _underlines(drawn, title):
        del drawn[0]
    if title and "title" not in header.values:
        place = title.at(title.indent)
        header.set("title", title.text, place, place, found)
    return header, legend, drawn


def _title(lines: list[Line]) -> Line | None:
    """The line of plain words above everything, if there is one."""
    line = next((line for line in lines if line.text[line.indent] != "#"), None)
    if line is None or len(lines) == 1 or _LEGEND.match(line.text):
        return None
    if any(re.fullmatch(r"\s*#\S*[^#\s-]\S*#", each.text) for each in lines[: lines.index(line)]):
        return None
    if entry := _HEADER.match(line.text):
        # "Chapter 2: The Crypt" is a title, and "titel: The Crypt" a misspelled key.
        key = entry["key"].strip()
        return line if re.search("[ -]", key) and not key.islower() else None
    if line.text[line.indent] == "-" and " " not in line.text.strip():
        return None
    # The words of a comment do not make a title of the row that it follows.
    bare = without_comment(line)
    drawn = re.search(r"[@|]|[.!?]-|-[.!?]", bare.text)
    return line if bare.is_prose or (_WORD.search(bare.text) and not drawn) else None


def _underlines(drawn: list[Line], title: Line) -> bool:
    """Whether the picture's first line belongs to the title, and is not the top of a plan."""
    first = drawn[0]
    if first.number != title.number + 1 or not _UNDERLINE.fullmatch(first.text):
        return False
    return "=" in first.text or not is_plan(drawn)


def _read_entry(line: Line, entry: re.Match[str], header: Header, found: Findings) -> None:
    key, value = entry["key"].strip(), entry["value"]
    if len(key) == 1:
        found.error(
            line.at(line.text.index(":")),
            "a legend line has = after its symbol, not a colon",
            f'Write it like "{key} = monster: goblin".',
        )
        return
    if key.lower() in STORY_KEYS:
        value = line.source[entry.start("value") :]
    elif key.lower() in ("mode", "format"):
        value = without_comment(line).text[entry.start("value") :]
    header.set(key, value, line.at(line.indent), line.at(entry.start("value")), found)


def _picture(lines: list[Line], legend: dict[str, Meaning], found: Findings) -> Picture:
    if is_plan(lines):
        return read_plan(_without_prose(plan_rows(lines), legend, found), legend, found)
    rows = [without_comment(line) for line in lines if line.text[line.indent] != "#"]
    _refuse_a_box(rows)
    rows = _without_prose(rows, legend, found)
    doorless = not any("-" in row.text or "|" in row.text for row in rows)
    if doorless and sum(len("".join(row.text.split())) for row in rows) > 1:
        raise UnreadableError(
            "these rooms have neither doors nor a frame of walls",
            "Join them with - and |, as in @-!-B, or put walls (#) all the way around them.",
            rows[0].at(rows[0].indent),
        )
    return read_drawing(rows, Symbols(legend), found)


def _refuse_a_box(rows: list[Line]) -> None:
    """One message for a frame with bars for sides, where each bar would be a door to nothing."""
    if len(rows) > 2 and _BOX_LID.fullmatch(rows[0].text) and _BOX_LID.fullmatch(rows[-1].text):
        sides = (row.text[row.indent] + row.text[-1] for row in rows[1:-1])
        if all(side == "||" for side in sides):
            raise UnreadableError(
                "this frame has | for its sides, but | is a door",
                "Draw every wall of a plan with #, or take the frame away and draw doors.",
                rows[1].at(rows[1].indent),
            )


def _without_prose(lines: list[Line], legend: dict[str, Meaning], found: Findings) -> list[Line]:
    """Reports a line of words once, where each of its letters would be an unknown symbol."""
    rows = []
    own = str.maketrans(dict.fromkeys("".join(legend) + "".join(legend).swapcase(), "."))
    for line in lines:
        walled = line.text[line.indent] in "#-" and not re.search(r"\S\s", line.text)
        if walled or not line._replace(text=line.text.translate(own)).is_prose:
            rows.append(line)
        else:
            found.error(
                line.at(line.indent),
                "these words are not a header, a legend line or part of the drawing",
                "Start the line with # to make it a comment.",
            )
    return rows

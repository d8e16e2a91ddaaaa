"""Sorts a text map's lines into title, header, legend and the rest."""

import re
from typing import NamedTuple

from roguelike.maps.draft import KIND_WORDS
from roguelike.maps.header import KEYS, STORY_KEYS, Header
from roguelike.maps.problems import Findings
from roguelike.maps.rules import Games
from roguelike.maps.shown_text import LONGEST_TITLE
from roguelike.maps.text.legend import is_description
from roguelike.maps.text.lines import HEADER_LINE, LEGEND_LINE, Line, without_comment
from roguelike.maps.text.parts import Parts
from roguelike.maps.text.plan import is_plan

# Rooms never touch, so two letters make a word. In Chinese or Japanese, one does.
_WORD = re.compile(r"\w\w|^\s*[\u3040-\u9fff]$")
_UNDERLINE = re.compile(r"\s*+(?:={3,}+|-{3,}+)")
_NO_EQUALS = re.compile(
    rf"\s*+(\w)[ \t:>-]++(?=(?:{'|'.join(KIND_WORDS)})\b(?! *+-))", re.IGNORECASE
)


class Sorted(NamedTuple):
    header: Header
    legend: list[Line]
    rest: list[Line]


def sort_lines(parts: Parts, games: Games, found: Findings) -> Sorted:
    header, legend, rest = Header(games), [], []
    title = _title(parts)
    for line in parts.lines:
        if line is title:
            continue
        if LEGEND_LINE.match(line.text) and line.text.partition("=")[0].strip().lower() in KEYS:
            _read_entry(_with_colon(line, found), header, found)
        elif LEGEND_LINE.match(line.text) or is_description(line):
            legend.append(line)
        elif mended := _with_equals(line, found):
            legend.append(mended)
        elif HEADER_LINE.match(line.text):
            _read_entry(line, header, found)
        else:
            rest.append(line)
    if title and rest and _underlines(rest, title):
        del rest[0]
    if title and parts.grid is None and _is_first_row(title, rest):
        rest.insert(0, title)
    elif title:
        _set_title(title, header, found)
    return Sorted(header, legend, rest)


def _title(parts: Parts) -> Line | None:
    """The line of plain words above everything, if there is one."""
    lines = parts.lines
    line = next((line for line in lines if line.text[line.indent] != "#"), None)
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


def _is_first_row(title: Line, rest: list[Line]) -> bool:
    """Whether the words are a faulty row: doors hang from it, or nothing else is drawn."""
    if not rest:
        return "-" in title.text
    return rest[0].number == title.number + 1 and set(rest[0].text.split()) == {"|"}


def _set_title(title: Line, header: Header, found: Findings) -> None:
    place = title.at(title.indent)
    if "title" not in header.values:
        header.set("title", title.text, place, place, found)
    elif header.values["title"].casefold() != title.text.strip().casefold():
        cause = 'these words are ignored, as a "title:" line gives the title'
        found.warn(
            place, cause, 'Begin the line with "intro:" to tell it, or with # for a comment.'
        )


def _with_colon(line: Line, found: Findings) -> Line:
    at = line.text.index("=")
    advice = f'Write it like "{line.text[:at].strip()}: ...".'
    found.error(line.at(at), "a header line has a colon after its key, not =", advice)
    return line._replace(text=line.text.replace("=", ":", 1))


def _with_equals(line: Line, found: Findings) -> Line | None:
    """A legend line that lacks its =, reported and then mended, so that its symbol is known."""
    entry, slip = HEADER_LINE.match(line.text), _NO_EQUALS.match(line.text)
    if entry and len(entry["key"].strip()) == 1:
        symbol, at = (
            entry["key"].strip(),
            entry.end("key") + line.text[entry.end("key") :].index(":"),
        )
    elif slip and not entry:
        symbol, at = slip[1], slip.end(1)
    else:
        return None
    advice = f'Write it like "{symbol} = monster: goblin".'
    found.error(line.at(at), "a legend line has = after its symbol", advice)
    end = max(at + 1, slip.end() if slip else 0)
    return line._replace(text=line.text[:at] + "=".ljust(end - at) + line.text[end:])


def _read_entry(line: Line, header: Header, found: Findings) -> None:
    entry = HEADER_LINE.match(line.text)
    assert entry, "only header lines come here"
    key, value = entry["key"].strip(), entry["value"]
    if _NO_EQUALS.match(key):
        advice = f'Write it like "{key[0]} = monster: goblin".'
        found.doubt(line.at(line.indent + 1), "this legend line has no =, so it is ignored", advice)
        return
    if key.lower() in STORY_KEYS:
        value = line.source[entry.start("value") :]
    elif key.lower() in ("mode", "format"):
        value = without_comment(line).text[entry.start("value") :]
    header.set(key, value, line.at(line.indent), line.at(entry.start("value")), found)

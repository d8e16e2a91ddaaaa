"""Names the ways of drawing that are not read, where each character would get an error."""

import re
from typing import NamedTuple

from roguelike.maps.draft import KIND_WORDS
from roguelike.maps.problems import UnreadableError
from roguelike.maps.text.lines import Line

_DRAW_DOORS = "Draw each room as one symbol, with - and | for doors, as in @-M-!-B."
_DRAW_EITHER = "Draw only rooms and doors, as in @-M-!-B, or boxes, as in [@] [M] [!] [B]."
_KIND = rf"(?:{'|'.join(KIND_WORDS)}|entrance|key|room|hall|dragon)"
_LID = re.compile(r"\s*+[^\w\s]?-{3,}+[^\w\s]?")
_LOOKED_AT = 200
"""So many lines, and so many characters of each, show the style of any drawing."""


class _Style(NamedTuple):
    sign: str
    fewest: int
    """How often the sign must be seen."""
    message: str
    suggestion: str


_STYLES = (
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
        r"->|<-(?! *+\w\w)|=>|[←-↕⇐-⇕]",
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


def refuse_known_style(lines: list[Line]) -> None:
    """For the lines of a picture that could not be read."""
    if _is_framed_by_bars(lines):
        raise UnreadableError(
            "this frame has | for its sides, but | is a door",
            "Draw every wall of a plan with #, as in #@!B#, or only rooms and doors, as in @-!-B.",
            lines[1].at(lines[1].indent),
        )
    sample = [line._replace(text=line.text[:_LOOKED_AT]) for line in lines[:_LOOKED_AT]]
    for sign, fewest, message, suggestion in _STYLES:
        seen = [(line, match) for line in sample for match in re.finditer(sign, line.text)]
        if len(seen) >= fewest:
            line, match = seen[0]
            index = match.end() - len(match[0].lstrip())
            raise UnreadableError(message, suggestion, line.at(index))


def _is_framed_by_bars(lines: list[Line]) -> bool:
    has_lids = len(lines) > 2 and _LID.fullmatch(lines[0].text) and _LID.fullmatch(lines[-1].text)
    return bool(has_lids) and all(
        row.text[row.indent] + row.text[-1] == "||" for row in lines[1:-1]
    )

"""Splits a text map into lines, and undoes what word processors and chats do to them."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from roguelike.maps.problems import FilePlace, ProblemLog, UnreadableError
from roguelike.maps.spelling import plain_punctuation
from roguelike.text.prose import quoted

MOST_LINES = 20_000
"""Not counting blank lines and comments. The largest map needs 511 and its legend."""

BESIDE_ADVICE = "Put # before the words to make a comment. A legend goes below the drawing."

HEADER_LINE = re.compile(r"\s*+(?P<key>\w(?:[\w ]|(?<=\w\w)-)*+)\s*+:\s*+(?P<value>.*)")
FLOOR_LINE = re.compile(r"^[^\S\n]*+floor[^\S\n]*+:", re.IGNORECASE | re.MULTILINE)
LEGEND_LINE = re.compile(r"\s*+[^\s#=:]++\s*+=(?!=*+[^\s=]=)")

_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
# A code fence and its language. In a chat it may share a line with the map's first or last row.
_FENCE = re.compile(
    r"""^[ \t]*+ (?:`{3,}+|~{3,}+) (?: [ ]?[\w{][\w.][^:=\n]*+$ | [a-z][+\#]*+$ )?
        | (?<!`) `{3,}+ [ \t]*+$""",
    re.MULTILINE | re.VERBOSE,
)
# Skips blank lines, and comments that cannot be the row of a walled plan.
_LINE = re.compile(r"^(?![ \t]*+(?:$|#$|#[ \t](?!.*#[ \t]*+$))).+", re.MULTILINE)
_CONTROL = re.compile(r"\x1b\[[0-9;]*+m|[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f]")
_LETTERS = re.compile(r"[^\W\d_]{3,}")
_ROOM_LETTERS = frozenset("mtosklbxpe")


class Line(NamedTuple):
    """A line that is not blank."""

    number: int
    text: str
    """The line with plain dashes, bars, spaces and quotes. `source` is the line as typed."""
    source: str
    origin: Callable[[int], FilePlace] | None = None
    """Maps an index to its place, if this is a spreadsheet's cell and not a whole line."""

    def at(self, index: int) -> FilePlace:
        """The place of the character with that index in `text`."""
        return self.origin(index) if self.origin else FilePlace(self.number, index + 1, self.source)

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    @property
    def start(self) -> FilePlace:
        """The place of the first character after the indent."""
        return self.at(self.indent)

    @property
    def first_character(self) -> str:
        return self.text[self.indent]

    @property
    def is_prose(self) -> bool:
        """Whether it holds a word that no row of rooms would spell."""
        if "@" in self.text and " " not in self.text.strip():
            return False
        return any(set(word.lower()) - _ROOM_LETTERS for word in _LETTERS.findall(self.text))


def unfenced(text: str) -> str:
    """Removes Markdown code fences and invisible characters."""
    return _FENCE.sub("", _INVISIBLE.sub("", text))


def too_many_lines(place: FilePlace) -> UnreadableError:
    return UnreadableError(
        f"the file has more than {MOST_LINES} lines, far past the limit of 256 x 256 rooms",
        "Make sure that it is a map.",
        place,
    )


def lines_of(source: str, log: ProblemLog) -> Iterator[Line]:
    """The lines of an `unfenced` text, without blank lines and most comments."""
    plain = plain_punctuation(source)
    number, counted_to = 1, 0
    for count, match in enumerate(_LINE.finditer(plain)):
        number += plain.count("\n", counted_to, match.start())
        counted_to = match.start()
        line = Line(number, match[0].rstrip(), source[match.start() : match.end()])
        if count == MOST_LINES:
            raise too_many_lines(line.at(0))
        if (line := _without_controls(line, log)).text:
            yield line


def _without_controls(line: Line, log: ProblemLog) -> Line:
    """Reports a line's first control character and removes all, to avoid more errors."""
    control = _CONTROL.search(line.text)
    if control is None:
        return line
    log.error(
        line.at(control.start()),
        f"this line holds the control character {quoted(control[0][0])}",
        "Type the line again. Text copied from a terminal can carry its colour codes.",
    )
    return Line(line.number, _CONTROL.sub("", line.text).rstrip(), _CONTROL.sub("", line.source))


def without_comment(line: Line) -> Line:
    """The line up to a hash that follows a space, outside quotes."""
    for match in re.finditer(r'"[^"]*"|\s#', line.text):
        if match[0][0] != '"':
            return line._replace(text=line.text[: match.start()].rstrip())
    return line

"""Parses a map's TOML, and finds the line and column of any value in it.

`tomli` reads TOML 1.1 on every Python, which the standard `tomllib` does not. It keeps no
positions, so a small scanner finds them when a message needs one.
"""

import re
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

import tomli

from roguelike.content.entries import Steps
from roguelike.maps.problems import FilePlace, ProblemLog
from roguelike.maps.spelling import plain_punctuation, spelling

MOST_CHARACTERS = 200_000
LONGEST_LINE = 5000
MOST_KEY_PARTS = 16
"""The parser takes seconds over keys with hundreds of dotted parts."""
TWO_BRACKETS = "each entry begins with two brackets"

Locate = Callable[[int, int], FilePlace]
"""Maps a line and a column of the TOML, both counted from 1, to their place in the map file."""

_TOKEN = re.compile(
    r"""\#.*+
      | \"{3}(?:\\(?s:.)|[^\\"]|"(?!""))*+"{3,5} | '{3}(?:[^']|'(?!''))*+'{3,5}
      | "(?:\\.|[^\\"\n])*+" | '[^'\n]*+'
      | (?P<curly>[“”„][^“”"\n]*+[“”"])
      | [^\s\[\]{}=,.\#"'“”„]++ | (?s:.)""",
    re.VERBOSE,
)
_WHERE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)")
_ONE_BRACKET = re.compile(r"^[ \t]*+(\[[a-z]{1,20}+])[ \t]*+$", re.MULTILINE)
_LEGEND_LINE = re.compile(r"\s*+\S\s*+=")
_ADVICE = {
    "Cannot overwrite": "One entry has this key twice. Delete one, or begin a new [[entry]].",
    "Duplicate inline": "Delete one of the two.",
    "Illegal character": "Close the text with a quote on the same line.",
    "Invalid value": 'Put text in quotes, as in name = "keeper". A number must be whole.',
    "Expected newline": 'Put each key on a line of its own. A quote inside a text is written \\".',
    "Unclosed array": "Put commas between the parts of a list, and end it with ].",
    "Unclosed inline": "Put commas between the parts in braces, and end them with }.",
}
_ALL_TOML = "From the first [[ on, the file is TOML. The drawing and the legend go above it."


class TomlDocument:
    """The TOML part of a map file."""

    def __init__(self, text: str, locate: Locate) -> None:
        self._typed, self._locate = text, locate

    def values(self, log: ProblemLog) -> dict[str, Any] | None:
        """The parsed TOML, or `None` after reporting why it cannot be parsed."""
        if len(self._typed) > MOST_CHARACTERS:
            cause = (
                f"the tables have {len(self._typed)} characters, and the most is {MOST_CHARACTERS}"
            )
            log.error(self._at(0), cause, "Take some entries or pictures out.")
        elif long := re.search(rf"(?m)^.{{{LONGEST_LINE + 1}}}", self._typed):
            cause = f"this line is longer than {LONGEST_LINE} characters"
            log.error(self._at(long.start()), cause, "Give each row of a list its own line.")
        elif (dot := _dot_past_the_limit(self._text)) is not None:
            cause = f"this key has more than {MOST_KEY_PARTS} parts with dots between them"
            log.error(self._at(dot), cause, f"Put text in quotes. {_ALL_TOML}")
        else:
            return self._parsed(log)
        return None

    def place(self, steps: Steps) -> FilePlace:
        """Where a key or a list item stands, or else the nearest table or list around it."""
        while steps and steps not in self._offsets:
            steps = steps[:-1]
        return self._at(self._offsets.get(steps, 0))

    def _parsed(self, log: ProblemLog) -> dict[str, Any] | None:
        try:
            return tomli.loads(self._text)
        except RecursionError:
            log.error(self._at(0), "the tables have too many nested brackets", "Take some out.")
        except ValueError as error:
            self._report(str(error), log)
        return None

    def _report(self, complaint: str, log: ProblemLog) -> None:
        cause, where = _WHERE.sub("", complaint), _WHERE.search(complaint)
        # tomli notices a heading with one bracket only at the next entry of its table.
        if cause.startswith("Cannot") and (single := _ONE_BRACKET.search(self._text)):
            log.error(self._at(single.start(1)), TWO_BRACKETS, f"Write [{single[1]}].")
            return
        advice = next((_ADVICE[key] for key in _ADVICE if cause.startswith(key)), _ALL_TOML)
        if where and where[1]:
            place = self._locate(int(where[1]), int(where[2]))
            if _LEGEND_LINE.match(self._text.split("\n")[int(where[1]) - 1]):
                advice = _ALL_TOML
        else:
            place = self._at(len(self._text.rstrip()))
        log.error(place, f"this is not valid TOML: {cause[:1].lower()}{cause[1:100]}", advice)

    def _at(self, offset: int) -> FilePlace:
        line = self._typed.count("\n", 0, offset) + 1
        return self._locate(line, offset - self._typed.rfind("\n", 0, offset))

    @cached_property
    def _text(self) -> str:
        """The TOML with a word processor's quotes and spaces made plain, except inside strings."""
        return self._typed if self._typed.isascii() else _TOKEN.sub(_plain, self._typed)

    @cached_property
    def _offsets(self) -> dict[Steps, int]:
        scanner = _Scanner(self._text)
        with suppress(IndexError, RecursionError):
            scanner.document()
        return scanner.offsets


def key_of(typed: str) -> str:
    """Normalises a key: "Critical Hit" becomes "critical_hit"."""
    return spelling(typed).replace(" ", "_")


def _dot_past_the_limit(text: str) -> int | None:
    """The offset of the first dot that gives a key too many parts, if there is one."""
    dots = 0
    for token in _TOKEN.finditer(text):
        if token[0] == ".":
            dots += 1
        elif token[0] in ("=", ",", "\n"):
            dots = 0
        if dots == MOST_KEY_PARTS:
            return token.start()
    return None


def _plain(token: re.Match[str]) -> str:
    if token["curly"]:
        return f'"{token[0][1:-1]}"'
    return token[0] if token[0][0] in "\"'#" else plain_punctuation(token[0])


class _Scanner:
    """Notes where each key and each part of a list begins, in TOML that is known to be valid."""

    def __init__(self, text: str) -> None:
        tokens = _TOKEN.finditer(text)
        self._tokens = deque(each for each in tokens if each[0][0] not in " \t#")
        self._lengths = Counter[Steps]()
        self.offsets: dict[Steps, int] = {}

    def document(self) -> None:
        table: Steps = ()
        while self._tokens:
            start = self._tokens[0].start()
            if self._take("["):
                table = self._heading(start)
            elif not (self._take("\n") or self._take("]")):
                self._pair(table)

    def _take(self, text: str) -> bool:
        return self._tokens[0][0] == text and bool(self._tokens.popleft())

    def _keys(self) -> list[re.Match[str]]:
        keys = [self._tokens.popleft()]
        while self._take("."):
            keys.append(self._tokens.popleft())
        return keys

    def _heading(self, start: int) -> Steps:
        is_entry, keys = self._take("["), self._keys()
        steps: Steps = ()
        for key in keys:
            steps += (key_of(key[0].strip("\"'")),)
            self.offsets.setdefault(steps, start)
            if is_entry and key is keys[-1]:
                self._lengths[steps] += 1
            if self._lengths[steps]:
                steps += (self._lengths[steps] - 1,)
        self.offsets.setdefault(steps, start)
        return steps

    def _pair(self, steps: Steps) -> None:
        for key in self._keys():
            steps += (key_of(key[0].strip("\"'")),)
            self.offsets.setdefault(steps, key.start())
        self._take("=")
        self._value(steps)

    def _value(self, steps: Steps) -> None:
        if self._take("{"):
            while not self._take("}"):
                if not (self._take(",") or self._take("\n")):
                    self._pair(steps)
        elif self._take("["):
            index = 0
            while not self._take("]"):
                if not (self._take(",") or self._take("\n")):
                    self.offsets[*steps, index] = self._tokens[0].start()
                    self._value((*steps, index))
                    index += 1
        else:
            while self._tokens[0][0] not in ",]}\n":
                self._tokens.popleft()

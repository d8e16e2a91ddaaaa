"""The log: messages as plain lines that can be saved, and read by any later version."""

from collections.abc import Iterable
from dataclasses import dataclass

import msgspec

from roguelike.dice.rolls import Roll
from roguelike.ecs.messages import Message
from roguelike.view import View


@dataclass(frozen=True, slots=True)
class LogLine:
    kind: str
    who: str
    text: str
    dice: tuple[Roll, ...] = ()


def lines_of(messages: Iterable[Message]) -> list[LogLine]:
    return [LogLine(each.kind, each.who, each.text, each.dice) for each in messages]


def opening_lines(view: View) -> list[LogLine]:
    """What a map tells before the first move."""
    return [LogLine("story", "", text) for text in (view.intro, view.room.about) if text]


@dataclass(frozen=True, slots=True)
class OldEntry:
    """What versions 1.0 and 1.1 saved of one action."""

    lines: list[LogLine]
    action: str | None = None
    """Its id, or `None` if the entry is older than the game's first snapshot."""


def old_entry(entry: bytes) -> OldEntry:
    try:
        # Version 1.0 saved bare lists of lines.
        found: OldEntry | list[LogLine] = msgspec.json.decode(entry, type=OldEntry | list[LogLine])
    except (ValueError, RecursionError):
        return OldEntry([LogLine("lost", "", "A few lines of the log were damaged here.")])
    return OldEntry(found) if isinstance(found, list) else found

"""The log: messages as plain lines that can be saved, and read by any later version."""

from collections.abc import Iterable
from dataclasses import dataclass

import msgspec

from roguelike.dice.rolls import Roll
from roguelike.messages.base import Message


@dataclass(frozen=True, slots=True)
class LogLine:
    kind: str
    who: str
    text: str
    dice: tuple[Roll, ...] = ()


_LOST = LogLine("lost", "", "A few lines of the log were damaged here.")


def lines_of(messages: Iterable[Message]) -> list[LogLine]:
    return [LogLine(each.kind, each.who, each.text, each.dice) for each in messages]


def encode_lines(lines: list[LogLine]) -> bytes:
    return msgspec.json.encode(lines)


def decode_lines(entry: bytes | None) -> list[LogLine]:
    """The lines of one action, or a line that says they are lost."""
    try:
        return msgspec.json.decode(entry or b"", type=list[LogLine])
    except (ValueError, msgspec.DecodeError):
        return [_LOST]

"""The immutable files: a character, the end of a game, and a deletion.

Each is one block of JSON. In the file of an end, further blocks hold its replay, so that file is
also the one that a player shares. The names of these fields are part of the format.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, structs

from roguelike.storage.files import (
    DAMAGED,
    FileFormatError,
    decode_file,
    digest,
    encode_file,
    pack,
    write_whole,
)
from roguelike.text.prose import printable

MOST_BYTES = 32 * 1024 * 1024
"""The largest size of a record's file, and so of a replay's."""
MOST_ACTIONS = 50_000
"""The most actions in a replay. That is about a day of play without a pause."""
REPLAY_SUFFIX = ".replay"
_BLOCK_SIZE = 2 * 1024 * 1024

T = TypeVar("T")
Text = Annotated[str, Meta(max_length=1000)]
Count = Annotated[int, Meta(ge=0, le=10**15)]
Moment = Annotated[float, Meta(ge=86_400, le=32e9)]
"""Seconds since 1970, within the range that every system can turn into a date."""


class Version(Struct, frozen=True, array_like=True):
    """Names one state of one thing, so that a deletion can say what it has seen.

    Each time a game is opened, its actions go on in a new branch. So of two versions in one
    branch, the one with the higher count follows from the other, and no clock is needed.
    """

    branch: Text
    count: Count = 0


class Owner(Struct, frozen=True, tag="character"):
    """A character. Its games repeat this, so that they count even without its file."""

    id: Text
    name: Text
    hero: Text
    created: float

    @property
    def version(self) -> Version:
        return Version(self.id)


class Start(Struct, frozen=True, omit_defaults=True):
    """What is known of a game when it begins."""

    game: Text
    mode: Text
    seed: Text
    name: Text
    title: Text
    owner: Owner | None
    started: float
    is_first: bool
    """Whether no other game was known on its seed."""
    old_board: Text | None = None
    """Version 1.1 gave a first try on each size or map. For its games, this is which."""


class Board(Struct, frozen=True):
    """What a game is played on, as far as records care: a size, a difficulty or a map."""

    name: Text
    is_ranked: bool
    """False for a player's own map."""


class Result(Struct, frozen=True):
    """How a game came out."""

    board: Board
    hero: Text
    """Empty where several played."""
    won: bool
    headline: Text
    ending: Text = ""
    """As `Outcome.ending`."""
    rules: Text = ""
    """The name of the set of rules, in a game that has several."""
    met: Annotated[tuple[Text, ...], Meta(max_length=1000)] = ()
    """The names of the Book's entries that were met."""


class End(Struct, frozen=True, tag="end"):
    """A game that was finished, or an adventure that was given up."""

    start: Start
    version: Version
    treasure: Count
    result: Result | None
    """`None` if it was given up."""
    ended_at: Moment
    order: float = 0
    """The same time, but later than that of every game before it, whatever the clock says."""
    number: Count = 0
    """Its number in the history where it ended."""
    replay: Literal["none", "actions", "recording"] = "none"
    """What the further blocks hold. "actions" is a replay of format 1."""
    actions: Count = 0
    """The number of actions in its recording."""


class Deletion(Struct, frozen=True, tag="deletion"):
    """What a player deleted on purpose. Whatever it does not name is spared."""

    seen: dict[Text, Count]
    """For each branch, the count up to which its versions are deleted."""
    finished: list[Text] = []
    """The games among them that had ended, whose unfinished copies must not come back."""
    starts: list[Start] = []
    """The games among them, whose seeds stay used."""


Record = Owner | End | Deletion


def write_record(folder: Path, record: Record, replay: Sequence[bytes] = ()) -> bytes:
    """Writes a record into `records/`, under a name that its content gives it. Returns the file."""
    is_replay = isinstance(record, End) and record.replay == "recording"
    kind, suffix = ("replay", REPLAY_SUFFIX) if is_replay else ("record", ".record")
    data = encode_file(kind, [msgspec.json.encode(_FirstBlock(record, len(replay))), *replay])
    write_whole(folder / "records" / f"{digest(data)}{suffix}", data)
    return data


def write_end(folder: Path, end: End, steps: Iterable[bytes]) -> bytes:
    """Writes a finished game with its steps, each as JSON. One that is too long gets no replay."""
    batch: list[bytes] = []
    blocks, size, count = [], 0, 0
    for step in steps:
        if size > _BLOCK_SIZE:
            blocks.append(pack(b"[%s]" % b",".join(batch)))
            batch, size = [], 0
        batch.append(step)
        size, count = size + len(step), count + 1
    blocks.append(pack(b"[%s]" % b",".join(batch)))
    # The margin is for the record itself.
    if count - 1 > MOST_ACTIONS or sum(map(len, blocks)) > MOST_BYTES - _BLOCK_SIZE:
        return write_record(folder, end)
    return write_record(folder, structs.replace(end, replay="recording", actions=count - 1), blocks)


def decode_record(data: bytes) -> tuple[Record, list[bytes] | None]:
    """The record, and its further blocks unless they are damaged. Raises `FileFormatError`."""
    (first, *replay), length = decode_file(data, "record", "replay")
    head = decode_block(first, _FirstBlock)
    return head.record, replay if length == len(data) and len(replay) == head.blocks else None


def decode_block(block: bytes, kind: type[T]) -> T:
    """A block of JSON, with any control characters in its text spelled out."""
    try:
        # Decoding it as its type first refuses junk before that can fill the memory.
        fields = msgspec.to_builtins(msgspec.json.decode(block, type=kind))
        return msgspec.convert(_printable(fields), kind)
    except (ValueError, RecursionError) as error:
        raise FileFormatError(DAMAGED) from error


class _FirstBlock(Struct):
    record: Record
    blocks: Count
    """How many blocks follow this one."""


def _printable(value: object) -> object:
    if isinstance(value, dict):
        return {key: _printable(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_printable(each) for each in value]
    return printable(value) if isinstance(value, str) else value

"""The file of an unfinished game, to which each action is appended.

Its blocks are the game's `Start`, its `Origin`, and then one for each step: a line of `Progress`
and the step's JSON, packed. No block is ever rewritten, and no other file belongs to it. So an
action costs one write and one sync, and a copy made at any moment is the game at some action.
"""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec import Struct

from roguelike.storage.errors import StaleGameError
from roguelike.storage.files import (
    DAMAGED,
    FileFormatError,
    decode_file,
    digest,
    encode_block,
    encode_file,
    locked,
    new_id,
    pack,
    sync,
    unpack,
    write_whole,
)
from roguelike.storage.records import Count, End, Moment, Start, Text, Version, decode_block


class Origin(Struct, frozen=True, omit_defaults=True):
    """What a game needs besides its steps. None of it goes into its replay's file."""

    request: bytes
    """How the game was asked for, which may name a map file."""
    old_log: list[bytes] = []
    old_snapshot: bytes = b""
    """For a game from version 1.1: its log up to the first step here, and its first snapshot."""


class Progress(Struct, frozen=True, omit_defaults=True):
    """How a game stands after a step."""

    version: Version
    """Its count is the number of actions that have been taken."""
    status: Text
    treasure: Count
    saved_at: Moment
    end: End | None = None


class GameState(Struct, frozen=True, tag="game"):
    """What the menus and the ledger need to know of a game's file."""

    start: Start
    progress: Progress
    seen: dict[str, int]
    """The last count in each branch that led here."""


class GameFile:
    """A game's file as it was read, with the steps that this copy of the program has added."""

    def __init__(self, path: Path, data: bytes) -> None:
        """Reads the file up to any damage. Raises `FileFormatError` if no step is intact."""
        blocks, length = decode_file(data, "game")
        if len(blocks) < 3:
            raise FileFormatError(DAMAGED)
        self.path = path
        self.branch = new_id()
        self.start, self._origin = decode_block(blocks[0], Start), blocks[1]
        lines = [block.partition(b"\n") for block in blocks[2:]]
        self._steps = [step for _, _, step in lines]
        self.progress = decode_block(lines[-1][0], Progress)
        try:
            versions = [msgspec.json.decode(line, type=Progress).version for line, _, _ in lines]
        except (ValueError, RecursionError) as error:
            raise FileFormatError(DAMAGED) from error
        self._seen = {version.branch: version.count for version in versions}
        self._sound, self.damaged_end = bytearray(data[:length]), data[length:]
        self._last_block = blocks[-1]

    @classmethod
    def read(cls, path: Path) -> "GameFile":
        with locked(path) as file:
            return cls(path, file.read())

    @property
    def origin(self) -> Origin:
        return decode_block(self._origin, Origin)

    @property
    def state(self) -> GameState:
        return GameState(self.start, self.progress, self._seen.copy())

    def steps(self) -> Iterator[bytes]:
        """The JSON of each step, which only ui/session/recording.py interprets."""
        return map(unpack, self._steps)

    def append(self, progress: Progress, step: bytes, then: Callable[[], None]) -> None:
        """Saves a step, and calls `then`. If either raises `OSError`, the step is taken back.

        Raises `StaleGameError` if the file is no longer the one that was read.
        """
        content = _step_block(progress, step)
        block = encode_block(content)
        with locked(self.path, writing=True) as file:
            self._require_unchanged(file)
            if self.damaged_end:
                whole = bytes(self._sound + self.damaged_end)
                write_whole(self.path.with_name(f"{digest(whole)}.damaged"), whole)
                file.truncate(len(self._sound))
                self.damaged_end = b""
            try:
                file.seek(len(self._sound))
                written = 0
                while written < len(block):
                    written += file.write(block[written:])
                sync(file)
                then()
            except OSError:
                file.truncate(len(self._sound))
                raise
        self._sound += block
        self._last_block = content
        self._steps.append(content.partition(b"\n")[2])
        self.progress = progress
        self._seen[progress.version.branch] = progress.version.count

    def write_again(self) -> None:
        """Puts the file back after it has vanished."""
        write_whole(self.path, bytes(self._sound + self.damaged_end))

    def _require_unchanged(self, file: BinaryIO) -> None:
        # A step names its branch, so no other file of this length ends with the same step.
        tail = self._last_block + self.damaged_end
        size, expected = file.seek(0, os.SEEK_END), len(self._sound) + len(self.damaged_end)
        file.seek(expected - len(tail))
        if size != expected or file.read() != tail:
            how = "played further in" if size > expected else "replaced by"
            raise StaleGameError(
                f"This game has been {how} another copy, so your action was not taken. "
                "It goes on from where that copy left it."
            )


def write_game(folder: Path, start: Start, origin: Origin, progress: Progress, step: bytes) -> Path:
    """Writes a game with its first step into `games/`, and returns its path."""
    name = digest(f"{start.game} {progress.version.count}".encode())
    path = folder / "games" / f"{name}.game"
    blocks = [msgspec.json.encode(start), msgspec.json.encode(origin), _step_block(progress, step)]
    write_whole(path, encode_file("game", blocks))
    return path


def _step_block(progress: Progress, step: bytes) -> bytes:
    return b"%s\n%s" % (msgspec.json.encode(progress), pack(step))

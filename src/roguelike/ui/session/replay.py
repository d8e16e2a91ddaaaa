"""Reads a replay, which may come from a stranger.

A replay is the record of a game's end (storage/records.py), and then its steps, packed some
hundreds to a block. A block is unpacked only when the viewer gets there. A replay of format 1
holds only a snapshot and the ids of its actions, and becomes steps by being played.
"""

import re
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from msgspec import Struct, json, structs

from roguelike.ecs.snapshot import require_limits
from roguelike.errors import GameError
from roguelike.game import DAMAGE_ERRORS, restore
from roguelike.storage.files import DAMAGED, FileFormatError, pack, unpack
from roguelike.storage.records import MOST_ACTIONS, MOST_BYTES, End, decode_record
from roguelike.storage.store import Store
from roguelike.text.prose import printable, quoted
from roguelike.ui.session.log import LogLine
from roguelike.ui.session.recording import Step, first_step, take_step

_MOST_UNPACKED = 16 * 1024 * 1024
"""Of one block."""
_MOST_IN_ALL = 64 * _MOST_UNPACKED
_MOST_ITEMS = 500
"""Of any list in what is shown of a step, such as its lines or the dice of a roll."""
_OLD_HEADER = re.compile(rb"Three Doors replay 1\r?\n")
_SECONDS_AHEAD = 0.5
"""On opening, a replay of format 1 is played for so long, which is enough for most."""


class Replay:
    """The steps of a replay, numbered from 0 for its start.

    Raises `GameError` if the file is no sound replay. If it goes wrong only further on, `length`
    shrinks to what can be shown once that is found, and `fault` says why.
    """

    def __init__(self, data: bytes) -> None:
        self.fault = ""
        self._blocks: list[bytes] = []
        self._places: list[tuple[int, int]] = []
        """For each step that has been reached, its block and its place in that."""
        self._lines: list[list[LogLine]] = []
        self._lasting_parts: list[dict[str, bytes]] = []
        """For each such step, its parts other than "now", which the next step replaces."""
        self._open_block: tuple[int, list[Step]] = (-1, [])
        self._unpacked = self._kept = 0
        is_old = bool(_OLD_HEADER.match(data))
        self.length, self._coming = _open_old(data) if is_old else _open(data)
        if self.length > MOST_ACTIONS:
            raise GameError(f"This replay has more actions than the limit of {MOST_ACTIONS:,}.")
        self.reach(1)
        if len(self._places) < 2:
            raise GameError(self.fault or f"This replay {DAMAGED}.")
        until = time.process_time() + _SECONDS_AHEAD
        while is_old and len(self._places) <= self.length and time.process_time() < until:
            self.reach(len(self._places))

    def reach(self, number: int) -> int:
        """Unpacks the replay up to that step. Returns the nearest number that there is."""
        try:
            while len(self._places) <= min(number, self.length):
                self._add(next(self._coming, b""))
            if len(self._places) > self.length and not self.fault:
                # A replay of format 1 compares its ending only after its last step.
                next(self._coming, None)
        except (ValueError, RecursionError) as error:
            self.cut(len(self._places) - 1, _damaged(error))
        except GameError as error:
            self.cut(len(self._places) - 1, str(error))
        return max(0, min(number, self.length))

    def cut(self, length: int, fault: str) -> None:
        """Ends the replay after so many actions."""
        self.length, self.fault = min(length, self.length), fault

    def step(self, number: int) -> Step:
        """A step that has been reached."""
        block, place = self._places[number]
        if self._open_block[0] != block:
            self._open_block = block, json.decode(unpack(self._blocks[block]), type=list[Step])
        return self._open_block[1][place]

    def log(self, number: int) -> list[LogLine]:
        """All the lines up to that step."""
        return list(chain.from_iterable(self._lines[: number + 1]))

    def parts(self, number: int) -> dict[str, bytes]:
        """The whole game after that step."""
        parts: dict[str, bytes] = {}
        for changed in self._lasting_parts[: number + 1]:
            parts |= changed
        return parts | self.step(number).changed_parts()

    def _add(self, block: bytes) -> None:
        data = unpack(block, _MOST_UNPACKED)
        steps = json.decode(data, type=list[Step])
        self._unpacked += len(data)
        if not steps or self._unpacked > _MOST_IN_ALL:
            raise ValueError("a part of it is empty, or it unpacks to more than 1 GB")
        self._blocks.append(block)
        self._open_block = len(self._blocks) - 1, steps
        for place, step in enumerate(steps[: self.length + 1 - len(self._places)]):
            if self._places and (step.action is None or len(step.messages) != len(step.lines)):
                raise ValueError(f"action {len(self._places)} is incomplete")
            require_limits(json.encode(structs.replace(step, parts={})), _MOST_ITEMS)
            if any(roll.low > roll.high for line in step.lines for roll in line.dice):
                raise ValueError("one of its dice has no sides")
            lasting = {name: bytes(part) for name, part in step.parts.items() if name != "now"}
            self._kept += len(json.encode(step.lines)) + sum(map(len, chain(*lasting.items())))
            if self._kept > MOST_BYTES:
                raise ValueError("its lines and rooms take more than 32 MB")
            self._places.append((len(self._blocks) - 1, place))
            self._lines.append(step.lines)
            self._lasting_parts.append(lasting)


def stored_replay(store: Store, number: int) -> bytes:
    """A replay from the history. One of format 1 is converted, and stored so for the future."""
    data = store.replay(number)
    if not _OLD_HEADER.match(data):
        return data
    # One that no longer reaches its ending stays as it is, and is shown as far as it goes.
    with suppress(GameError):
        store.keep_recording(number, map(json.encode, _converted(_decode_old(data))))
    return store.replay(number)


def replay_bytes(path: Path) -> bytes:
    """What a replay's file holds."""
    name = printable(str(path))
    try:
        # Opening a pipe can wait for ever.
        if not path.is_file():
            cause = "it is not a file" if path.exists() else "there is no such file"
            raise GameError(f"The replay {name} cannot be read: {cause}.")
        if path.stat().st_size > MOST_BYTES:
            raise GameError(f"{name} is larger than a replay's limit of 32 MB.")
        return path.read_bytes()
    except OSError as error:
        raise GameError(f"The replay {name} cannot be read: {error.strerror}.") from None


def _open(data: bytes) -> tuple[int, Iterator[bytes]]:
    """The number of actions, and the blocks."""
    if not data.startswith(b"Three Doors replay "):
        raise GameError("This is not a Three Doors replay: it does not begin like one.")
    try:
        end, blocks = decode_record(data)
        if not isinstance(end, End) or blocks is None:
            raise FileFormatError(DAMAGED)
    except FileFormatError as error:
        raise GameError(f"This replay {error}.") from None
    return end.actions, iter(blocks)


def _damaged(cause: object) -> str:
    return f"This replay is damaged: {printable(str(cause)[:200])}."


# Format 1


class _OldReplay(Struct, frozen=True):
    snapshot: str
    actions: list[str]
    winners: list[str]
    treasure: int


def _open_old(data: bytes) -> tuple[int, Iterator[bytes]]:
    replay = _decode_old(data)
    return len(replay.actions), (pack(json.encode([step])) for step in _converted(replay))


def _decode_old(data: bytes) -> _OldReplay:
    unpacker = zlib.decompressobj()
    with suppress(zlib.error, ValueError, RecursionError):
        body = unpacker.decompress(data.partition(b"\n")[2], _MOST_UNPACKED)
        if len(body) == _MOST_UNPACKED:
            raise GameError("This replay unpacks to more than the limit of 16 MB.")
        if unpacker.eof:
            return json.decode(body, type=_OldReplay)
    raise GameError(f"This replay {DAMAGED}.")


def _converted(replay: _OldReplay) -> Iterator[Step]:
    """Yields its steps, and raises `GameError` where it does not go as it was recorded."""
    outcome = None
    for step in played(replay.snapshot.encode(errors="replace"), replay.actions):
        outcome = step.outcome
        yield step
    if not outcome or (outcome.winners, outcome.treasure) != (replay.winners, replay.treasure):
        raise _goes_otherwise("it does not come to the ending that it records")


def played(snapshot: bytes, ids: list[str]) -> Iterator[Step]:
    """The steps of a game as today's rules play it. Raises `GameError` where they cannot."""
    game = restore(snapshot)
    try:
        yield first_step(game)
        for number, action in enumerate(ids, 1):
            if all(each.id != action for each in game.actions()):
                raise _goes_otherwise(f"its action {number}, {quoted(action)}, is not possible")
            yield take_step(game, action)[0]
    except DAMAGE_ERRORS as error:
        raise GameError(_damaged("its game cannot be played")) from error


def _goes_otherwise(cause: str) -> GameError:
    return GameError(
        f"The rules have changed since this replay was made, or it is damaged: {cause}."
    )

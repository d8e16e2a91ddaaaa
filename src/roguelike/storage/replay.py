"""A finished game as one small file: its first snapshot, and the id of every action since."""

import re
import zlib
from pathlib import Path

from msgspec import Struct, json

from roguelike.errors import GameError
from roguelike.maps.in_use import is_held
from roguelike.text.prose import printable

FORMAT = 1
SUFFIX = ".replay"
MOST_BYTES = 32 * 1024 * 1024
"""Of a replay, packed or unpacked. The largest map with a million actions takes less."""
_HEADER = re.compile(rb"Three Doors replay ([0-9]{1,9})\r?\n")


class Replay(Struct, frozen=True):
    snapshot: str
    actions: list[str]
    winners: list[str]
    treasure: int
    """With the winners, how it ended, so that a replay which goes otherwise is noticed."""

    def packed(self) -> bytes:
        return b"Three Doors replay %d\n%s" % (FORMAT, zlib.compress(json.encode(self)))


def unpacked_replay(data: bytes) -> Replay:
    header = _HEADER.match(data)
    if not header:
        raise GameError("This is not a Three Doors replay: it does not begin like one.")
    if int(header[1]) > FORMAT:
        raise GameError(
            f"This replay is from a newer version of Three Doors (format {int(header[1])}, and "
            f"this version reads up to {FORMAT}). Update Three Doors to watch it."
        )
    unpacker = zlib.decompressobj()
    try:
        body = unpacker.decompress(data[header.end() :], MOST_BYTES)
        if len(body) == MOST_BYTES:
            raise GameError("This replay is larger than the limit of 32 MB.")
        if unpacker.eof:
            return json.decode(body, type=Replay)
    except (zlib.error, ValueError, RecursionError):
        pass
    raise GameError("This replay is damaged: it was cut short or changed after it was made.")


def replay_bytes(path: Path) -> bytes:
    """What a replay's file holds."""
    name = printable(str(path))
    try:
        # Opening a pipe can wait for ever.
        if not path.is_file():
            cause = "it is not a file" if path.exists() else "there is no such file"
            raise GameError(f"The replay {name} cannot be read: {cause}.")
        if is_held(path.stat()):
            raise GameError(f"{name} holds the saved games, and is no replay.")
        if path.stat().st_size > MOST_BYTES:
            raise GameError(f"{name} is larger than a replay's limit of 32 MB.")
        return path.read_bytes()
    except OSError as error:
        raise GameError(f"The replay {name} cannot be read: {error.strerror}.") from None

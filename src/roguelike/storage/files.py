"""The layout that all save files share, and writing them so that a power cut spoils none.

A file is a line with its kind and its format, such as `Three Doors game 1`, and then blocks. A
block is its length, a CRC-32 and its bytes. So a reader can tell how much of a file is intact.
"""

import os
import re
import secrets
import struct
import sys
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl
if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FORMATS = {"record": 1, "replay": 2, "game": 1, "index": 1}
"""The format in which each kind of file is written."""

DAMAGED = "is damaged: it was cut short or changed after it was made"
_FIRST_LINE = re.compile(rb"Three Doors ([a-z]{1,9}) ([0-9]{1,9})\r?\n")
_BLOCK_HEAD = struct.Struct("<II")
_HOUR = 3600

pack = zstd.compress


class FileFormatError(Exception):
    """Why a file cannot be read, as the rest of a sentence that begins with its name."""


def encode_file(kind: str, blocks: Iterable[bytes]) -> bytes:
    return f"Three Doors {kind} {FORMATS[kind]}\n".encode() + b"".join(map(encode_block, blocks))


def encode_block(block: bytes) -> bytes:
    return _BLOCK_HEAD.pack(len(block), zlib.crc32(block)) + block


def decode_file(data: bytes, *kinds: str) -> tuple[list[bytes], int]:
    """The blocks before any damage, and where they end. With none, raises `FileFormatError`."""
    line = _FIRST_LINE.match(data)
    if not line or (kind := line[1].decode()) not in kinds:
        raise FileFormatError(DAMAGED)
    if int(line[2]) > FORMATS[kind]:
        raise FileFormatError(
            f"is from a newer version of Three Doors (format {int(line[2])}, and this version "
            f"reads up to {FORMATS[kind]}). Update Three Doors to open it"
        )
    blocks, at = [], line.end()
    while (start := at + _BLOCK_HEAD.size) < len(data):
        length, checksum = _BLOCK_HEAD.unpack_from(data, at)
        block = data[start : start + length]
        # A power cut can leave zeros, which would pass for an empty block.
        if not block or len(block) != length or zlib.crc32(block) != checksum:
            break
        blocks.append(block)
        at = start + length
    if not blocks:
        raise FileFormatError(DAMAGED)
    return blocks, at


def unpack(packed: bytes, most: int = -1) -> bytes:
    """Raises `ValueError` if it is damaged, or would take `most` bytes or more."""
    unpacker = zstd.ZstdDecompressor()
    with suppress(zstd.ZstdError):
        data = unpacker.decompress(packed, most)
        if len(data) == most:
            raise ValueError(f"a part of it unpacks to more than {most // 2**20} MB")
        if unpacker.eof:
            return data
    raise ValueError("a part of it cannot be unpacked")


def digest(data: bytes) -> str:
    """A name for this content that is legal on every drive, and that no other content has."""
    return blake2b(data, digest_size=12).hexdigest()


def new_id() -> str:
    return secrets.token_hex(8)


def write_whole(path: Path, data: bytes) -> None:
    """Puts a file in place whole or not at all, and waits until it is on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{new_id()}.draft")
    try:
        with draft.open("xb") as file:
            file.write(data)
            sync(file)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    # The new name is in the folder, which Windows and some network drives cannot sync.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove_old_drafts(folder: Path) -> None:
    """Removes what killed copies of the game left half written over an hour ago."""
    with suppress(OSError):
        for draft in folder.glob(".*.draft"):
            if time.time() - draft.stat().st_mtime > _HOUR:
                draft.unlink()


def sync(file: BinaryIO) -> None:
    """Waits until what was written is on the disk."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        # There, a plain sync stops at the drive's cache. Not every drive can do more.
        with suppress(OSError):
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


@contextmanager
def locked(path: Path, writing: bool = False) -> Iterator[BinaryIO]:
    """Opens a file unbuffered, and keeps other copies of the game out of it meanwhile."""
    with path.open("r+b" if writing else "rb", buffering=0) as file:
        _set_lock(file, True)
        try:
            yield file
        finally:
            _set_lock(file, False)


def _set_lock(file: BinaryIO, on: bool) -> None:
    # Some network drives have no locks, which is no reason to refuse to save.
    with suppress(OSError):
        if sys.platform == "win32":
            # Windows forbids even reading what is locked, so this locks a byte past the end.
            file.seek(2**31 - 2)
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if on else msvcrt.LK_UNLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX if on else fcntl.LOCK_UN)
    file.seek(0)

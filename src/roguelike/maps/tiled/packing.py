"""Unpacks a layer's tile numbers, never past the size that the layer states."""

import base64
import sys
import zlib

import numpy as np
from numpy.typing import NDArray

from roguelike.text.prose import quoted

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_TILE_BYTES = 4
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32


class PackingError(Exception):
    """What is wrong with a layer's data, worded to follow the layer's name."""


def unpack(
    data: str | list[int], encoding: str, compression: str, count: int
) -> NDArray[np.uint32]:
    """Exactly `count` tile numbers, with their flip bits."""
    if isinstance(data, list):
        numbers = np.array(data, np.uint32)
    elif encoding == "csv":
        numbers = _from_csv(data, count)
    elif encoding == "base64":
        packed = _decompressed(_from_base64(data), compression, count * _TILE_BYTES + _TILE_BYTES)
        numbers = np.frombuffer(packed, "<u4", len(packed) // _TILE_BYTES)
    else:
        raise PackingError(f"has the unknown encoding {quoted(encoding)}")
    if len(numbers) > count:
        raise PackingError(f"unpacks to more than the {count} tiles that its size allows")
    if len(numbers) < count:
        raise PackingError(f"is cut off: it holds {len(numbers)} of its {count} tiles")
    return numbers


def _from_csv(text: str, count: int) -> NDArray[np.uint32]:
    text = text.strip().rstrip(",")
    try:
        fields = text.split(",", count + 1)[: count + 1] if text else []
        return np.array([int(field) for field in fields], np.uint32)
    except (ValueError, OverflowError):
        raise PackingError("holds something other than tile numbers") from None


def _from_base64(text: str) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise PackingError("holds base64 data that is damaged or cut off") from None


def _decompressed(data: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return data[:most]
    if compression not in ("gzip", "zlib", "zstd"):
        raise PackingError(f"has the unknown compression {quoted(compression)}")
    stream = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_GZIP_OR_ZLIB)
    damaged = PackingError(f"holds {compression} data that is damaged or cut off")
    try:
        unpacked = stream.decompress(data, most)
    except (zlib.error, zstd.ZstdError):
        raise damaged from None
    # Without its end, a stream has not been held to its checksum.
    if len(unpacked) < most and not stream.eof:
        raise damaged
    return unpacked

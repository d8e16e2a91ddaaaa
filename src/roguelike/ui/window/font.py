"""Turns text into crisp bitmaps, and fits it into the room there is."""

import gzip
import io
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFont

from roguelike.prose import printable
from roguelike.shipped import shipped

Ink = NDArray[np.bool_]

SIZES = (48, 40, 32, 28, 24, 20, 16, 12)
"""Line heights. A letter is half as wide. Past 32, a smaller size is doubled."""
ELLIPSIS = "…"
_FALLBACK_SIZE = 16
_NO_CHARACTER = "\U0010ffff"


@cache
def _face(file: str, size: int) -> ImageFont.FreeTypeFont:
    data = shipped("assets", "fonts", file).read_bytes()
    stream = io.BytesIO(gzip.decompress(data) if file.endswith(".gz") else data)
    return ImageFont.truetype(stream, size, layout_engine=ImageFont.Layout.BASIC)


def _drawn(face: ImageFont.FreeTypeFont, character: str) -> Ink:
    mask, (left, top) = face.getmask2(character, mode="1")
    width = round(face.getlength(character))
    cell = Image.new("L", (width or int(face.size) // 2, int(face.size)))
    # A mark that has no width of its own reaches back over the letter before it.
    left += 0 if width else cell.width
    if all(mask.size):
        cell.paste(Image.frombytes("L", mask.size, bytes(mask)), (left, top))
    return np.asarray(cell) > 0


@cache
def _missing(size: int) -> Ink:
    return _drawn(_face("terminus-bold.otb", size), _NO_CHARACTER)


@lru_cache(maxsize=4096)
def _glyph(character: str, size: int) -> Ink:
    if size > 32:
        return _glyph(character, size // 2).repeat(2, 0).repeat(2, 1)
    ink = _drawn(_face("terminus-bold.otb", size), character)
    if character.isascii() or not np.array_equal(ink, _missing(size)):
        return ink
    file = "unifont.otf.gz" if ord(character) <= 0xFFFF else "unifont_upper.otf.gz"
    ink = _drawn(_face(file, _FALLBACK_SIZE), character)
    if size < _FALLBACK_SIZE:
        across = ink.shape[1] * size // _FALLBACK_SIZE
        return np.asarray(Image.fromarray(ink).convert("L").resize((across, size))) > 90
    times = size // _FALLBACK_SIZE
    spare = size - times * _FALLBACK_SIZE
    return np.pad(ink.repeat(times, 0).repeat(times, 1), ((spare // 2, spare - spare // 2), (0, 0)))


def _has_no_width(character: str) -> bool:
    return unicodedata.category(character) in {"Mn", "Me", "Cf"}


@lru_cache(maxsize=1024)
def width_of(text: str, size: int) -> int:
    if text.isascii():
        return len(text) * size // 2
    return sum(_glyph(each, size).shape[1] for each in text if not _has_no_width(each))


@lru_cache(maxsize=512)
def ink_of(text: str, size: int) -> Ink:
    """Which pixels one line of text sets."""
    glyphs: list[Ink] = [np.zeros((size, 0), np.bool_)]
    for character in text:
        if character.isascii() or not _has_no_width(character):
            glyphs.append(_glyph(character, size))
        elif unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f":
            glyphs[-1], mark = glyphs[-1].copy(), _glyph(character, size)
            if shared := min(glyphs[-1].shape[1], mark.shape[1]):
                glyphs[-1][:, -shared:] |= mark[:, -shared:]
    return np.concatenate(glyphs, axis=1)


@lru_cache(maxsize=2048)
def wrapped(text: str, width: int, size: int) -> tuple[str, ...]:
    """Lines no wider than `width`, broken at spaces, and inside a word only if it is too long."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line: str | None = None
        for word in printable(paragraph).split(" "):
            if line is not None and width_of(f"{line} {word}", size) <= width:
                line += f" {word}"
                continue
            if line is not None:
                lines.append(line)
            line = word
            while len(line) > 1 and width_of(line, size) > width:
                keep = 1
                while width_of(line[: keep + 1], size) <= width:
                    keep += 1
                lines.append(line[:keep])
                line = line[keep:]
        lines.append(line or "")
    return tuple(lines)


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int


@lru_cache(maxsize=2048)
def fitted(text: str, width: int, height: int, largest: int) -> Fitted:
    """The text at the largest size that fits. What fits at none ends in an ellipsis."""
    for size in SIZES:
        if size <= largest and len(lines := wrapped(text, width, size)) * size <= height:
            return Fitted(lines, size)
    size = SIZES[-1]
    lines = wrapped(text, width, size)[: max(1, height // size)]
    return Fitted((*lines[:-1], lines[-1][:-1] + ELLIPSIS), size)

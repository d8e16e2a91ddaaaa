"""Letters that the text sheets lack, drawn from GNU Unifont."""

import gzip
import io
from functools import cache
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFont

from roguelike.shipped import shipped

Ink = NDArray[np.bool_]

_HEIGHT = 16


@cache
def _face(file: str) -> ImageFont.FreeTypeFont:
    stream = io.BytesIO(gzip.decompress(shipped("assets", "fonts", file).read_bytes()))
    return ImageFont.truetype(stream, _HEIGHT, layout_engine=ImageFont.Layout.BASIC)


def ink_of(face: ImageFont.FreeTypeFont, letter: str) -> Ink:
    mask, (left, top) = face.getmask2(letter, mode="1")
    width = round(face.getlength(letter))
    cell = Image.new("L", (width or int(face.size) // 2, int(face.size)))
    # A mark that has no width of its own reaches back over the letter before it.
    left += 0 if width else cell.width
    if all(mask.size):
        cell.paste(Image.frombytes("L", mask.size, bytes(mask)), (left, top))
    return np.asarray(cell) > 0


@cache
def _ink(letter: str) -> Ink:
    file = "unifont.otf.gz" if ord(letter) <= 0xFFFF else "unifont_upper.otf.gz"
    return ink_of(_face(file), letter)


def cells_of(letter: str) -> int:
    """How many cells wide a letter is."""
    return ceil(2 * len(_ink(letter)[0]) / _HEIGHT)


def rare_letter(letter: str, height: int) -> Ink:
    """A letter in the middle of its cells, enlarged only by a whole number."""
    ink, width = _ink(letter), cells_of(letter) * height // 2
    if height < _HEIGHT:
        return np.asarray(Image.fromarray(ink).convert("L").resize((width, height))) > 90
    ink = ink.repeat(height // _HEIGHT, 0).repeat(height // _HEIGHT, 1)
    down, across = height - ink.shape[0], width - ink.shape[1]
    top, left = down // 2, across // 2
    return np.pad(ink, ((top, down - top), (left, across - left)))

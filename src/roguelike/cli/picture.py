"""Turns a PNG into an entry for a map's `[[pictures]]`, for the `picture` command."""

import re
import sys
import unicodedata
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from roguelike.content.palette import CLEAR, SYMBOLS, nearest_colours
from roguelike.content.pictures import MOST_PIXELS
from roguelike.storage.images import MAGENTA, BadFileError, read_png

Pixels = NDArray[np.uint8]

_HALF_CLEAR = 128
_LONGEST_NAME = 30


def print_entry(path: Path) -> None:
    """Prints only the entry, so that `>>` can add it to a map. Remarks go to standard error."""
    pixels = read_png(path)
    pixels[(pixels[..., :3] == MAGENTA).all(axis=2) | (pixels[..., 3] < _HALF_CLEAR)] = 0
    if not pixels.any():
        raise BadFileError(path, "all its pixels are clear, magenta or very faint")
    if pixels[..., 3].all():
        _remark("The picture has no clear pixel. If it has a ground, erase it or make it magenta.")
    pixels = _fitted(pixels)
    colours = np.where(pixels[..., 3] < _HALF_CLEAR, CLEAR, nearest_colours(pixels[..., :3]))
    print(f'\n[[pictures]]\nname = "{_name(path)}"\nrows = [')
    for row in colours:
        print(f'    "{"".join(SYMBOLS[colour] for colour in row)}",')
    print("]")


def _fitted(pixels: Pixels) -> Pixels:
    """A picture that is too large loses its margin and any enlargement, and is then shrunk."""
    if max(pixels.shape) <= MOST_PIXELS:
        return pixels
    image = Image.fromarray(pixels)
    pixels = np.asarray(image.crop(image.getbbox()))
    step = _enlargement(pixels)
    image = Image.fromarray(pixels[::step, ::step])
    if max(image.size) > MOST_PIXELS:
        size = f"{image.width} x {image.height}"
        _remark(f"The picture is shrunk from {size}, as the most is {MOST_PIXELS} pixels a side.")
        image.thumbnail((MOST_PIXELS, MOST_PIXELS), Image.Resampling.BOX)
        # Averaging makes thin lines faint, and they must not vanish.
        alpha = np.asarray(image.getchannel("A"))
        image.putalpha(Image.fromarray(alpha > alpha.max() // 2))
    return np.asarray(image)


def _enlargement(pixels: Pixels) -> int:
    """By how many times an editor has enlarged the picture: the side of its squares of colour."""
    rows = np.flatnonzero((pixels[1:] != pixels[:-1]).any(axis=(1, 2))) + 1
    columns = np.flatnonzero((pixels[:, 1:] != pixels[:, :-1]).any(axis=(0, 2))) + 1
    return int(np.gcd.reduce([*rows, *columns, *pixels.shape[:2]]))


def _name(path: Path) -> str:
    """The file's name, cut down to what the name of an entry allows."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", path.stem).lower())
    name = " ".join(words)[:_LONGEST_NAME].strip()
    return name if any(map(str.isalpha, name)) else "picture"


def _remark(text: str) -> None:
    print(text, file=sys.stderr)

"""The drawings on the tile sheet, by name."""

import json
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from roguelike.shipped import shipped
from roguelike.ui.pictures.palette import CLEAR, COLOURS

TILE = 16

Picture = NDArray[np.uint8]
"""Pixels as `[y, x, RGBA]`. They are cached and shared, so they are read-only."""
Drawing = NDArray[np.uint8]
"""Palette colours as `[y, x]`, before any light falls on them."""
Box = tuple[int, int, int, int]
"""`(x, y, width, height)` in pixels."""

_RGBA = np.array([(*colour, 255) for colour in COLOURS], np.uint8)
_RGBA[CLEAR] = 0


@cache
def _drawings() -> dict[str, Drawing]:
    folder = shipped("assets", "tilesets")
    with Image.open(folder / "sheet.png") as image:
        sheet = frozen(np.array(image))
    boxes = json.loads((folder / "sheet.json").read_text(encoding="utf-8"))
    return {name: sheet[y : y + h, x : x + w] for name, (x, y, w, h) in boxes.items()}


def frozen(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The same array, safe to share."""
    pixels.flags.writeable = False
    return pixels


def coloured(colours: Drawing) -> Picture:
    """A drawing in the palette's own colours."""
    return frozen(_RGBA[colours])


def recoloured(colours: Drawing, old: tuple[int, ...], new: tuple[int, ...]) -> Drawing:
    """A copy of a drawing with each of some colours changed to its like in another ramp."""
    change = np.arange(len(COLOURS), dtype=np.uint8)
    change[list(old)] = new
    return change[colours]


def drawing(name: str) -> Drawing:
    """A drawing of any size. An old save may name one that is gone: that gives "unknown"."""
    drawings = _drawings()
    return drawings.get(name, drawings["unknown"])


def sprite_names() -> list[str]:
    """The names of the pictures that are one tile in size."""
    return [name for name, each in _drawings().items() if each.shape == (TILE, TILE)]


@lru_cache(maxsize=512)
def sprite(name: str) -> Picture:
    """The picture of that name, or the "unknown" tile."""
    return coloured(drawing(name))


def figure(picture: str) -> Picture:
    """A figure as it stands in a room: its tile, or a larger drawing if it has one."""
    return sprite(variant("large", picture))


def portrait(picture: str) -> Picture:
    """The face of a hero or a character. Anyone else is shown by their tile."""
    return sprite(variant("portrait", picture))


def variant(prefix: str, picture: str) -> str:
    """The name of a picture's other drawing, such as its portrait, or failing that its own."""
    name = f"{prefix} {picture}"
    return name if name in _drawings() else picture

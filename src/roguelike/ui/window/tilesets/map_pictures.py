"""The pixels of a picture that a map draws or borrows, as `content.pictures` spells it out."""

from functools import lru_cache

import numpy as np
from PIL import Image

from roguelike.content.palette import TILE, coloured, on_tile, outlined
from roguelike.content.pictures import drawing_in
from roguelike.ui.window.tiles import Pixels, centred, enlarged
from roguelike.ui.window.tilesets.sheet import our_sheet

WHOLE = "|whole"
"""After a picture, for where there is room for more than a tile."""
FRAMED = "|framed"
"""After a picture, for an event's card."""
_FALLEN = "|fallen"
_CARD_FLOOR = 40
_LARGEST = 3 * TILE


def is_from_a_map(picture: str) -> bool:
    return "|" in picture


def fallen(picture: str) -> str:
    """The picture of a monster, lying on its back."""
    return picture + _FALLEN


def plain_name(picture: str) -> str:
    return picture.partition("|")[0]


@lru_cache(maxsize=256)
def map_pixels(picture: str) -> Pixels:
    """One tile, which a larger drawing is shrunk to unless it is asked for `WHOLE`."""
    if picture.endswith(FRAMED):
        return _framed(_drawn(picture.removesuffix(FRAMED)))
    pixels = _drawn(picture.removesuffix(WHOLE))
    if picture.endswith(WHOLE) and max(pixels.shape[:2]) > TILE:
        return _shrunk(pixels, _LARGEST)
    return centred(_shrunk(pixels, TILE), TILE, TILE)


def _drawn(picture: str) -> Pixels:
    if picture.endswith(_FALLEN):
        return np.ascontiguousarray(np.rot90(_drawn(picture.removesuffix(_FALLEN)), -1))
    if (drawing := drawing_in(picture)) is None:
        return our_sheet().get(picture.removesuffix("|"), our_sheet()["unknown"])
    fits = max(drawing.shape) <= TILE
    return coloured(outlined(on_tile(drawing, below=1) if fits else np.pad(drawing, 1)))


def _framed(pixels: Pixels) -> Pixels:
    card = Image.fromarray(our_sheet()["card bare"]).copy()
    is_small = max(pixels.shape[:2]) <= TILE
    subject = Image.fromarray(enlarged(pixels, 2) if is_small else _shrunk(pixels, 2 * TILE + 2))
    card.alpha_composite(subject, ((card.width - subject.width) // 2, _CARD_FLOOR - subject.height))
    return np.asarray(card)


def _shrunk(pixels: Pixels, side: int) -> Pixels:
    image = Image.fromarray(pixels)
    image.thumbnail((side, side), Image.Resampling.NEAREST, reducing_gap=None)
    return np.asarray(image)

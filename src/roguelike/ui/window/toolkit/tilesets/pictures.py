"""Our pictures by name, as they lie in `assets/tilesets/`."""

import json
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from roguelike.content.palette import TILE, coloured, on_tile, outlined
from roguelike.content.pictures import drawing_in
from roguelike.shipped import shipped
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import Pixels, centred, enlarged

PICTURE_FILE, INDEX_FILE = "tiles.png", "tiles.json"


@cache
def our_sheet() -> dict[str, Pixels]:
    folder = shipped("assets", "tilesets", "pixel")
    with Image.open(folder / PICTURE_FILE) as image:
        sheet = np.asarray(image)
    index = json.loads((folder / INDEX_FILE).read_text(encoding="utf-8"))
    return {name: sheet[y : y + h, x : x + w] for name, (x, y, w, h) in index.items()}


@cache
def scene_names() -> frozenset[str]:
    files = shipped("assets", "tilesets", "scenes").glob("*.png")
    return frozenset(file.stem.replace("-", " ") for file in files)


@lru_cache(maxsize=2)
def our_scene(name: str) -> Pixels:
    """Each scene has a file of its own, so that only those that are shown are read."""
    with Image.open(
        shipped("assets", "tilesets", "scenes", f"{name.replace(' ', '-')}.png")
    ) as image:
        return np.asarray(image.convert("RGBA"))


SCENE_SIZE = (448, 256)
GROUND = 192
"""The line on which things stand in every scene."""
TITLE_DOORS = tuple(Box(x, GROUND - 88, 80, 88) for x in (88, 184, 280))

_LEAST_SEEN = (304, 160)
_LEAST_FLOOR = 30
"""Rows below that line which even a low box shows, as figures stand and lie on them."""


class ScenePlace(NamedTuple):
    x: int
    y: int
    scale: int

    @property
    def ground(self) -> Point:
        """The middle of the line on which things stand."""
        return self.x + SCENE_SIZE[0] // 2 * self.scale, self.y + GROUND * self.scale

    @property
    def title_doors(self) -> list[Box]:
        scaled = (Box(*(side * self.scale for side in door)) for door in TITLE_DOORS)
        return [door.moved(self.x, self.y) for door in scaled]


def scene_place(box: Box, window: Point) -> ScenePlace:
    """Covers the box, with the ground at most three quarters of the way down it."""
    (width, height), (across, down) = SCENE_SIZE, _LEAST_SEEN
    wanted = min(window[0] // across, window[1] // down)
    covering = max(-(-box.w // width), -(-box.h // height))
    # A window that is taller than wide gets dark bands, rather than lose the scene's sides.
    scale = max(1, wanted, min(covering, box.w // across))
    above = min(box.h * GROUND // height // scale, box.h // scale - _LEAST_FLOOR)
    left, top = (width - box.w // scale) // 2, GROUND - above
    return ScenePlace(box.x - left * scale, box.y - top * scale, scale)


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

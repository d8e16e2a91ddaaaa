"""The game's pictures by name, and `Art`, which turns them into consoles of tiles.

A picture is on our sheet in `assets/tilesets/`, or is a scene with a file of its own, or is drawn
by a map. A map's picture has its drawing in its name, as `content.pictures` describes.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from tcod.console import Console

from roguelike.content.palette import TILE, coloured, on_tile, outlined
from roguelike.content.pictures import drawing_in
from roguelike.shipped import shipped
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import (
    WHITE,
    Colour,
    Layer,
    Pixels,
    centred,
    clear_console,
    enlarged,
    silhouette_of,
    square_tiles,
)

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
TITLE_DOORS = tuple(Box(x, 98, 80, 74) for x in (84, 184, 284))
TITLE_STAIR = Box(160, 181, 128, 48)

_LEAST_SEEN = (304, 160)
"""A scene is enlarged only as far as this much of it stays in the window."""
_LEAST_FLOOR = 30
"""Even a low box shows this many rows below `GROUND`, since figures stand and lie there."""


class ScenePlace(NamedTuple):
    x: int
    y: int
    scale: int

    @property
    def ground(self) -> Point:
        """The middle of the line on which things stand."""
        return self.x + SCENE_SIZE[0] // 2 * self.scale, self.y + GROUND * self.scale

    def on_screen(self, box: Box) -> Box:
        """Where a box of the scene's own pixels is."""
        return Box(*(side * self.scale for side in box)).moved(self.x, self.y)


def scene_place(box: Box, window: Point) -> ScenePlace:
    """Covers the box, with the ground at most three quarters of the way down it."""
    (width, height), (across, down) = SCENE_SIZE, _LEAST_SEEN
    wanted = min(window[0] // across, window[1] // down)
    covering = max(ceil(box.w / width), ceil(box.h / height))
    # A window that is taller than wide gets dark bands, rather than lose the scene's sides.
    scale = max(1, wanted, min(covering, box.w // across))
    above = min(box.h * GROUND // height // scale, box.h // scale - _LEAST_FLOOR)
    left, top = (width - box.w // scale) // 2, GROUND - above
    return ScenePlace(box.x - left * scale, box.y - top * scale, scale)


WHOLE = "|whole"
"""A suffix that asks for a map's picture at its full size, and not shrunk to one tile."""
_CARDS = ("card", "vault card")
"""The prefixes of an event's card in a house, and in a dungeon."""
_EMPTY_CARDS = tuple(f"|{card} bare" for card in _CARDS)
"""Each of these suffixes asks for a picture to be put on that card."""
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
    if picture.endswith(_EMPTY_CARDS):
        subject, _, card = picture.rpartition("|")
        return _framed(_drawn(subject), card)
    pixels = _drawn(picture.removesuffix(WHOLE))
    if picture.endswith(WHOLE) and max(pixels.shape[:2]) > TILE:
        return _shrunk(pixels, _LARGEST)
    return centred(_shrunk(pixels, TILE), TILE, TILE)


def _drawn(picture: str) -> Pixels:
    pixels = _upright(picture.removesuffix(_FALLEN))
    return np.ascontiguousarray(np.rot90(pixels, -1)) if picture.endswith(_FALLEN) else pixels


def _upright(picture: str) -> Pixels:
    if (drawing := drawing_in(picture)) is None:
        return our_sheet().get(picture.removesuffix("|"), our_sheet()["unknown"])
    fits = max(drawing.shape) <= TILE
    return coloured(outlined(on_tile(drawing, below=1) if fits else np.pad(drawing, 1)))


def _framed(pixels: Pixels, empty_card: str) -> Pixels:
    card = Image.fromarray(our_sheet()[empty_card]).copy()
    is_small = max(pixels.shape[:2]) <= TILE
    subject = Image.fromarray(enlarged(pixels, 2) if is_small else _shrunk(pixels, 2 * TILE + 2))
    card.alpha_composite(subject, ((card.width - subject.width) // 2, _CARD_FLOOR - subject.height))
    return np.asarray(card)


def _shrunk(pixels: Pixels, side: int) -> Pixels:
    image = Image.fromarray(pixels)
    image.thumbnail((side, side), Image.Resampling.NEAREST, reducing_gap=None)
    return np.asarray(image)


Stack = tuple[tuple[str, float], ...]
"""Pictures that lie on one another, each with its opacity."""


class Art:
    """Our pixel art, with any pictures that a player has replaced."""

    soft_light = True
    """Whether light fades from cell to cell."""

    least_scale = 1
    """The smallest at which a room can be made out."""

    def __init__(self, replaced: Mapping[str, Pixels] | None = None) -> None:
        own = dict(replaced or {})
        vault_cards = {f"vault {name}": own[name] for name in own if name.startswith("card ")}
        self._pictures = our_sheet() | vault_cards | own
        self._console = cache(self._cut)
        self._faded = cache(self._fade)
        self._stacked = cache(self._stack)

    def has(self, name: str) -> bool:
        return name in self._pictures or name in scene_names()

    def card(self, picture: str, in_a_house: bool) -> str:
        """The name of the card for an event with that picture."""
        card = _CARDS[0] if in_a_house else _CARDS[1]
        if self.has(f"{card} {picture}"):
            return f"{card} {picture}"
        is_drawn = is_from_a_map(picture) or self.has(picture)
        return f"{picture}|{card} bare" if is_drawn else f"{card} question"

    def is_card(self, name: str) -> bool:
        return name.endswith(_EMPTY_CARDS) or (name.startswith(_CARDS) and self.has(name))

    def variant(self, kind: str, picture: str) -> str:
        """The name of a picture's variant, such as "portrait" or "large", or else its own."""
        if is_from_a_map(picture):
            return picture + WHOLE if kind in ("portrait", "large") else picture
        if self.has(name := f"{kind} {picture}"):
            return name
        return "stranger" if kind in ("portrait", "large") and not self.has(picture) else picture

    def pixels(self, name: str) -> Pixels:
        """An old save may name a picture that is gone: that gives "unknown"."""
        if name in self._pictures:
            return self._pictures[name]
        if is_from_a_map(name):
            return map_pixels(name)
        return our_scene(name) if name in scene_names() else self._pictures["unknown"]

    def size(self, name: str) -> Point:
        height, width, _ = self.pixels(name).shape
        return width, height

    def place(
        self,
        name: str,
        x: int,
        y: int,
        scale: int = 1,
        flipped: bool = False,
        silhouette: Colour | None = None,
    ) -> Layer:
        """A picture with its top left corner at a point."""
        console = self._console(name, flipped, silhouette is not None)
        return Layer(console, square_tiles(TILE), x, y, scale, tint=silhouette or WHITE)

    def fit(self, name: str, box: Box, scale: int = 0, silhouette: Colour | None = None) -> Layer:
        """A picture in the middle of a box, as large as fits unless `scale` says."""
        width, height = self.size(name)
        scale = scale or max(1, min(box.w // width, box.h // height))
        x, y, _, _ = box.centred(width * scale, height * scale)
        return self.place(name, x, y, scale, silhouette=silhouette)

    def furnish(self, name: str, x: int, y: int, scale: int, flipped: bool) -> Layer:
        """Like `place`, for a part of a room."""
        return self.place(name, x, y, scale, flipped)

    def grid(
        self, stacks: Sequence[Stack], which: NDArray[np.intp], side: int, scale: int
    ) -> Layer:
        """A console of square tiles. `which` says which of the stacks each cell shows."""
        console = Console(which.shape[1], which.shape[0])
        console.ch[:] = np.array([self._stacked(stack, side, scale) for stack in stacks])[which]
        inner, outer = self.split(scale)
        return Layer(console, square_tiles(side * inner), scale=outer, blend="opaque")

    def split(self, scale: int) -> tuple[int, int]:
        """How much a room's parts are enlarged before they are blended, and how much after."""
        return 1, scale

    def scene(self, name: str, place: ScenePlace, clip: Box, mood: str = "") -> Layer:
        """The "title", a "backdrop", or an ending such as "ending slain", in a mood."""
        return self.place(self.scene_name(name, mood), *place)._replace(clip=clip, blend="opaque")

    def scene_name(self, name: str, mood: str) -> str:
        return next(each for each in (f"{name} {mood}", name, "backdrop") if self.has(each))

    def _drawn(self, name: str, scale: int) -> Pixels:
        return self.pixels(name)

    def _fade(self, name: str, opacity: float, side: int, scale: int) -> Image.Image:
        pixels = centred(self._drawn(name, scale)[:side, :side], side, side)
        pixels[..., 3] = pixels[..., 3] * opacity
        return Image.fromarray(pixels)

    def _stack(self, stack: Stack, side: int, scale: int) -> int:
        side *= self.split(scale)[0]
        tile = Image.new("RGBA", (side, side))
        for name, opacity in stack:
            tile.alpha_composite(self._faded(name, opacity, side, scale))
        return int(square_tiles(side).cut(np.asarray(tile)).item())

    def _cut(self, name: str, flipped: bool, silhouette: bool) -> Console:
        pixels = self.pixels(name)[:, :: -1 if flipped else 1]
        codes = square_tiles(TILE).cut(silhouette_of(pixels) if silhouette else pixels)
        console = clear_console(codes.shape[1], codes.shape[0])
        console.ch[:] = codes
        return console

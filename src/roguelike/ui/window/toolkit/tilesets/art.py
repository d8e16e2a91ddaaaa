"""The chosen tileset's pictures, as consoles of tiles."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from tcod.console import Console

from roguelike.content.palette import TILE
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import (
    WHITE,
    Colour,
    Layer,
    Pixels,
    centred,
    clear_console,
    silhouette_of,
    square_tiles,
)
from roguelike.ui.window.toolkit.tilesets.pictures import (
    FRAMED,
    WHOLE,
    ScenePlace,
    is_from_a_map,
    map_pixels,
    our_scene,
    our_sheet,
    scene_names,
)

Stack = tuple[tuple[str, float], ...]
"""Pictures that lie on one another, each with its opacity."""


class Art:
    """Our pixel art, with any pictures that a player has replaced."""

    soft_light = True
    """Whether light fades from cell to cell."""

    least_scale = 1
    """The smallest at which a room can be made out."""

    def __init__(self, replaced: Mapping[str, Pixels] | None = None) -> None:
        self._pictures = {**our_sheet(), **(replaced or {})}
        self._console = cache(self._cut)
        self._faded = cache(self._fade)
        self._stacked = cache(self._stack)

    def has(self, name: str) -> bool:
        return name in self._pictures or name in scene_names()

    def variant(self, kind: str, picture: str) -> str:
        """The name of a picture's "portrait", "large" or "card" drawing, or else its own."""
        if kind == "card" and not self.has(f"card {picture}"):
            return picture + FRAMED
        if is_from_a_map(picture):
            return picture + WHOLE * (kind in ("portrait", "large"))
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

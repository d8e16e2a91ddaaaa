"""The picture of one frame, and the spots on it that answer to the player."""

import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from roguelike.ui.window.font import fitted, ink_of, width_of
from roguelike.ui.window.geometry import Box, Point, Zoom
from roguelike.ui.window.keys import label_of
from roguelike.ui.window.patches import Patches
from roguelike.ui.window.theme import Colour, Theme, theme_for

if TYPE_CHECKING:
    from roguelike.ui.window.screen import Next

Picture = NDArray[np.uint8]
Press = Callable[[], "Next"]
Align = Literal["left", "centre", "right"]


@dataclass(slots=True)
class Spot:
    """A part of the frame that can be pressed, or explained, or both."""

    name: str
    """Unique on its screen, and the same from frame to frame, so that focus stays on it."""
    box: Box
    press: Press | None = None
    keys: tuple[str, ...] = ()
    tip: str = ""
    """An explanation. Its first line is its heading."""
    tab_stop: bool = True
    tracks: bool = False
    """Whether it looks different as the pointer moves within it."""


@lru_cache(maxsize=256)
def _packed(colour: Colour) -> np.uint32:
    return np.uint32(int.from_bytes(bytes((*colour, 255)), sys.byteorder))


def _words(picture: Picture) -> NDArray[np.uint32]:
    return np.ascontiguousarray(picture).view(np.uint32)[:, :, 0]


@lru_cache(maxsize=256)
def _enlarged(data: bytes, width: int, scale: int) -> tuple[NDArray[np.uint32], NDArray[np.bool_]]:
    picture = np.frombuffer(data, np.uint8).reshape(-1, width, 4)
    words, solid = _words(picture), picture[:, :, 3] >= 128
    return words.repeat(scale, 1).repeat(scale, 0), solid.repeat(scale, 1).repeat(scale, 0)


class Canvas:
    """Screens draw on this, and need no display to do so."""

    def __init__(self, zoom: Zoom, key_label: Callable[[str], str] = label_of) -> None:
        self.zoom = zoom
        self.key_label = key_label
        self.pixels = np.zeros((zoom.height, zoom.width), np.uint32)
        """A whole RGBA pixel in each number, which numpy moves much faster than four bytes."""
        self.box = self._clip = Box(0, 0, zoom.width, zoom.height)
        self.unit = zoom.unit
        self.line = 2 * zoom.unit
        self.small = max(16, self.line - 4)
        self.theme: Theme = theme_for("", high_contrast=False)
        self._patches = Patches()
        self.spots: list[Spot] = []
        self.focus: str | None = None
        self.pointer: Point | None = None

    def rgb(self) -> Picture:
        return self.pixels.view(np.uint8).reshape(self.box.h, self.box.w, 4)[:, :, :3]

    def begin(self, theme: Theme) -> None:
        """Starts a screen. Whatever was drawn before no longer answers."""
        self.theme, self.spots = theme, []

    def offer(self, spot: Spot) -> bool:
        """Adds a spot, and says whether to draw it lit."""
        self.spots.append(spot)
        return spot.name == self.focus or (
            self.pointer is not None and spot.box.holds(self.pointer)
        )

    def explain(self, box: Box, tip: str, name: str = "") -> None:
        self.spots.append(Spot(name or tip, box, tip=tip, tab_stop=False))

    def _area(self, box: Box) -> NDArray[np.uint32]:
        x, y, w, h = box
        left, top, width, height = self._clip
        if left <= x <= x + w <= left + width and top <= y <= y + h <= top + height:
            return self.pixels[y : y + h, x : x + w]
        return self.pixels[
            max(y, top) : max(min(y + h, top + height), 0),
            max(x, left) : max(min(x + w, left + width), 0),
        ]

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Nothing drawn meanwhile leaves the box."""
        self._clip = box
        try:
            yield
        finally:
            self._clip = self.box

    def patch(self, box: Box, paint: Callable[..., object], *looks: Hashable) -> None:
        """Calls `paint(canvas, box, *looks)`, or copies what the same call drew before.

        It must draw inside the box, on a plain ground, and offer no spots.
        """
        area = self._area(box)
        if area.shape != (box.h, box.w) or not area.size:
            paint(self, box, *looks)
            return
        key = paint, looks, self.theme, area.shape, area.item(0)
        if (pixels := self._patches.get(key)) is not None:
            area[:] = pixels
        else:
            paint(self, box, *looks)
            self._patches.keep(key, area)

    def fill(self, box: Box, colour: Colour) -> None:
        self._area(box).fill(_packed(colour))

    def plate(self, box: Box, colour: Colour, corner: int = 2) -> None:
        """A fill with its corners knocked off."""
        x, y, w, h = box
        self.fill(Box(x + corner, y, w - 2 * corner, h), colour)
        self.fill(Box(x, y + corner, w, h - 2 * corner), colour)

    def outline(self, box: Box, colour: Colour, thick: int = 2) -> None:
        x, y, w, h = box
        for edge in (
            Box(x, y, w, thick),
            Box(x, y + h - thick, w, thick),
            Box(x, y, thick, h),
            Box(x + w - thick, y, thick, h),
        ):
            self.fill(edge, colour)

    def shade(self, box: Box, halvings: int = 1) -> None:
        area = self._area(box)
        area >>= halvings
        area &= np.uint32((0xFF >> halvings) * 0x01010101)

    def sprite(
        self, picture: Picture, box: Box, scale: int = 0, tint: Colour | None = None
    ) -> None:
        """A small picture in the middle of a box, as large as fits unless `scale` says."""
        height, width = picture.shape[:2]
        scale = scale or max(1, min(box.w // width, box.h // height))
        words, solid = _enlarged(picture.tobytes(), width, scale)
        place = box.centred(width * scale, height * scale)
        self._stamp(place, words if tint is None else _packed(tint), solid)

    def scene(self, picture: Picture, corner: Point, scale: int, clip: Box) -> None:
        """A large, opaque picture. Enlarging it straight into place is as fast as a cached copy."""
        height, width = picture.shape[:2]
        seen = Box(*corner, width * scale, height * scale).overlap(clip)
        if seen is None or (seen := seen.overlap(self.box)) is None:
            return
        left, top = seen.x - corner[0], seen.y - corner[1]
        wide = _words(picture).repeat(scale, 1)[:, left : left + seen.w]
        area = self._area(seen)
        for offset in range(scale):
            rows, first = area[offset::scale], (top + offset) // scale
            rows[:] = wide[first : first + len(rows)]

    def _stamp(
        self, box: Box, colours: NDArray[np.uint32] | np.uint32, solid: NDArray[np.bool_]
    ) -> None:
        area = self._area(box)
        if area.shape != solid.shape:
            top, left = max(self._clip.y - box.y, 0), max(self._clip.x - box.x, 0)
            part = slice(top, top + area.shape[0]), slice(left, left + area.shape[1])
            solid = solid[part]
            colours = colours[part] if isinstance(colours, np.ndarray) else colours
        np.copyto(area, colours, where=solid)

    def write(self, x: int, y: int, line: str, colour: Colour, size: int) -> None:
        """One line of printable text, with its top left corner there."""
        ink = ink_of(line, size)
        self._stamp(Box(x, y, ink.shape[1], size), _packed(colour), ink)

    def text(
        self,
        box: Box,
        text: str,
        colour: Colour | None = None,
        *,
        size: int = 0,
        align: Align = "left",
        top: bool = False,
    ) -> None:
        """Text that wraps and shrinks to fit its box, halfway down it unless `top`."""
        lines, size = fitted(text, box.w, box.h, size or self.line)
        y = box.y if top else box.y + (box.h - len(lines) * size) // 2
        for line in lines:
            spare = 0 if align == "left" else box.w - width_of(line, size)
            x = box.x + (spare // 2 if align == "centre" else spare)
            self.write(x, y, line, colour or self.theme.text, size)
            y += size

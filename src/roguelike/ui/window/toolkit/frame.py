"""One frame: its consoles from back to front, and the hotspots that react to the player.

A screen draws everything again for each frame. That is cheap, because the small consoles for lines
of text and borders are cached here, and the renderer caches their textures.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Literal

import numpy as np
from tcod.console import Console

from roguelike.content.palette import TILE
from roguelike.grid.directions import Direction
from roguelike.ui.window.toolkit.geometry import Box, Point, Zoom
from roguelike.ui.window.toolkit.keys import label_of
from roguelike.ui.window.toolkit.layers import (
    WHITE,
    Codes,
    Colour,
    Fill,
    Group,
    Layer,
    Part,
    Tiles,
    clear_console,
)
from roguelike.ui.window.toolkit.theme import Theme, theme_for
from roguelike.ui.window.toolkit.tilesets.art import Art, our_sheet
from roguelike.ui.window.toolkit.tilesets.fonts import fitted, font, width_of
from roguelike.ui.window.toolkit.transitions import Press

Align = Literal["left", "centre", "right"]
_BORDER_TILES = Tiles(TILE, TILE)
_VEIL_ROWS = 6
_HOLLOW_FROM = 3
"""A border with this many blank cells across and down is drawn without them."""


@dataclass(slots=True)
class Hotspot:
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


@lru_cache(maxsize=1024)
def _picture(art: Art, name: str, box: Box, scale: int, silhouette: Colour | None) -> Layer:
    return art.fit(name, box, scale, silhouette)


@lru_cache(maxsize=1024)
def _line(x: int, y: int, line: str, colour: Colour, size: int, tint: Colour) -> Layer:
    return Layer(text_console(line, colour, size), font(size), x, y, tint=tint)


@lru_cache(maxsize=512)
def _grouped(
    zoom: Zoom,
    theme: Theme,
    art: Art,
    size: Point,
    ground: Colour,
    draw: Callable[..., object],
    looks: tuple[Hashable, ...],
) -> tuple[Part, ...]:
    frame, box = Frame(zoom), Box(0, 0, *size)
    frame.begin(theme, art)
    frame.parts.append(Fill(box, ground))
    draw(frame, box, *looks)
    return tuple(frame.parts)


class Frame:
    """Screens add to this, and need no display to do so. A `Renderer` draws its parts."""

    art: Art

    def __init__(self, zoom: Zoom, key_label: Callable[[str], str] = label_of) -> None:
        self.zoom = zoom
        self.keyboard_label = key_label
        self.pad: Mapping[str, str] = {}
        """The glyph of each of a gamepad's controls, while a pad is the device in use."""
        self.pad_labels: Mapping[str, str] = {}
        """Those glyphs by the keys that the controls stand for."""
        self.box = Box(0, 0, zoom.width, zoom.height)
        self.unit = zoom.unit
        self.line = 2 * zoom.unit
        self.small = max(16, self.line - 4)
        self.theme = theme_for("", high_contrast=False)
        self.parts: list[Part] = []
        self.hotspots: list[Hotspot] = []
        self.ahead: list[Callable[[], Sequence[Part]]] = []
        """Callbacks that return the parts of a likely next frame, to be cached in idle time."""
        self.focus: str | None = None
        self.pointer: Point | None = None
        self.caret: Box | None = None
        """Where text is being typed, so that an input method can put its list there."""

    def begin(self, theme: Theme, art: Art) -> None:
        self.theme, self.art = theme, art
        self.parts, self.hotspots, self.ahead, self.caret = [], [], [], None

    def key_label(self, code: str) -> str:
        """What to press for that key on the device in use. It is empty if that has nothing."""
        return self.pad_labels.get(code, "") if self.pad else self.keyboard_label(code)

    def hint(self, usual: str, with_pad: str) -> str:
        """The wording for the device in use. In `with_pad`, `{press}` is that control's glyph."""
        return with_pad.format_map(self.pad) if self.pad else usual

    def draw_ahead(self, draw: Callable[["Frame"], object]) -> None:
        """Has `draw` fill a spare frame like this one, in idle time."""

        def parts() -> list[Part]:
            spare = copy(self)
            spare.begin(self.theme, self.art)
            draw(spare)
            return spare.parts

        self.ahead.append(parts)

    def offer(self, hotspot: Hotspot) -> bool:
        """Adds a hotspot, and says whether to draw it lit."""
        self.hotspots.append(hotspot)
        return hotspot.name == self.focus or (
            self.pointer is not None and hotspot.box.holds(self.pointer)
        )

    def explain(self, box: Box, tip: str, name: str = "") -> None:
        self.hotspots.append(Hotspot(name or tip, box, tip=tip, tab_stop=False))

    def group(
        self, box: Box, ground: Colour, draw: Callable[..., object], *looks: Hashable
    ) -> None:
        """Adds `draw(frame, box, *looks)` as one part, which the renderer blends only once.

        It must draw inside the box, and offer no hotspots.
        """
        if box.w > 0 and box.h > 0:
            parts = _grouped(self.zoom, self.theme, self.art, box[2:], ground, draw, looks)
            self.parts.append(Group(parts, box[2:], box.x, box.y))

    def fill(self, box: Box, colour: Colour) -> None:
        if box.w > 0 and box.h > 0:
            self.parts.append(_plain_layer(box, colour))

    def border(self, style: str, box: Box, rim: Colour, face: Colour | None = None) -> None:
        if box.w > 0 and box.h > 0:
            self.parts += _border_parts(style, box, rim, face)

    def plate(self, box: Box, colour: Colour) -> None:
        """A plain ground with round corners."""
        self.border("plate", box, colour)

    def outline(self, box: Box, colour: Colour) -> None:
        self.border("outline", box, colour)

    def picture(
        self, name: str, box: Box, scale: int = 0, silhouette: Colour | None = None
    ) -> None:
        """A picture in the middle of a box, as large as fits unless `scale` says."""
        self.parts.append(_picture(self.art, name, box, scale, silhouette))

    def portrait(self, picture: str, box: Box, silhouette: Colour | None = None) -> None:
        self.picture(self.art.variant("portrait", picture), box, 0, silhouette)

    def write(
        self, x: int, y: int, line: str, colour: Colour, size: int, tint: Colour = WHITE
    ) -> None:
        """One line of printable text, with its top left corner there."""
        if line:
            self.parts.append(_line(x, y, line, colour, size, tint))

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


@lru_cache(maxsize=1024)
def text_console(line: str, colour: Colour, size: int) -> Console:
    cells = font(size).cells(line)
    console = clear_console(max(len(cells), 1), 1)
    console.ch[0, : len(cells)] = [ord(cell) for cell in cells]
    console.fg[:] = colour
    return console


@lru_cache(maxsize=8)
def veil_layers(box: Box, depth: int) -> tuple[Layer, ...]:
    """Darkens a box by `depth` in 255. SDL blends a console far faster than it blends a fill."""
    console, height = clear_console(ceil(box.w / TILE), _VEIL_ROWS), _VEIL_ROWS * TILE
    console.rgba["bg"] = 0, 0, 0, depth
    tops = range(box.y, box.bottom, height)
    return tuple(Layer(console, _BORDER_TILES, box.x, y, clip=box) for y in tops)


@lru_cache(maxsize=256)
def _plain_layer(box: Box, colour: Colour) -> Layer:
    console = Console(ceil(box.w / TILE), ceil(box.h / TILE))
    console.bg[:] = colour
    return Layer(console, _BORDER_TILES, box.x, box.y, clip=box, blend="opaque")


@lru_cache(maxsize=1024)
def _border_parts(style: str, box: Box, rim: Colour, face: Colour | None) -> tuple[Part, ...]:
    """A box in a style from `frames.txt`. With no face, what lies below shows through it."""
    console = _border_console(style, box.w, box.h, rim, face)
    whole = Layer(
        console, _BORDER_TILES, box.x, box.y, clip=box, blend="opaque" if face else "over"
    )
    rows, columns = console.ch.shape
    middle = Box(1, 1, columns - 3, rows - 3)
    if min(middle.w, middle.h) < _HOLLOW_FROM or (console.ch[1:-2, 1:-2] != ord(" ")).any():
        return (whole,)
    # A blank cell takes as long to draw as any other, so a large box is four sides and a fill.
    sides = (
        Box(0, 0, columns, 1),
        Box(0, middle.bottom, columns, 2),
        Box(0, 1, 1, middle.h),
        Box(middle.right, 1, 2, middle.h),
    )
    ground = [Fill(Box(*(TILE * e for e in middle)).moved(box.x, box.y), face)] if face else []
    return *ground, *(_cells_of(whole, side) for side in sides)


def _cells_of(layer: Layer, cells: Box) -> Layer:
    console = Console(cells.w, cells.h)
    console.rgba[:] = layer.console.rgba[cells.y : cells.bottom, cells.x : cells.right]
    return layer._replace(console=console, x=layer.x + cells.x * TILE, y=layer.y + cells.y * TILE)


@lru_cache(maxsize=512)
def _border_console(
    style: str, width: int, height: int, rim: Colour, face: Colour | None
) -> Console:
    columns, rows = ceil(width / TILE), ceil(height / TILE)
    # The last cells hold as much of the border as the size leaves for them, and may be too thin
    # for all of it. So a small box with the same remainder gives the tiles for any large one.
    codes = _border_codes(style, _least_like(width), _least_like(height))
    console = clear_console(columns, rows)
    console.ch[:] = codes[np.ix_(_stretched(len(codes), rows), _stretched(len(codes[0]), columns))]
    console.fg[:] = rim
    if face:
        console.rgba["bg"] = *face, 255
    return console


def _least_like(side: int) -> int:
    return min(side, 4 * TILE + (side - 1) % TILE + 1)


@lru_cache(maxsize=512)
def _border_codes(style: str, width: int, height: int) -> Codes:
    drawing = our_sheet()[f"frame {style}"]
    down, across = _stretched(len(drawing), height), _stretched(len(drawing[0]), width)
    return _BORDER_TILES.cut(drawing[np.ix_(down, across)])


def _stretched(have: int, want: int) -> list[int]:
    """The places in a row of `have` things that make it `want` long by repeating its middle."""
    edge = min(have, want) // 2
    return [*range(edge), *[have // 2] * (want - 2 * edge), *range(have - edge, have)]


def next_focus(hotspots: Sequence[Hotspot], focus: str | None, step: int) -> str | None:
    """The next or the previous hotspot in drawing order, wrapping around at the ends."""
    names = [hotspot.name for hotspot in hotspots]
    if focus not in names:
        return names[0 if step > 0 else -1] if names else None
    return names[(names.index(focus) + step) % len(names)]


def focus_toward(hotspots: Sequence[Hotspot], focus: str | None, way: Direction) -> str | None:
    """The nearest hotspot that lies that way, or the same one if there is none."""
    start = next((hotspot.box for hotspot in hotspots if hotspot.name == focus), None)
    if start is None:
        return next_focus(hotspots, None, 1)
    ahead = []
    for hotspot in hotspots:
        box = hotspot.box
        across = max(box.x - start.right, start.x - box.right)
        down = max(box.y - start.bottom, start.y - box.bottom)
        along, aside = (across, down) if way.dx else (down, across)
        if along >= 0 and (box.x - start.x) * way.dx + (box.y - start.y) * way.dy > 0:
            ahead.append((along + 4 * max(aside + 1, 0), box.y, box.x, hotspot.name))
    return min(ahead)[-1] if ahead else focus

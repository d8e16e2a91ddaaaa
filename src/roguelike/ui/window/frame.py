"""One frame: its consoles from back to front, and the spots on it that answer to the player."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from roguelike.ui.window.cells import border_layer, plain_layer, text_console
from roguelike.ui.window.geometry import Box, Point, Zoom
from roguelike.ui.window.keys import label_of
from roguelike.ui.window.layers import WHITE, Colour, Fill, Group, Layer, Part
from roguelike.ui.window.steps import Press
from roguelike.ui.window.theme import Theme, theme_for
from roguelike.ui.window.tilesets.art import Art
from roguelike.ui.window.tilesets.fonts import font
from roguelike.ui.window.wrapping import fitted, width_of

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
        self.key_label = key_label
        self.box = Box(0, 0, zoom.width, zoom.height)
        self.unit = zoom.unit
        self.line = 2 * zoom.unit
        self.small = max(16, self.line - 4)
        self.theme = theme_for("", high_contrast=False)
        self.parts: list[Part] = []
        self.spots: list[Spot] = []
        self.focus: str | None = None
        self.pointer: Point | None = None
        self.caret: Box | None = None
        """Where text is being typed, so that an input method can put its list there."""

    def begin(self, theme: Theme, art: Art) -> None:
        self.theme, self.art = theme, art
        self.parts, self.spots, self.caret = [], [], None

    def offer(self, spot: Spot) -> bool:
        """Adds a spot, and says whether to draw it lit."""
        self.spots.append(spot)
        return spot.name == self.focus or (
            self.pointer is not None and spot.box.holds(self.pointer)
        )

    def explain(self, box: Box, tip: str, name: str = "") -> None:
        self.spots.append(Spot(name or tip, box, tip=tip, tab_stop=False))

    def group(
        self, box: Box, ground: Colour, draw: Callable[..., object], *looks: Hashable
    ) -> None:
        """Adds `draw(frame, box, *looks)` as one part, which the renderer blends only once.

        It must draw inside the box, and offer no spots.
        """
        if box.w > 0 and box.h > 0:
            parts = _grouped(self.zoom, self.theme, self.art, box[2:], ground, draw, looks)
            self.parts.append(Group(parts, box[2:], box.x, box.y))

    def fill(self, box: Box, colour: Colour) -> None:
        if box.w > 0 and box.h > 0:
            self.parts.append(plain_layer(box, colour))

    def border(self, style: str, box: Box, rim: Colour, face: Colour | None = None) -> None:
        if box.w > 0 and box.h > 0:
            self.parts.append(border_layer(style, box, rim, face))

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

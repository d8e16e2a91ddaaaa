"""What a frame is made of: consoles, each with its tileset and its place, from back to front."""

from typing import Literal, NamedTuple, TypeAlias

from tcod.console import Console

from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.tiles import Tiles

Colour = tuple[int, int, int]
Blend = Literal["over", "opaque", "light", "shade"]
"""Light and shade multiply what lies below. Only light can brighten it."""

WHITE = (255, 255, 255)


class Layer(NamedTuple):
    """A console with its top left corner at a pixel, enlarged by a whole number."""

    console: Console
    tiles: Tiles
    x: int = 0
    y: int = 0
    scale: int = 1
    clip: Box | None = None
    tint: Colour = WHITE
    alpha: int = 255
    blend: Blend = "over"
    smooth: bool = False
    """Whether each cell fades into the next as it is enlarged."""
    name: str = ""
    """Only a named console may change once drawn. Just its changed cells are then drawn again."""

    @property
    def box(self) -> Box:
        width = self.console.width * self.tiles.width * self.scale
        return Box(self.x, self.y, width, self.console.height * self.tiles.height * self.scale)


class Group(NamedTuple):
    """Layers that are blended on black at their own size, then placed and enlarged as one."""

    layers: tuple["Part", ...]
    """The result is kept while this very tuple is used, so its consoles must not change."""
    size: Point
    x: int = 0
    y: int = 0
    scale: int = 1
    clip: Box | None = None
    tint: Colour = WHITE
    blend: Blend = "opaque"

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.size[0] * self.scale, self.size[1] * self.scale)


class Fill(NamedTuple):
    """A plain rectangle: a ground, a veil or a thin bar."""

    box: Box
    colour: Colour
    alpha: int = 255


Part: TypeAlias = Layer | Group | Fill


def moved(part: Part, across: int, down: int) -> Part:
    if isinstance(part, Fill):
        return part._replace(box=part.box.moved(across, down))
    clip = part.clip and part.clip.moved(across, down)
    return part._replace(x=part.x + across, y=part.y + down, clip=clip)


def clear_console(columns: int, rows: int) -> Console:
    """A console that lets the layers below show wherever nothing is put."""
    console = Console(columns, rows)
    console.rgba["bg"] = 0
    return console

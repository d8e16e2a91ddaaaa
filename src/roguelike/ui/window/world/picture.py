"""One frame of the world: its layers, where everything in it is, and what is moving."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from roguelike.grid.directions import Cell
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import Colour, Fill, Part
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.world.rooms import RoomGrid
from roguelike.view import Thing

HERO = -1
"""Stands for the hero where a monster's slot could."""


@lru_cache(maxsize=1024)
def _placed(
    art: Art,
    picture: str,
    box: Box,
    clip: Box,
    scale: int,
    flipped: bool,
    silhouette: Colour | None,
    alpha: int,
) -> tuple[Part, ...]:
    if not box.overlap(clip):
        return ()
    layer = art.place(picture, box.x, box.y, scale, flipped, silhouette)
    return (layer._replace(clip=clip, alpha=alpha),)


@dataclass
class WorldPicture:
    art: Art
    box: Box
    scale: int
    rooms: RoomGrid
    layers: list[Part] = field(default_factory=list)
    ahead: list[Callable[[], Sequence[Part]]] = field(default_factory=list)
    """For `Frame.ahead`."""
    doors: dict[str, Box] = field(default_factory=dict)
    hero: Box = field(default=Box(0, 0, 0, 0))
    """In a house, the player whose turn it is."""
    foes: dict[int, Box] = field(default_factory=dict)
    seats: dict[int, Box] = field(default_factory=dict)
    """By slot, like the foes. A seat may lie outside the picture."""
    loot: list[tuple[Thing, Box]] = field(default_factory=list)
    fixtures: list[tuple[Thing, Box]] = field(default_factory=list)
    found: list[tuple[Thing, Box]] = field(default_factory=list)

    def on_screen(self, box: Box) -> Box:
        """Where a box of the world's own pixels is."""
        (left, top), (x, y, width, height), scale = self.rooms.origin, box, self.scale
        return Box(left + x * scale, top + y * scale, width * scale, height * scale)

    def box_of(self, fighter: int) -> Box | None:
        """Where the `HERO` is, or the monster in that slot if it is in sight."""
        return self.hero if fighter == HERO else self.foes.get(fighter)

    def box_at(self, picture: str, foot: Point, larger: int = 0) -> Box:
        """Where a picture stands on a point of the world, at a scale `larger` than the world's."""
        (width, height), scale = self.art.size(picture), max(1, self.scale + larger)
        left, top = self.rooms.origin
        x, y = left + foot[0] * self.scale, top + foot[1] * self.scale
        return Box(x - width // 2 * scale, y - height * scale, width * scale, height * scale)

    def put(
        self,
        picture: str,
        foot: Point,
        flipped: bool = False,
        silhouette: Colour | None = None,
        alpha: int = 255,
        larger: int = 0,
    ) -> Box:
        box = self.box_at(picture, foot, larger)
        scale = max(1, self.scale + larger)
        self.layers += _placed(self.art, picture, box, self.box, scale, flipped, silhouette, alpha)
        return box

    def fill(self, box: Box, colour: Colour) -> None:
        if seen := box.overlap(self.box):
            self.layers.append(Fill(seen, colour))


@dataclass(frozen=True)
class Motion:
    progress: float = 1.0
    """From 0 to 1."""
    walking_from: Cell | None = None
    lunging: int | None = None
    struck: int | None = None
    dying: int | None = None
    found: tuple[Thing, ...] = ()
    """What was just picked up."""


STILL = Motion()

"""A room as a list of pictures and lamps."""

from dataclasses import dataclass, field
from typing import NamedTuple

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.ui.window.tilesets.sheet import our_sheet
from roguelike.ui.window.world.moods import FIRELIGHT, MOONLIGHT, Tint
from roguelike.view import Sight

Doors = tuple[tuple[str, str], ...]
"""Each door's direction, and its state: open, shut, locked, boss, barred or joined."""


class RoomLook(NamedTuple):
    """All that decides how a room is drawn."""

    sight: Sight
    cell: Cell = (0, 0)
    """It seeds the choice of furniture, so a room always looks the same and no die is used."""
    kind: Kind = Kind.EMPTY
    doors: Doors = ()
    decor: str = ""
    fixtures: tuple[tuple[str, bool], ...] = ()
    """Each one's picture, and whether it has been sprung or passed."""
    mirrored: bool = False
    """Whether the hero came from the east, and so stands on that side."""


class Piece(NamedTuple):
    picture: str
    x: int
    y: int
    flipped: bool = False


class Lamp(NamedTuple):
    x: int
    y: int
    reach: int
    strength: float
    colour: Tint


_LAMPS = {
    "torch": (60, 1.0, FIRELIGHT),
    "candles": (28, 0.7, FIRELIGHT),
    "brazier": (44, 1.0, FIRELIGHT),
    "flames": (40, 0.4, FIRELIGHT),
    "gold heap": (20, 0.4, FIRELIGHT),
    "hoard": (72, 0.8, FIRELIGHT),
    "map table": (36, 0.7, FIRELIGHT),
    "mess table": (32, 0.5, FIRELIGHT),
    "forge": (44, 0.8, FIRELIGHT),
    "altar": (40, 0.7, FIRELIGHT),
    "vault": (32, 0.5, FIRELIGHT),
    "fireplace": (36, 0.9, FIRELIGHT),
    "stove": (28, 0.7, FIRELIGHT),
    "shrine": (28, 0.7, FIRELIGHT),
    "laid table": (24, 0.4, FIRELIGHT),
    "desk": (24, 0.5, FIRELIGHT),
    "side table": (28, 0.7, FIRELIGHT),
    "sconce": (44, 0.6, FIRELIGHT),
    "pedlar": (44, 0.7, FIRELIGHT),
    "stair down": (52, 0.7, FIRELIGHT),
    "fountain": (32, 0.8, MOONLIGHT),
    "pedestal": (32, 0.8, MOONLIGHT),
    "riddle stone": (44, 1.0, MOONLIGHT),
    "mushrooms": (24, 0.9, MOONLIGHT),
    "exit stairs": (56, 0.7, (0.6, 0.7, 0.7)),
}
"""The reach, strength and colour of all that gives light."""
_UNDIMMED = {"torch", "candles", "brazier", "flames", "eyes", "arrow slit", "front door"}
_UNDIMMED |= {"sconce", "stair down", "pedlar", "pedlar's blanket"}


@dataclass
class Furnishing:
    pieces: list[Piece] = field(default_factory=list)
    """From back to front, under the room's light."""
    glowing: list[Piece] = field(default_factory=list)
    """Over the light, which neither dims nor tints them."""
    lamps: list[Lamp] = field(default_factory=list)

    def lay(self, picture: str, x: int, y: int, flipped: bool = False) -> None:
        """Adds a picture by its top left corner."""
        self.pieces.append(Piece(picture, x, y, flipped))

    def put(self, picture: str, x: int, y: int, flipped: bool = False) -> None:
        """Adds a picture by the middle of its foot, with its light if it gives any."""
        height, width, _ = our_sheet().get(picture, our_sheet()["unknown"]).shape
        piece = Piece(picture, x - width // 2, y - height, flipped)
        (self.glowing if picture in _UNDIMMED else self.pieces).append(piece)
        if picture in _LAMPS:
            self.lamps.append(Lamp(x, y - height // 2, *_LAMPS[picture]))

    def stand(self, picture: str, x: int, y: int, flipped: bool = False) -> None:
        """Like `put`, for something that casts a shadow on the floor."""
        self.put("figure shadow", x, y + 2)
        self.put(picture, x, y, flipped)

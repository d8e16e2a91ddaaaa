"""The data that describes a room: its measures, its mood of light, its look and its pieces."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from roguelike.grid.directions import STAIR_VERBS, Cell
from roguelike.grid.layout import Kind
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.tilesets.art import our_sheet
from roguelike.view import Sight

LIGHT_CELL = 8
"""The side of a cell of light, and of a letter of the glyphs tileset."""
CHART_CELL = 20
"""The side of a room on the map, with its doors."""


@dataclass(frozen=True, eq=False)
class RoomPlan:
    """Every room has its own four walls, so rooms are laid side by side with nothing between."""

    size: Point
    floor: Box
    doors: dict[str, Box]
    gaps: dict[str, Box]
    """Where light passes through an open door."""
    middle: Point
    """Where the feet of a lone figure are."""
    least_seen: Point
    """How much of the world must be in sight."""


CHAMBER = RoomPlan(
    size=(176, 104),
    floor=Box(8, 32, 160, 64),
    doors={
        "north": Box(72, 0, 32, 32),
        "south": Box(68, 88, 40, 16),
        "west": Box(-12, 44, 28, 40),
        "east": Box(160, 44, 28, 40),
        **dict.fromkeys(STAIR_VERBS, Box(127, 4, 34, 33)),
    },
    gaps={
        "north": Box(80, 0, 16, 32),
        "south": Box(80, 96, 16, 8),
        "west": Box(0, 56, 8, 24),
        "east": Box(168, 56, 8, 24),
    },
    middle=(88, 70),
    least_seen=(200, 104),
)
HOUSE_ROOM = RoomPlan(
    size=(72, 56),
    floor=Box(0, 16, 72, 40),
    doors={
        "north": Box(24, 0, 24, 16),
        "south": Box(24, 48, 24, 8),
        "west": Box(0, 24, 8, 24),
        "east": Box(64, 24, 8, 24),
    },
    gaps={
        "north": Box(24, 0, 24, 16),
        "south": Box(24, 48, 24, 8),
        "west": Box(0, 24, 8, 24),
        "east": Box(64, 24, 8, 24),
    },
    middle=(36, 41),
    least_seen=(500, 280),
)

Tint = tuple[float, float, float]
"""What red, green and blue are multiplied by."""

FIRELIGHT = (0.90, 0.52, 0.08)
MOONLIGHT = (0.28, 0.52, 0.78)
DANGER_LIGHT = (0.9, -0.1, -0.1)


@dataclass(frozen=True, eq=False)
class Mood:
    name: str
    """A picture that has this word before its name is used in place of the plain one."""
    shade: Tint
    """The light in a room's darkest corner."""
    wash: Tint
    """What is added to that in the middle of its floor."""
    far: Tint
    """What is left of all light in the rooms around."""
    torch: Tint
    """What the player's own light adds to that, through an open door."""
    reach: int
    """How many pixels away the rooms around have faded by half."""
    windows: bool = False
    fire: Tint = FIRELIGHT
    """On blue stone, firelight must be redder to look warm."""
    papered: bool = False
    """Whether its rooms are a house's, furnished by their decors."""


_TORCHLIT = Mood(
    "torchlit",
    shade=(0.54, 0.47, 0.62),
    wash=(1.30, 0.94, 0.30),
    far=(0.50, 0.50, 0.70),
    torch=(0.90, 0.62, 0.16),
    reach=200,
)
_COLD = Mood(
    "cold",
    shade=(0.40, 0.46, 0.68),
    wash=(0.62, 0.70, 0.62),
    far=(0.46, 0.52, 0.68),
    torch=(0.74, 0.50, 0.26),
    reach=200,
    windows=True,
    fire=(1.36, 0.62, -0.34),
)
_MOONLIT = Mood(
    "moonlit",
    shade=(0.80, 0.80, 0.92),
    wash=(0.80, 0.70, 0.36),
    far=(0.68, 0.72, 0.94),
    torch=(0.40, 0.28, 0.0),
    reach=380,
    windows=True,
    papered=True,
)
_MOSSY = Mood(
    "mossy",
    shade=(0.46, 0.60, 0.54),
    wash=(0.80, 0.74, 0.24),
    far=(0.44, 0.58, 0.58),
    torch=(0.66, 0.56, 0.20),
    reach=200,
    fire=(0.22, 0.52, 0.28),
)
_GHOSTLY = Mood(
    "ghostly",
    shade=(0.52, 0.47, 0.60),
    wash=(0.84, 0.74, 0.56),
    far=(0.54, 0.48, 0.68),
    torch=(0.64, 0.52, 0.40),
    reach=200,
    fire=(0.56, 0.38, 0.52),
)
_FIERY = Mood(
    "fiery",
    shade=(0.72, 0.56, 0.46),
    wash=(0.62, 0.46, 0.20),
    far=(0.62, 0.46, 0.48),
    torch=(0.80, 0.56, 0.24),
    reach=200,
    fire=(0.80, 0.36, -0.1),
)
_MOODS = (_TORCHLIT, _COLD, _MOONLIT, _MOSSY, _GHOSTLY, _FIERY)


def mood_named(name: str) -> Mood:
    return next((mood for mood in _MOODS if mood.name == name), _TORCHLIT)


LANDSCAPES = ("cave", "forest", "garden", "shore", "street")
"""The decors that have their own ground, borders and gates in place of a room's stonework."""


@cache
def mood_in(mood: Mood, decor: str) -> Mood:
    """A landscape keeps the mood's light, and has its own pictures."""
    return replace(mood, name=decor) if decor in LANDSCAPES else mood


Doors = tuple[tuple[str, str], ...]
"""Each door's direction, and its state: open, shut, locked, boss, barred or joined."""
LOCKED_DOORS = {Kind.LOCKED: "locked", Kind.BOSS: "boss"}
"""The state of a door that is still locked, by the kind of room behind it."""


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
    entrance: str = ""
    """The door that the hero came by, where that decides the places of the fixtures."""
    has_stair: bool = False
    """Whether the furniture must leave room for a stair, which is drawn with the doors."""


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
    "hot anvil": (44, 1.0, (0.9, 0.45, 0.0)),
    "crucible": (32, 0.8, FIRELIGHT),
    "fire vent": (28, 0.7, FIRELIGHT),
    "toadstool": (28, 0.7, FIRELIGHT),
    "crystals": (24, 0.9, MOONLIGHT),
    "altar": (40, 0.7, FIRELIGHT),
    "vault": (32, 0.5, FIRELIGHT),
    "fireplace": (36, 0.9, FIRELIGHT),
    "stove": (28, 0.7, FIRELIGHT),
    "shrine": (28, 0.7, FIRELIGHT),
    "laid table": (24, 0.4, FIRELIGHT),
    "desk": (24, 0.5, FIRELIGHT),
    "side table": (28, 0.7, FIRELIGHT),
    "sconce": (44, 0.6, FIRELIGHT),
    "lamp post": (52, 0.9, FIRELIGHT),
    "lantern pole": (52, 0.9, FIRELIGHT),
    "camp fire": (44, 1.0, FIRELIGHT),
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
_UNDIMMED |= {"sconce", "stair down", "pedlar", "pedlar's blanket", "hot anvil"}
_UNDIMMED |= {"crucible", "fire vent", "embers", "toadstool", "crystals"}
_UNDIMMED |= {"lamp post", "lantern pole", "camp fire"}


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

"""Components of the game as a whole. One entity holds them all."""

from copy import copy

from msgspec import Raw, Struct, structs

from roguelike.components.tags import NO_ENTITIES, saved
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Grid, Layout


class RoomMemory(Struct, frozen=True):
    """What is remembered of a visited room."""

    last_visit: int
    entities: bytes = NO_ENTITIES
    """What was left in it, as `encode_entities` gives it. It is empty while the hero is there."""


class ExploredMap(Struct):
    """The map, and what is known of it. The masks hold 0 or 1."""

    layout: Layout
    visited: Grid
    glimpsed: Grid
    """Rooms that are visited, or lie behind a door of one that is."""
    danger: Grid
    """Rooms that were left with monsters or an obstacle in them."""
    looks: Grid
    """Each visited room's kind, as it appears."""
    rooms: dict[Cell, RoomMemory] = {}
    frontier: set[Cell] = set()
    """The rooms that are glimpsed, but not visited."""
    decors: dict[Cell, str] = {}
    """How the visited rooms look that the map's author has named or furnished."""
    visits: int = 0
    """How many times a room has been entered: the clock for `RoomMemory.last_visit`."""
    edits: int = 0
    """How many times anything here has changed. Only ecs/fog.py changes it."""
    unsaved: set[Cell] = set()
    """The rooms that have changed since the last save."""

    def __deepcopy__(self, memo: object) -> "ExploredMap":
        # The layout never changes, and each other field holds only immutable values.
        layout, *others = structs.astuple(self)
        return ExploredMap(layout, *map(copy, others))


class WorldCopy(Struct, frozen=True):
    """The state of a world at one moment. ecs/copies.py makes these, and goes back to them."""

    drawn: int
    map_edits: int
    """How many draws the dice had made, and how many edits the map had had."""
    entities: Raw


@saved("tally")
class Tally(Struct):
    """Running totals for the summary of a game."""

    messages: dict[str, int] = {}
    """How many of each kind there have been."""


@saved("ending")
class Ending(Struct, frozen=True):
    """The game is over."""

    kind: str
    winners: tuple[str, ...] = ()
    killer: str = ""
    """What defeated a lone hero. Games that ended in version 1.1 or earlier do not say."""

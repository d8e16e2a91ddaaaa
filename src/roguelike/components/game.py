"""Components of the game as a whole. One entity holds them all."""

from copy import copy
from dataclasses import dataclass, field, fields, replace
from typing import Annotated

from msgspec import Meta, Raw, Struct

from roguelike.components.tags import NO_ENTITIES, saved
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Grid, Layout


class RoomMemory(Struct, frozen=True):
    """What is remembered of a visited room."""

    last_visit: int
    entities: bytes = NO_ENTITIES
    """What was left in it, as `encode_entities` gives it. It is empty while the hero is there."""


@dataclass(slots=True)
class ExploredMap:
    """The map, and what is known of it. The masks hold 0 or 1."""

    layout: Layout
    visited: Grid
    glimpsed: Grid
    """Rooms that are visited, or lie behind a door of one that is."""
    danger: Grid
    """Rooms that were left with monsters or an obstacle in them."""
    looks: Grid
    """Each visited room's kind, as it appears."""
    rooms: dict[Cell, RoomMemory] = field(default_factory=dict)
    frontier: set[Cell] = field(default_factory=set)
    """The rooms that are glimpsed, but not visited."""
    visits: int = 0
    """How many times a room has been entered: the clock for `RoomMemory.last_visit`."""
    edits: int = 0
    """How many times anything here has changed. Only ecs/fog.py changes it."""
    unsaved: set[Cell] = field(default_factory=set)
    """The rooms that have changed since the last save."""

    def __deepcopy__(self, memo: object) -> "ExploredMap":
        # The layout never changes, and each other field holds only immutable values.
        own = (each.name for each in fields(self) if each.name != "layout")
        return replace(self, **{name: copy(getattr(self, name)) for name in own})


class WorldCopy(Struct, frozen=True):
    """The state of a world at one moment. ecs/copies.py makes these, and goes back to them."""

    drawn: int
    map_edits: int
    """How many draws the dice had made, and how many edits the map had had."""
    entities: Raw


@dataclass(slots=True)
class RollTally:
    """One player's rolls, and the mean and variance of how many should have gone their way."""

    rolls: int = 0
    won: int = 0
    mean: float = 0.0
    variance: Annotated[float, Meta(ge=0)] = 0.0


@saved("tally")
@dataclass(slots=True)
class Tally:
    """Running totals for the summary of a game."""

    messages: dict[str, int] = field(default_factory=dict)
    """How many of each kind there have been."""
    fortunes: dict[str, RollTally] = field(default_factory=dict)
    """Each player's rolls. Saved games spell this name, so it stays."""


@saved("ending")
@dataclass(frozen=True, slots=True)
class Ending:
    """The game is over."""

    kind: str
    winners: tuple[str, ...] = ()

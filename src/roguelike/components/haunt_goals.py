"""What the haunts are won and lost by: their rules, and what those put in the house.

A haunt's entry in the table lists its rules, which are given to the game when it begins.
"""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from roguelike.components.figures import Amount, Stat
from roguelike.components.haunt import Counter
from roguelike.components.tags import saved
from roguelike.grid.directions import Cell

BySeats = Annotated[tuple[Annotated[int, Meta(ge=1, le=99)], ...], Meta(min_length=5, max_length=5)]
"""A number for each size of table, from 2 seats to 6."""
GainBySeats = Annotated[tuple[Stat, ...], Meta(min_length=5, max_length=5)]


@dataclass(frozen=True, slots=True)
class HatchRules:
    count: BySeats
    distance: int = 1
    """The fewest steps from any sane player to a new hatch, where the house has room for it."""


@dataclass(frozen=True, slots=True)
class RitualRules:
    circles: Amount
    apart: BySeats
    """The steps from a circle to the nearest other one, or to the insane player."""
    snuff: Amount
    """The lowest roll on sanity that puts one out."""
    rounds: BySeats
    """Until dawn."""


@dataclass(frozen=True, slots=True)
class KeyRules:
    count: Amount
    apart: BySeats
    """The steps from the hatch, and from each key, to the nearest other or sane player."""


@dataclass(frozen=True, slots=True)
class CollapseRules:
    distance: BySeats
    """The steps from the nearest sane player to the way out."""
    rubble: BySeats
    rounds: BySeats
    """Until the last room falls."""
    damage: Amount
    """The stamina that it costs to stand in a room as it falls."""


@saved("sighted hatch")
@dataclass(frozen=True, slots=True)
class SightedHatch:
    """Marks a room that everyone knows to hold a hatch."""


@saved("circle")
@dataclass(slots=True)
class Circle:
    """One of the ritual's rings of candles."""

    lit: bool = False


@saved("hatch key")
@dataclass(frozen=True, slots=True)
class HatchKey:
    """Lies in a room, or is carried."""


@saved("locked hatch")
@dataclass(slots=True)
class LockedHatch:
    locks: Counter


@saved("way out")
@dataclass(slots=True)
class WayOut:
    rubble: Counter


@saved("collapse")
@dataclass(slots=True)
class Collapse:
    """What is left of a house that falls in toward its way out."""

    reach: Counter
    """The steps from the way out to the farthest sane player, when it began."""
    sound: list[Cell]
    """The rooms that will outlast this round."""
    standing: list[Cell] | None = None
    """`None` until the first rooms fall."""


# Signals, which last for one pass.


@dataclass(slots=True)
class Light:
    """On a circle."""


@dataclass(slots=True)
class Snuff:
    """On a circle."""


@dataclass(slots=True)
class Dig:
    """On the way out."""

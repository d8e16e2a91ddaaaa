"""The mansion's guests and hatches, and how far the night has come."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from roguelike.components.figures import Amount, Percent
from roguelike.components.tags import saved
from roguelike.maps.layout import Cell

Counter = Annotated[int, Meta(ge=0)]


@saved("guest")
@dataclass(frozen=True, slots=True)
class Guest:
    """A player in the mansion, with the stats that they came in with."""

    first: dict[str, Amount]


@saved("steps")
@dataclass(slots=True)
class Steps:
    """Has rolled for speed this turn, and may walk on."""

    left: Amount


@saved("dead")
@dataclass(frozen=True, slots=True)
class Dead:
    """Keeps their seat, but gets no turns."""

    cause: str
    """How it happened, to follow their name in a sentence."""


@saved("insane")
@dataclass(frozen=True, slots=True)
class Insane:
    """Hunts the other players."""


@saved("hatch")
@dataclass(frozen=True, slots=True)
class Hatch:
    """A way out, which nobody sees until a sane player stands on it."""


@saved("night")
@dataclass(slots=True)
class Night:
    """The game's clocks."""

    turns: Counter = 1
    events: Counter = 0
    last_sane_seat: Counter = 0
    """Whose turn it last was, the insane player's not counted."""


@saved("omens")
@dataclass(slots=True)
class Omens:
    """Which rooms hide an event: each one with this `frequency`, and the `sure` ones always."""

    frequency: Percent
    sure: tuple[Cell, ...]
    dealt: list[str] = field(default_factory=list)
    """The events that have been given a room, so that none is given two."""


@saved("haunt")
@dataclass(slots=True)
class Haunt:
    """The haunt has begun."""

    turn: Counter
    searched: list[Cell] = field(default_factory=list)
    """The rooms that everyone knows to hold no hatch."""


@dataclass(slots=True)
class Nameplates:
    """The names and decors of the visited rooms. They follow from the map, so none is saved."""

    names: dict[Cell, str] = field(default_factory=dict)
    decors: dict[Cell, str] = field(default_factory=dict)

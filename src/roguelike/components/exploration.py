"""Rooms, and the hero's way through them."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from roguelike.components.figures import Percent
from roguelike.components.tags import saved
from roguelike.grid.directions import Cell, Direction


@saved("in room")
@dataclass(frozen=True, slots=True)
class InRoom:
    """Belongs to the hero's room, and stays behind when the hero leaves."""


@saved("fixture")
@dataclass(frozen=True, slots=True)
class Fixture:
    """A visible part of the room, with a word on its state."""

    note: str = ""


@saved("unsearched")
@dataclass(frozen=True, slots=True)
class Unsearched:
    """The room can be searched."""


@saved("at exit")
@dataclass(frozen=True, slots=True)
class AtExit:
    """The hero has yet to choose between leaving and staying."""


@saved("weariness")
@dataclass(slots=True)
class RestChance:
    """The chance that the next rest is undisturbed, away from monsters."""

    undisturbed: Percent


@dataclass(slots=True)
class RoomNames:
    """The names and decors of the visited rooms. They follow from the map, so none is saved."""

    names: dict[Cell, str] = field(default_factory=dict)
    decors: dict[Cell, str] = field(default_factory=dict)


# Signals, which last for one pass.


@dataclass(slots=True)
class Move:
    way: Direction


@dataclass(slots=True)
class Arrived:
    """Has just entered a room: through a door, or by other means if `way` is `None`."""

    way: Direction | None
    first: bool
    """Nobody has been in the room before."""


@dataclass(slots=True)
class Uncovered:
    """These rooms have come to be known, without anybody entering them."""

    cells: list[Cell]


@dataclass(slots=True)
class Leave:
    pass


@dataclass(slots=True)
class Stay:
    pass


@dataclass(slots=True)
class Rest:
    pass


@dataclass(slots=True)
class Search:
    pass


@dataclass(slots=True)
class Show:
    what: str


@saved("floors")
@dataclass(slots=True)
class Floors:
    """No door joins one floor's rooms to another's."""

    starts: Annotated[tuple[Cell, ...], Meta(min_length=1)]
    ends: tuple[Cell, ...]
    """Each floor's last room, where its boss waits."""
    depth: Annotated[int, Meta(ge=0)] = 0
    """The hero's floor, from 0."""


@saved("stair")
@dataclass(frozen=True, slots=True)
class Stair:
    """Leads down to the next floor, and up to the daylight."""


# Signals, which last for one pass.


@dataclass(slots=True)
class Descend:
    pass


@dataclass(slots=True)
class Avoid:
    way: Direction

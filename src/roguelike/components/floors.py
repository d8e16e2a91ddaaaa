"""Floors one below another, all in one map, and the stairs between them."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from roguelike.components.tags import saved
from roguelike.grid.directions import Cell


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

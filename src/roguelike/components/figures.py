"""What heroes, monsters and the mansion's guests have in common."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from roguelike.components.tags import saved
from roguelike.grid.directions import Cell, Direction, way_between

MOST_DICE = 30
Stat = Annotated[int, Meta(ge=0, le=MOST_DICE)]
Amount = Annotated[int, Meta(ge=1, le=MOST_DICE)]
Points = Annotated[int, Meta(ge=0, le=9999)]
Percent = Annotated[int, Meta(ge=0, le=100)]


@saved("identity")
@dataclass(frozen=True, slots=True)
class Identity:
    """What something is called and how it looks."""

    name: str
    """Its own name: "Ada", "goblin 2", "Mjolnir", "rope"."""
    kind: str
    """Its entry in the rules: "knight", "goblin", "rope"."""
    picture: str
    about: str = ""
    slot: int = 0
    """A monster's place in its room, or a player's seat. It stays put while others die."""
    player: bool = False


@saved("player")
@dataclass(slots=True)
class Player:
    """Chooses its own actions."""

    bot: bool = False


@saved("turn")
@dataclass(slots=True)
class Turn:
    """Acts next. Exactly one entity has it, even when the game is over."""


@saved("stats")
@dataclass(slots=True)
class Stats:
    """The numbers that are rolled on, by their names in lower case."""

    values: dict[str, Stat]


@saved("position")
@dataclass(slots=True)
class Position:
    """The room that something is in, and the one it came from."""

    cell: Cell
    previous: Cell | None = None

    @property
    def way_back(self) -> Direction | None:
        """The direction of the previous room, if that lies next to this one."""
        return way_between(self.cell, self.previous)


@saved("health")
@dataclass(slots=True)
class Health:
    now: Points
    full: Annotated[int, Meta(ge=1, le=9999)]

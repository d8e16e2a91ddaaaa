"""What heroes, monsters and the mansion's guests have in common."""

from typing import Annotated

from msgspec import Meta, Struct

from roguelike.components.tags import saved
from roguelike.grid.directions import Cell, Direction, way_to

MOST_DICE = 30
Stat = Annotated[int, Meta(ge=0, le=MOST_DICE)]
Amount = Annotated[int, Meta(ge=1, le=MOST_DICE)]
Points = Annotated[int, Meta(ge=0, le=9999)]
Percent = Annotated[int, Meta(ge=0, le=100)]


@saved("identity")
class Identity(Struct, frozen=True):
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

    @property
    def base_name(self) -> str:
        """Its name without the number that tells monsters of one kind apart."""
        base, _, number = self.name.rpartition(" ")
        is_numbered = number.isdigit() and not self.name.lower().endswith(self.kind)
        return base if is_numbered else self.name


@saved("player")
class Player(Struct):
    """Chooses its own actions."""

    bot: bool = False


@saved("turn")
class Turn(Struct):
    """Acts next. Exactly one entity has it, even when the game is over."""


@saved("stats")
class Stats(Struct):
    """The numbers that are rolled on, by their names in lower case."""

    values: dict[str, Stat]


@saved("position")
class Position(Struct):
    """The room that something is in, and the one it came from."""

    cell: Cell
    previous: Cell | None = None

    @property
    def way_back(self) -> Direction | None:
        """The direction of the previous room, if there is one."""
        return way_to(self.cell, self.previous) if self.previous else None


@saved("health")
class Health(Struct):
    now: Points
    full: Annotated[int, Meta(ge=1, le=9999)]

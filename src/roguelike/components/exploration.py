"""Rooms and floors, and the hero's way through them."""

from typing import Annotated

from msgspec import Meta, Struct, field

from roguelike.components.figures import Amount, Percent, Points
from roguelike.components.tags import saved
from roguelike.grid.directions import Cell, Direction


@saved("in room")
class InRoom(Struct, frozen=True):
    """Belongs to the hero's room, and stays behind when the hero leaves."""


@saved("fixture")
class Fixture(Struct, frozen=True):
    """A visible part of the room, with a word on its state."""

    note: str = ""


@saved("unsearched")
class Unsearched(Struct, frozen=True):
    """The room can be searched."""


@saved("at exit")
class AtExit(Struct, frozen=True):
    """The hero has yet to choose between leaving and staying."""


@saved("may give up")
class MayGiveUp(Struct, frozen=True):
    """The hero may give up a game that is lost. Games from version 1.1 and earlier lack this."""


@saved("weariness")
class RestChance(Struct):
    """The chance that the next rest is undisturbed, away from monsters."""

    undisturbed: Percent


class RoomNames(Struct):
    """The names and decors of the visited rooms. They follow from the map, so none is saved."""

    names: dict[Cell, str] = {}
    decors: dict[Cell, str] = {}


@saved("floors")
class Floors(Struct):
    """No door joins one floor's rooms to another's."""

    starts: Annotated[tuple[Cell, ...], Meta(min_length=1)]
    ends: tuple[Cell, ...]
    """Each floor's last room, where its boss waits."""
    current: Annotated[int, Meta(ge=0)] = field(default=0, name="depth")
    """The index of the hero's floor, here and in the game's table."""

    @property
    def share_a_boss(self) -> bool:
        """Whether all of them end in one room, as those of an author's map do."""
        return len(set(self.ends)) == 1


@saved("stair")
class Stair(Struct, frozen=True):
    """Leads down to the next floor, and up to the daylight."""


@saved("shut in")
class ShutIn(Struct, frozen=True):
    """Whoever is in its room can neither go back nor rest."""


@saved("torch")
class Torch(Struct):
    """What is left of the light on this floor."""

    left: Annotated[int, Meta(ge=0)]
    """How many more times it can burn: for a new room, a rest or a flight."""
    boss_health: Points = 0
    """What the floor's boss has gained, each time that there was none left to burn."""


@saved("oil")
class Oil(Struct, frozen=True):
    """Is added to the torch as it is picked up."""

    rooms: Amount


@saved("met")
class Met(Struct):
    """The names of the monsters, relics, marks and events that the hero has come across."""

    names: tuple[str, ...] = ()


# Signals, which last for one pass.


class Move(Struct):
    way: Direction


class Arrived(Struct):
    """Has just entered a room: through a door, or by other means if `way` is `None`."""

    way: Direction | None
    first: bool
    """Nobody has been in the room before."""


class Uncovered(Struct):
    """These rooms have come to be known, without anybody entering them."""

    cells: list[Cell]


class Avoid(Struct):
    way: Direction


class Leave(Struct):
    pass


class Stay(Struct):
    pass


class Descend(Struct):
    floor: int
    """Its index in the game's table."""


class BurnTorch(Struct):
    """So much of the torch is used up, or with a negative number added."""

    rooms: int = 1


class Rest(Struct):
    pass


class Search(Struct):
    pass


class Show(Struct):
    what: str

"""Who fights, and how a battle stands."""

from dataclasses import dataclass

from roguelike.components.figures import Percent
from roguelike.components.tags import saved
from roguelike.grid.directions import Direction


@saved("fighter")
@dataclass(frozen=True, slots=True)
class Fighter:
    """Names the stats that it rolls for initiative and against an attack."""

    initiative: str
    defence: str


@saved("monster")
@dataclass(frozen=True, slots=True)
class Monster:
    """Attacks the hero on sight."""


@saved("boss")
@dataclass(frozen=True, slots=True)
class Boss:
    """Cannot be avoided, and its death wins the game."""


@saved("ambusher")
@dataclass(frozen=True, slots=True)
class Ambusher:
    """Does not live in this room, and is gone once the hero leaves it."""


@saved("rank")
@dataclass(frozen=True, slots=True)
class TurnOrder:
    """A place in the turn order, from 0. Whoever has one is in a battle."""

    place: int


@saved("blinded")
@dataclass(frozen=True, slots=True)
class Blinded:
    """Lets the hero flee with this chance, whatever their agility."""

    escape: Percent


@dataclass(slots=True)
class Attack:
    target: int


@dataclass(slots=True)
class Flee:
    pass


@dataclass(slots=True)
class Avoid:
    way: Direction


@dataclass(slots=True)
class Ambushed:
    """Was caught resting, so the monsters strike first."""


@dataclass(slots=True)
class BattleBegan:
    pass


@dataclass(slots=True)
class TurnSpent:
    pass


@dataclass(slots=True)
class Wound:
    amount: int
    by: int | None = None
    """The attacker, if it came from an attack."""


@dataclass(slots=True)
class Fallen:
    """Has no health left."""

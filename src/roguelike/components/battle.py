"""Who fights, and how a battle stands."""

from dataclasses import dataclass

from roguelike.components.figures import Percent
from roguelike.components.tags import saved
from roguelike.dice.attack import AttackTerms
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


# Signals, which last for one pass.


@dataclass(slots=True)
class Attack:
    """Is about to be attacked."""

    attacker: int


@dataclass(slots=True)
class Wound:
    amount: int


@dataclass(slots=True)
class Hit:
    """Has just hit, and the wound has yet to be taken."""

    terms: AttackTerms
    target: int
    wound: Wound


@dataclass(slots=True)
class Dodged:
    """Has just been missed."""

    attacker: int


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
class Fallen:
    """Has no health left."""

"""Who fights, and how a battle stands."""

from dataclasses import dataclass

from roguelike.components.figures import Percent
from roguelike.components.tags import saved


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
class Rank:
    """A place in the turn order, from 0. Whoever has one is in a battle."""

    place: int


@saved("blinded")
@dataclass(frozen=True, slots=True)
class Blinded:
    """Lets the hero flee with this chance, whatever their agility."""

    escape: Percent


@saved("weariness")
@dataclass(slots=True)
class Weariness:
    """The chance that the next rest is undisturbed, away from monsters."""

    undisturbed: Percent

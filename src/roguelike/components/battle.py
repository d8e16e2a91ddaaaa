"""Who fights, and how a battle stands."""

from dataclasses import dataclass
from typing import ClassVar

from msgspec import structs

from roguelike.components.figures import Percent
from roguelike.components.tags import saved
from roguelike.dice.odds import AttackTerms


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


class Ability:
    """A fight with an ability in it has no forecast, unless the ability is `foreseen`."""

    __slots__ = ()

    foreseen: ClassVar[bool] = False
    """Whether `attacking` and `defending` say all that it does to a fight that nobody flees.

    What they give must stay the same for the whole fight, but for `blocked`.
    """
    heroes_only: ClassVar[bool] = False

    def attacking(self, terms: AttackTerms) -> AttackTerms:
        """The terms of an attack by whoever has this ability."""
        return terms

    def defending(self, terms: AttackTerms) -> AttackTerms:
        """The terms of an attack on whoever has it."""
        return terms


@saved("shield block")
@dataclass(slots=True)
class ShieldBlock(Ability):
    """Stops the first attack of each battle."""

    foreseen = heroes_only = True

    raised: bool = True

    def defending(self, terms: AttackTerms) -> AttackTerms:
        return structs.replace(terms, blocked=self.raised)


@saved("bright light")
@dataclass(frozen=True, slots=True)
class BrightLight(Ability):
    """Blinds every monster in a battle."""

    foreseen = heroes_only = True

    escape: Percent


@saved("critical hit")
@dataclass(frozen=True, slots=True)
class CriticalHit(Ability):
    """Doubles the damage of some hits."""

    foreseen = True

    percent: Percent

    def attacking(self, terms: AttackTerms) -> AttackTerms:
        return structs.replace(terms, critical=self.percent)


@saved("talent")
@dataclass(frozen=True, slots=True)
class Talent(Ability):
    """Lets a hero use the items that need a talent of this name."""

    foreseen = heroes_only = True

    name: str

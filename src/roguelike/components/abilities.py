"""What sets one hero or monster apart from the others.

An entry of a table takes any of these by its tag, as in `critical_hit = { percent = 25 }`.
"""

from dataclasses import dataclass
from typing import ClassVar

from msgspec import structs

from roguelike.components.figures import Percent
from roguelike.components.tags import saved
from roguelike.dice.attack import AttackTerms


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

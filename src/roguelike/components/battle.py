"""Who fights, with what abilities, and how a battle stands."""

from typing import ClassVar

from msgspec import Struct, structs

from roguelike.components.figures import Percent
from roguelike.components.tags import saved
from roguelike.dice.odds import AttackTerms


@saved("fighter")
class Fighter(Struct, frozen=True):
    """Names the stats that it rolls for initiative and against an attack."""

    initiative: str
    defence: str


@saved("monster")
class Monster(Struct, frozen=True):
    """Attacks the hero on sight."""


@saved("boss")
class Boss(Struct, frozen=True):
    """Cannot be avoided, and its death wins the game."""


@saved("ambusher")
class Ambusher(Struct, frozen=True):
    """Does not live in this room, and is gone once the hero leaves it."""


@saved("rank")
class TurnOrder(Struct, frozen=True):
    """A place in the turn order, from 0. Whoever has one is in a battle."""

    place: int


@saved("blinded")
class Blinded(Struct, frozen=True):
    """Lets the hero flee with this chance, whatever their agility."""

    escape: Percent


# Abilities. An entry of a table takes one by its tag, as in `critical_hit = { percent = 25 }`.


class Ability:
    """A fight with an ability in it has no forecast, unless the ability is `foreseen`."""

    __slots__ = ()

    foreseen: ClassVar[bool] = False
    """True if the solver can model it from `attacking` and `defending` alone.

    Their results must then stay the same for the whole fight, except for `blocked`.
    """
    heroes_only: ClassVar[bool] = False

    def attacking(self, terms: AttackTerms) -> AttackTerms:
        """The terms of an attack by whoever has this ability."""
        return terms

    def defending(self, terms: AttackTerms) -> AttackTerms:
        """The terms of an attack on whoever has it."""
        return terms


@saved("shield block")
class ShieldBlock(Struct, Ability):
    """Stops the first attack of each battle."""

    foreseen = heroes_only = True

    raised: bool = True

    def defending(self, terms: AttackTerms) -> AttackTerms:
        return structs.replace(terms, blocked=self.raised)


@saved("bright light")
class BrightLight(Struct, Ability, frozen=True):
    """Blinds every monster in a battle."""

    foreseen = heroes_only = True

    escape: Percent


@saved("critical hit")
class CriticalHit(Struct, Ability, frozen=True):
    """Doubles the damage of some hits."""

    foreseen = True

    percent: Percent

    def attacking(self, terms: AttackTerms) -> AttackTerms:
        return structs.replace(terms, critical=self.percent)


@saved("talent")
class Talent(Struct, Ability, frozen=True):
    """Lets a hero use the items that need a talent of this name."""

    foreseen = heroes_only = True

    name: str


# Signals, which last for one pass.


class Attack(Struct):
    """Is about to be attacked."""

    attacker: int


class Wound(Struct):
    amount: int
    source: str = ""
    """What dealt it, as an ending would name it: "the dragon", "the spike trap"."""


class Hit(Struct):
    """Has just hit, and the wound has yet to be taken."""

    terms: AttackTerms
    target: int
    wound: Wound


class Dodged(Struct):
    """Has just been missed."""

    attacker: int


class Flee(Struct):
    pass


class Ambushed(Struct):
    """Was caught off guard, and so is last in the order of initiative."""


class BattleBegan(Struct):
    pass


class TurnSpent(Struct):
    pass


class Fallen(Struct):
    """Has no health left."""

    killer: str = ""
    """The source of the last wound."""

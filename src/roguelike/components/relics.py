"""What relics and powers are made of: a trigger, the effects that it sets off, and passives.

An entry of a table takes any of these by its tag, as in `burn = { damage = 2 }`.
"""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from roguelike.components.dice_battle import Face, Sides
from roguelike.components.events import Difference
from roguelike.components.figures import Amount, Stat
from roguelike.components.tags import saved

Moment = Literal[
    "battle", "round", "reroll", "strike", "parry", "exact parry", "spare parry", "power",
    "kill", "exact kill", "hurt", "victory", "rest",
]  # fmt: skip


class RelicPart(Struct, frozen=True):
    """A component of a relic or a power. Views show these, so state goes in another component."""

    prolongs: ClassVar[bool] = False
    """Whether it gives dice or rerolls. Such a relic may fire only once a round, so rounds end."""


@saved("when")
class When(RelicPart, frozen=True):
    """Fires the relic's effects at each such moment."""

    moment: Moment
    faces: tuple[Face, ...] = ()
    """Only for dice with these faces, if any are listed."""
    once: bool = False
    """At most once a round."""


# Effects, which work when their relic or power fires.


@saved("burn")
class Burn(RelicPart, frozen=True):
    """Wounds every monster. Neither this nor a `Jab` is a strike, so no trait softens it."""

    damage: Stat = 0
    per_pip: Stat = 0
    """More for each pip of the die that fired it."""


@saved("jab")
class Jab(RelicPart, frozen=True):
    """Wounds the monster that the moment concerns, or else the one with the least health."""

    damage: Stat = 0
    per_pip: Stat = 0


@saved("dim")
class WeakenBlows(RelicPart, frozen=True):
    """Takes this off every open blow. A negative number makes them heavier."""

    less: Difference


@saved("block")
class Block(RelicPart, frozen=True):
    """Takes this off the heaviest open blow."""

    less: Difference


@saved("whet")
class StrikeBonus(RelicPart, frozen=True):
    """Adds to or multiplies each strike for the rest of the round."""

    bonus: Stat = 0
    factor: Annotated[int, Meta(ge=1, le=3)] = 1


@saved("new die")
class NewDie(RelicPart, frozen=True):
    """Adds a die that shows this face to the hand."""

    prolongs = True

    face: Face


@saved("new rerolls")
class NewRerolls(RelicPart, frozen=True):
    prolongs = True

    count: Amount


@saved("lift")
class RaiseDie(RelicPart, frozen=True):
    """Raises the highest die in hand."""

    more: Amount


@saved("restore")
class Restore(RelicPart, frozen=True):
    health: Amount


@saved("plunder")
class Plunder(RelicPart, frozen=True):
    treasure: Amount


# Passives, which hold for as long as their relic is carried.


class _FaceBonus(RelicPart, frozen=True):
    more: Amount
    faces: tuple[Face, ...] = ()

    def bonus(self, face: int) -> int:
        return self.more if not self.faces or face in self.faces else 0


@saved("edge")
class ExtraDamage(_FaceBonus, frozen=True):
    """Dice with these faces, or all if none is listed, strike for more."""


@saved("reach")
class ExtraParry(_FaceBonus, frozen=True):
    """Dice with these faces, or all if none is listed, parry as if they were higher."""

    more: Annotated[int, Meta(ge=1, le=999)]


@saved("odd die")
class OddDie(RelicPart, frozen=True):
    """A die with these sides, in place of a plain one or beside them."""

    sides: Sides
    extra: bool = False


@saved("vigour")
class Vigour(RelicPart, frozen=True):
    """Changes the hero's full health, and the health left with it, on being taken."""

    health: Difference


@saved("haggle")
class Haggle(RelicPart, frozen=True):
    """Takes this percentage off every price."""

    percent: Annotated[int, Meta(ge=1, le=90)]


# Where relics are.


@saved("relic")
class Relic(Struct, frozen=True):
    worth: Annotated[int, Meta(ge=1, le=999)]
    """What a pedlar asks for it."""


@saved("reliquary")
class Reliquary(Struct, frozen=True):
    """Opens as it is picked up, into a choice of relics."""


@saved("on offer")
class OnOffer(Struct, frozen=True):
    """Can be taken, and then the others that are on offer are gone."""


@saved("dealt relics")
class DealtRelics(Struct):
    """Those that are carried or lie in some room, and so are not dealt again."""

    names: tuple[str, ...] = ()


# Signals, which last for one pass.


class RelicTrigger(Struct):
    """On the hero: a moment that relics may wait for."""

    moment: Moment
    face: int = 0
    target: int | None = None


class Activated(Struct):
    """On a relic or a power: its effects work now."""

    hero: int
    face: int = 0
    target: int | None = None


class Take(Struct):
    """On a relic: the hero chooses it."""


class Gained(Struct):
    """On a relic: it has just become the hero's."""

    hero: int

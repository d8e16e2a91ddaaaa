"""What relics and powers are made of: a moment, effects that follow it, and standing gifts.

An entry of a table takes any of these by its tag, as in `burn = { damage = 2 }`.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from roguelike.components.dice_battle import Face, Sides
from roguelike.components.events import Difference
from roguelike.components.figures import Amount, Stat
from roguelike.components.tags import saved

Moment = Literal[
    "battle", "round", "reroll", "strike", "parry", "exact parry", "spare parry", "power",
    "kill", "exact kill", "hurt", "victory", "rest",
]  # fmt: skip


class RelicPart:
    """A component of a relic or a power."""

    __slots__ = ()

    prolongs: ClassVar[bool] = False
    """Whether it gives more to do in a round, and so may fire only once in each."""


@saved("when")
@dataclass(frozen=True, slots=True)
class When(RelicPart):
    """Fires the relic's effects at each such moment."""

    moment: Moment
    faces: tuple[Face, ...] = ()
    """Only for dice with these faces, if any are listed."""
    once: bool = False
    """At most once a round."""


# Effects, which work when their relic or power fires.


@saved("burn")
@dataclass(frozen=True, slots=True)
class Burn(RelicPart):
    """Wounds every monster. Neither this nor a `Jab` is a strike, so no trait softens it."""

    damage: Stat = 0
    per_pip: Stat = 0
    """More for each pip of the die that fired it."""


@saved("jab")
@dataclass(frozen=True, slots=True)
class Jab(RelicPart):
    """Wounds the monster that the moment concerns, or else the one with the least health."""

    damage: Stat = 0
    per_pip: Stat = 0


@saved("dim")
@dataclass(frozen=True, slots=True)
class WeakenBlows(RelicPart):
    """Takes this off every open blow. Less than nothing makes them heavier."""

    less: Difference


@saved("block")
@dataclass(frozen=True, slots=True)
class Block(RelicPart):
    """Takes this off the heaviest open blow."""

    less: Difference


@saved("whet")
@dataclass(frozen=True, slots=True)
class StrikeBonus(RelicPart):
    """Adds to or multiplies each strike for the rest of the round."""

    bonus: Stat = 0
    factor: Annotated[int, Meta(ge=1, le=3)] = 1


@saved("new die")
@dataclass(frozen=True, slots=True)
class NewDie(RelicPart):
    """Adds a die that shows this face to the hand."""

    prolongs = True

    face: Face


@saved("new rerolls")
@dataclass(frozen=True, slots=True)
class NewRerolls(RelicPart):
    prolongs = True

    count: Amount


@saved("lift")
@dataclass(frozen=True, slots=True)
class RaiseDie(RelicPart):
    """Raises the highest die in hand."""

    more: Amount


@saved("restore")
@dataclass(frozen=True, slots=True)
class Restore(RelicPart):
    health: Amount


@saved("plunder")
@dataclass(frozen=True, slots=True)
class Plunder(RelicPart):
    treasure: Amount


# Gifts, which hold for as long as their relic is carried.


@dataclass(frozen=True, slots=True)
class _FaceBonus:
    more: Amount
    faces: tuple[Face, ...] = ()

    def bonus(self, face: int) -> int:
        return self.more if not self.faces or face in self.faces else 0


@saved("edge")
@dataclass(frozen=True, slots=True)
class ExtraDamage(_FaceBonus, RelicPart):
    """Dice with these faces, or all if none is listed, strike for more."""


@saved("reach")
@dataclass(frozen=True, slots=True)
class ExtraParry(_FaceBonus, RelicPart):
    """Dice with these faces, or all if none is listed, parry as if they were higher."""

    more: Annotated[int, Meta(ge=1, le=999)]


@saved("odd die")
@dataclass(frozen=True, slots=True)
class OddDie(RelicPart):
    """A die with these sides, in place of a plain one or beside them."""

    sides: Sides
    extra: bool = False


@saved("vigour")
@dataclass(frozen=True, slots=True)
class Vigour(RelicPart):
    """Changes the hero's full health, and the health left with it, on being taken."""

    health: Difference


@saved("haggle")
@dataclass(frozen=True, slots=True)
class Haggle(RelicPart):
    """Takes this percentage off every price."""

    percent: Annotated[int, Meta(ge=1, le=90)]


# Where relics are.


@saved("relic")
@dataclass(frozen=True, slots=True)
class Relic:
    worth: Annotated[int, Meta(ge=1, le=999)]
    """What a pedlar asks for it."""


@saved("reliquary")
@dataclass(frozen=True, slots=True)
class Reliquary:
    """Opens as it is picked up, into a choice of relics."""


@saved("on offer")
@dataclass(frozen=True, slots=True)
class OnOffer:
    """Can be taken, and then the others that are on offer are gone."""


@saved("dealt relics")
@dataclass(slots=True)
class DealtRelics:
    """Those that are carried or lie in some room, and so are not dealt again."""

    names: tuple[str, ...] = ()


# Signals, which last for one pass.


@dataclass(slots=True)
class RelicTrigger:
    """On the hero: a moment that relics may wait for."""

    moment: Moment
    face: int = 0
    target: int | None = None


@dataclass(slots=True)
class Activated:
    """On a relic or a power: its effects work now."""

    hero: int
    face: int = 0
    target: int | None = None


@dataclass(slots=True)
class Take:
    """On a relic: the hero chooses it."""


@dataclass(slots=True)
class Gained:
    """On a relic: it has just become the hero's."""

    hero: int

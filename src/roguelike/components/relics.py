"""What relics, powers and marks are made of: a trigger, the effects that it sets off, and passives.

An entry of a table takes any of these by its tag, as in `burn = { damage = 2 }`.
"""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from roguelike.components.dice_battle import HIGHEST_FACE, Colour, Die, Face, Side, SixFaces
from roguelike.components.events import Difference
from roguelike.components.figures import Amount, Stat
from roguelike.components.tags import saved

Moment = Literal[
    "battle", "round", "reroll", "strike", "parry", "exact parry", "spare parry", "power",
    "place", "match", "kill", "killing strike", "exact kill", "overkill", "hurt", "unscathed",
    "victory", "rest",
]  # fmt: skip
"""A "match" is placing a die with the face of one placed earlier in the round. The face of an
"overkill" is the damage that a killing strike had to spare."""
Faces = Annotated[tuple[Face, ...], Meta(max_length=HIGHEST_FACE)]
Rarity = Literal["", "common", "uncommon", "rare"]


class RelicPart(Struct, frozen=True):
    """A component of a relic, power or mark. Views show these, so none holds any state."""

    prolongs: ClassVar[bool] = False
    """Whether it gives dice or rerolls. Such a relic may fire only once a round, so rounds end."""


@saved("when")
class When(RelicPart, frozen=True):
    """Fires the effects at each such moment. A mark's fire only for the die that shows it."""

    moment: Moment
    faces: Faces = ()
    """Only for dice with these faces, if any are listed."""
    once: bool = False
    """At most once a round."""
    only: Literal["", "marked", "wounded", "dark"] = ""
    """Only for a die that shows a mark, at half health or less, or with the torch out."""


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


@saved("cleave")
class Cleave(RelicPart, frozen=True):
    """Wounds the monster after the one that was struck, by the die's face."""


@saved("sweep")
class Sweep(RelicPart, frozen=True):
    """Stops every open blow that is no heavier than this."""

    most: Amount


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


@saved("fortune")
class Fortune(RelicPart, frozen=True):
    """Adds 1 to each strike for the rest of the round, for each so much treasure carried."""

    per: Annotated[int, Meta(ge=1, le=999)]
    most: Amount


@saved("new die")
class NewDie(RelicPart, frozen=True):
    """Adds a die that shows this face to the hand."""

    prolongs = True

    face: Face


@saved("new rerolls")
class NewRerolls(RelicPart, frozen=True):
    prolongs = True

    count: Annotated[int, Meta(ge=1, le=3)]


@saved("lift")
class RaiseDie(RelicPart, frozen=True):
    """Raises the highest die in hand."""

    more: Amount


@saved("grow")
class Grow(RelicPart, frozen=True):
    """Raises for good the marked side that the die shows."""

    more: Amount


@saved("toll")
class Toll(RelicPart, frozen=True):
    """Costs the hero health, but never the last point."""

    health: Amount


@saved("restore")
class Restore(RelicPart, frozen=True):
    health: Amount


@saved("plunder")
class Plunder(RelicPart, frozen=True):
    treasure: Amount


# Passives. A relic's hold for as long as it is carried, and a mark's for the die that shows it.


class Passive(RelicPart, frozen=True):
    """A part that needs no `When`."""


class FaceRule(Passive, frozen=True):
    """Holds for the dice with these faces, or for all if none is listed."""

    faces: Faces = ()

    def covers(self, face: int) -> bool:
        return not self.faces or face in self.faces


class _FaceBonus(FaceRule, frozen=True, kw_only=True):
    more: Amount

    def bonus(self, face: int) -> int:
        return self.more if self.covers(face) else 0


@saved("pierce")
class Pierce(FaceRule, frozen=True):
    """No monster's rule softens the strike, or answers it."""


@saved("no parry")
class NoParry(FaceRule, frozen=True):
    """The die cannot parry."""


@saved("wild")
class Wild(FaceRule, frozen=True):
    """For the power, the die counts as whatever face fires it."""


@saved("edge")
class ExtraDamage(_FaceBonus, frozen=True):
    """The die strikes for more."""


@saved("reach")
class ExtraParry(_FaceBonus, frozen=True, kw_only=True):
    """The die parries as if it were higher."""

    more: Annotated[int, Meta(ge=1, le=999)]


@saved("odd die")
class OddDie(Passive, frozen=True):
    """A die with these sides. Unless it is `extra`, it stands in for the one of its colour."""

    sides: SixFaces
    extra: bool = False
    colour: Colour = ""


@saved("no rerolls")
class NoRerolls(Passive, frozen=True):
    """No die can be rerolled."""


@saved("keep higher")
class KeepHigher(Passive, frozen=True):
    """A reroll that comes up lower leaves the die as it was."""


@saved("keep die")
class KeepDie(Passive, frozen=True):
    """The highest die that is left unplaced joins the next round's hand, as a plain one."""


@saved("recharge")
class Recharge(Passive, frozen=True):
    """The power can fire so many more times in each round."""

    times: Amount


@saved("tongs")
class Tongs(Passive, frozen=True):
    """So many more of a forge's sides may be taken."""

    sides: Amount


@saved("fuel")
class Fuel(Passive, frozen=True):
    """The torch lights so many more rooms: at once, and on each later floor."""

    rooms: Amount


@saved("vigour")
class Vigour(Passive, frozen=True):
    """Changes the hero's full health, and the health left with it, while it is carried."""

    health: Difference


@saved("haggle")
class Haggle(Passive, frozen=True):
    """Takes this percentage off every price."""

    percent: Annotated[int, Meta(ge=1, le=90)]


# Where relics are.


@saved("relic")
class Relic(Struct, frozen=True):
    worth: Annotated[int, Meta(ge=1, le=999)]
    """What a pedlar asks for it."""
    rarity: Rarity = ""


@saved("reliquary")
class Reliquary(Struct, frozen=True):
    """Opens as it is picked up, into a choice of relics."""

    rare: Stat = 0
    """How many of them are sure to be rare."""


@saved("on offer")
class OnOffer(Struct, frozen=True):
    """Can be taken, and then the others that are on offer are gone."""


@saved("dealt relics")
class DealtRelics(Struct):
    """Those that have left the deck, and so are not dealt again."""

    names: tuple[str, ...] = ()


# Marks, and the forge that puts them on dice.


@saved("mark")
class Mark(Struct, frozen=True):
    """Its entity has the parts that work for a die which shows this mark."""

    faces: Faces
    """The faces that a forge may offer it on."""
    worth: Difference
    """About how many pips it is worth. Only bots read this."""


@saved("forge")
class Forge(Struct, frozen=True):
    """Offers so many new sides, once its room is safe."""

    sides: Amount


@saved("side on offer")
class SideOnOffer(Struct, frozen=True):
    side: Side


@saved("forging")
class Forging(Struct, frozen=True):
    """On a side on offer: the hero has chosen it, and must say which side it replaces."""


@saved("forge uses")
class ForgeUses(Struct):
    """How many sides have been taken from a forge that has made its offer."""

    taken: Stat = 0


# Signals, which last for one pass.


class RelicTrigger(Struct):
    """On the hero: a moment that relics may wait for."""

    moment: Moment
    face: int = 0
    target: int | None = None
    die: Die | None = None


class Activated(Struct):
    """On a relic, a power or a mark: its effects work now."""

    hero: int
    face: int = 0
    target: int | None = None
    die: Die | None = None


class Take(Struct):
    """On a relic: the hero chooses it."""


class Gained(Struct):
    """On a relic: it has just become the hero's."""

    hero: int


class Drop(Struct):
    """On a relic: the hero gives it up, to make room for another."""

    hero: int


class ChooseSide(Struct):
    """On a side on offer: the hero picks it up, or puts it down again."""


class ReplaceSide(Struct):
    """The side that is being forged takes the place of this one."""

    colour: Colour
    old: Side

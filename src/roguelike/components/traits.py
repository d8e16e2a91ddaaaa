"""The one rule of each monster in a dice battle.

An entry of a table takes any of these by its tag, as in `plated = { less = 2 }`.
"""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from roguelike.components.dice_battle import Face
from roguelike.components.figures import Amount, Identity, Points, Stat
from roguelike.components.relics import Moment
from roguelike.components.tags import saved


class Strike(NamedTuple):
    """What a monster's rule may know of a strike."""

    face: int
    is_first: bool
    """Whether no other has struck that monster in this round."""
    previous: int
    """The face of the one before it, or 0."""


class Trait(Struct, frozen=True):
    """A monster's rule. If it only changes strikes, it overrides `softened` and has no system.

    Views show traits, so none can change. A rule keeps its state in a component beside its trait,
    as `WindUp` does in `Winding`.
    """

    def softened(self, damage: int, strike: Strike) -> int:
        """What a strike does to whoever has this."""
        return damage


@saved("plated")
class Plated(Trait, frozen=True):
    less: Amount

    def softened(self, damage: int, strike: Strike) -> int:
        return max(damage - self.less, 0)


@saved("swarm")
class Swarm(Trait, frozen=True):
    most: Amount

    def softened(self, damage: int, strike: Strike) -> int:
        return min(damage, self.most)


@saved("phantom")
class Phantom(Trait, frozen=True):
    """Only odd dice strike it, or only even ones."""

    even: bool = False

    def softened(self, damage: int, strike: Strike) -> int:
        return 0 if strike.face % 2 == self.even else damage


@saved("ward")
class Ward(Trait, frozen=True):
    """The first strike of each round does only 1."""

    def softened(self, damage: int, strike: Strike) -> int:
        return min(damage, 1) if strike.is_first else damage


@saved("climb")
class Climb(Trait, frozen=True):
    """Each die that strikes it in a round must be higher than the one before."""

    def softened(self, damage: int, strike: Strike) -> int:
        return damage if strike.face > strike.previous else 0


@saved("shelter")
class Shelter(Trait, frozen=True):
    """While it lives, no monster without this can be struck."""


@saved("feint")
class Feint(Trait, frozen=True):
    """Its blows are parried as if they were this much higher."""

    higher: Amount


@saved("web")
class Web(Trait, frozen=True):
    """Catches the hero's highest die in each round, until that is rerolled or this dies."""


@saved("jinx")
class Jinx(Trait, frozen=True):
    """While it lives, no die can be rerolled."""


@saved("silence")
class Silence(Trait, frozen=True):
    """While it lives, the power cannot be fed."""


@saved("dull")
class Dull(Trait, frozen=True):
    """While it lives, marks do nothing."""


@saved("sap")
class Sap(Trait, frozen=True):
    """Lowers the hero's highest die as each round begins."""

    less: Amount


@saved("thorns")
class Thorns(Trait, frozen=True):
    """Each strike on it wounds the hero."""

    damage: Amount


@saved("burst")
class Burst(Trait, frozen=True):
    """When it dies, it wounds every other monster, or the hero."""

    monsters: Stat = 0
    hero: Stat = 0


@saved("retort")
class Retort(Trait, frozen=True):
    """Answers one of the moments that relics wait for."""

    moment: Moment
    blow: Stat = 0
    """The face of a new blow that it gains."""
    more: Stat = 0
    """What it adds to each of its open blows."""
    health: Stat = 0
    """What it heals."""


@saved("siphon")
class Siphon(Trait, frozen=True):
    """Heals whenever the power, a relic or a mark is set off."""

    health: Amount


@saved("pack")
class Pack(Trait, frozen=True):
    """Its blows are rolled this much heavier for each other monster."""

    more: Amount


@saved("rally")
class Rally(Trait, frozen=True):
    """Every other monster's blows are rolled this much heavier."""

    more: Amount


@saved("set blows")
class SetBlows(Trait, frozen=True):
    """Has these blows in every round, without a roll."""

    faces: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=6)]


@saved("fleeting")
class Fleeting(Trait, frozen=True):
    """Leaves the battle at the end of this round, once its blows have landed."""

    rounds: Amount


@saved("bounty")
class Bounty(Trait, frozen=True):
    """Killing it gives treasure."""

    treasure: Annotated[int, Meta(ge=1, le=999)]


@saved("wither")
class Wither(Trait, frozen=True):
    """In a round in which its blows land, the hero loses full health for good."""

    health: Amount


@saved("regrow")
class Regrow(Trait, frozen=True):
    """Heals itself as a round begins."""

    health: Amount


@saved("undying")
class Undying(Trait, frozen=True):
    """A wound of less than this leaves it its last point of health."""

    least: Amount


@saved("rage")
class Rage(Trait, frozen=True):
    """Each strike that it survives adds to its open blows."""

    more: Amount


@saved("echo")
class Echo(Trait, frozen=True):
    """Each strike that it survives comes back as a new blow."""

    face: Face


@saved("drain")
class Drain(Trait, frozen=True):
    """Heals by the damage that it does."""


@saved("cutpurse")
class Cutpurse(Trait, frozen=True):
    """Steals this much treasure for each point of damage that it does."""

    treasure: Amount


@saved("mender")
class Mender(Trait, frozen=True):
    """Heals every other monster as a round begins."""

    health: Amount


@saved("gathering")
class Gathering(Trait, frozen=True):
    """Rolls one more blow in each round than in the last, up to so many more."""

    most: Amount


@saved("wind up")
class WindUp(Trait, frozen=True):
    """Adds great blows once in `every` rounds, and announces them a round ahead."""

    every: Annotated[int, Meta(ge=2, le=9)]
    blows: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=4)]
    stagger: Amount
    """The damage in the round of warning that calls them off."""


@saved("second form")
class SecondForm(Trait, frozen=True):
    """Changes as the first round begins that finds it at half health or less."""

    entry: str
    """The monster whose rules and picture it takes."""
    calls: Annotated[tuple[str, ...], Meta(max_length=5)] = ()
    """Monsters that join the battle, as far as the room has places for them."""
    heals: Stat = 0


@saved("winding")
class Winding(Struct, frozen=True):
    """Has announced its great blows."""

    blows: tuple[Points, ...]
    until: int
    """They are called off if its health falls to this."""


# Signals, which last for one pass.


class Bursting(Struct):
    """On the hero: a monster has died, and now bursts."""

    monster: Identity
    burst: Burst

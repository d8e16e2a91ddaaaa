"""The one rule of each monster in a dice battle.

An entry of a table takes any of these by its tag, as in `plated = { less = 2 }`.
"""

from typing import Annotated

from msgspec import Meta, Struct

from roguelike.components.dice_battle import Face
from roguelike.components.figures import Amount, Points
from roguelike.components.tags import saved


class Trait(Struct, frozen=True):
    """A monster's rule. If it only changes strikes, it overrides `softened` and has no system.

    Views show traits, so none can change. A rule keeps its state in a component beside its trait,
    as `WindUp` does in `Winding`.
    """

    def softened(self, damage: int, face: int, is_first: bool) -> int:
        """What a strike does to whoever has this. `is_first` if none came before it this round."""
        return damage


@saved("plated")
class Plated(Trait, frozen=True):
    less: Amount

    def softened(self, damage: int, face: int, is_first: bool) -> int:
        return max(damage - self.less, 0)


@saved("swarm")
class Swarm(Trait, frozen=True):
    most: Amount

    def softened(self, damage: int, face: int, is_first: bool) -> int:
        return min(damage, self.most)


@saved("phantom")
class Phantom(Trait, frozen=True):
    """Only odd dice strike it."""

    def softened(self, damage: int, face: int, is_first: bool) -> int:
        return damage * (face % 2)


@saved("ward")
class Ward(Trait, frozen=True):
    """The first strike of each round does only 1."""

    def softened(self, damage: int, face: int, is_first: bool) -> int:
        return min(damage, 1) if is_first else damage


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
    calls: tuple[str, ...] = ()
    """Monsters that join the battle."""


@saved("winding")
class Winding(Struct, frozen=True):
    """Has announced its great blows."""

    blows: tuple[Points, ...]
    until: int
    """They are called off if its health falls to this."""

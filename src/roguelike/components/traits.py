"""The one rule of each monster in a battle of placed dice.

An entry of a table takes any of these by its tag, as in `plated = { less = 2 }`.
"""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from roguelike.components.dice_battle import Face
from roguelike.components.figures import Amount, Points
from roguelike.components.tags import saved


class Trait:
    """One that only changes what a strike does needs no system, but overrides `softened`."""

    __slots__ = ()

    def softened(self, damage: int, face: int, is_first: bool) -> int:
        """What a strike does to whoever has this. `is_first` if none came before it this round."""
        return damage


@saved("plated")
@dataclass(frozen=True, slots=True)
class Plated(Trait):
    less: Amount

    def softened(self, damage: int, face: int, is_first: bool) -> int:
        return max(damage - self.less, 0)


@saved("swarm")
@dataclass(frozen=True, slots=True)
class Swarm(Trait):
    most: Amount

    def softened(self, damage: int, face: int, is_first: bool) -> int:
        return min(damage, self.most)


@saved("phantom")
@dataclass(frozen=True, slots=True)
class Phantom(Trait):
    """Only odd dice strike it."""

    def softened(self, damage: int, face: int, is_first: bool) -> int:
        return damage * (face % 2)


@saved("ward")
@dataclass(frozen=True, slots=True)
class Ward(Trait):
    """The first strike of each round does only 1."""

    def softened(self, damage: int, face: int, is_first: bool) -> int:
        return min(damage, 1) if is_first else damage


@saved("shelter")
@dataclass(frozen=True, slots=True)
class Shelter(Trait):
    """While it lives, no monster without this can be struck."""


@saved("feint")
@dataclass(frozen=True, slots=True)
class Feint(Trait):
    """Its blows are parried as if they were this much higher."""

    higher: Amount


@saved("web")
@dataclass(frozen=True, slots=True)
class Web(Trait):
    """Catches the hero's highest die in each round, until that is rerolled or this dies."""


@saved("jinx")
@dataclass(frozen=True, slots=True)
class Jinx(Trait):
    """While it lives, no die can be rerolled."""


@saved("undying")
@dataclass(frozen=True, slots=True)
class Undying(Trait):
    """A wound of less than this leaves it its last point of health."""

    least: Amount


@saved("rage")
@dataclass(frozen=True, slots=True)
class Rage(Trait):
    """Each strike that it survives adds to its open blows."""

    more: Amount


@saved("echo")
@dataclass(frozen=True, slots=True)
class Echo(Trait):
    """Each strike that it survives comes back as a new blow."""

    face: Face


@saved("drain")
@dataclass(frozen=True, slots=True)
class Drain(Trait):
    """Heals by the damage that it does."""


@saved("cutpurse")
@dataclass(frozen=True, slots=True)
class Cutpurse(Trait):
    """Steals this much treasure for each point of damage that it does."""

    treasure: Amount


@saved("mender")
@dataclass(frozen=True, slots=True)
class Mender(Trait):
    """Heals every other monster as a round begins."""

    health: Amount


@saved("gathering")
@dataclass(frozen=True, slots=True)
class Gathering(Trait):
    """Rolls one more blow in each round than in the last, up to so many more."""

    most: Amount


@saved("wind up")
@dataclass(frozen=True, slots=True)
class WindUp(Trait):
    """Adds great blows to each round whose number `every` divides, and says so a round ahead."""

    every: Annotated[int, Meta(ge=2, le=9)]
    blows: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=4)]
    stagger: Amount
    """The damage in the round of warning that calls them off."""


@saved("second form")
@dataclass(frozen=True, slots=True)
class SecondForm(Trait):
    """Changes as the first round begins that finds it at half health or less."""

    entry: str
    """The monster whose rules and picture it takes."""
    calls: tuple[str, ...] = ()
    """Monsters that join the battle."""


@saved("winding")
@dataclass(frozen=True, slots=True)
class Winding:
    """Has announced its great blows."""

    blows: tuple[Points, ...]
    until: int
    """They are called off if its health falls to this."""

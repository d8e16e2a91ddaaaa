"""What sets one hero or monster apart from the others."""

from dataclasses import dataclass

from roguelike.components.figures import Percent
from roguelike.components.tags import saved


@saved("shield block")
@dataclass(slots=True)
class ShieldBlock:
    """Stops the first attack of each battle."""

    raised: bool = True


@saved("bright light")
@dataclass(frozen=True, slots=True)
class BrightLight:
    """Blinds every monster in a battle."""

    escape: Percent


@saved("critical hit")
@dataclass(frozen=True, slots=True)
class CriticalHit:
    """Doubles the damage of some hits."""

    percent: Percent


@saved("talent")
@dataclass(frozen=True, slots=True)
class Talent:
    """Lets a hero use the items that need a talent of this name."""

    name: str

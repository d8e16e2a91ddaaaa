"""Treasure that can be spent, and what it buys."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from roguelike.components.figures import Stat
from roguelike.components.tags import saved


@saved("purse")
@dataclass(slots=True)
class Purse:
    """Holds all the treasure that its owner picks up, as one sum."""

    treasure: Annotated[int, Meta(ge=0)] = 0


@saved("pedlar")
@dataclass(frozen=True, slots=True)
class Pedlar:
    """Lays out its wares when it is first met."""

    relics: Stat
    """How many of them are relics."""
    wares: dict[str, Annotated[int, Meta(ge=1, le=999)]]
    """The other things, with their prices."""


@saved("for sale")
@dataclass(frozen=True, slots=True)
class ForSale:
    price: Annotated[int, Meta(ge=1)]


# Signals, which last for one pass.


@dataclass(slots=True)
class Buy:
    """On a ware: it is being bought."""

    buyer: int

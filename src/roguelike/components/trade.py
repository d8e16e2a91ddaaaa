"""Treasure that can be spent, and what it buys."""

from typing import Annotated

from msgspec import Meta, Struct

from roguelike.components.figures import Stat
from roguelike.components.tags import saved


@saved("purse")
class Purse(Struct):
    """Holds all the treasure that its owner picks up, as one sum."""

    treasure: Annotated[int, Meta(ge=0)] = 0


@saved("pedlar")
class Pedlar(Struct, frozen=True):
    """Lays out its wares when it is first met."""

    relics: Stat
    """How many of them are relics."""
    wares: dict[str, Annotated[int, Meta(ge=1, le=999)]]
    """The other things, with their prices."""


@saved("for sale")
class ForSale(Struct, frozen=True):
    price: Annotated[int, Meta(ge=1)]


# Signals, which last for one pass.


class Buy(Struct):
    """On a ware: it is being bought."""

    buyer: int

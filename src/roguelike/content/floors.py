"""The rules of floors that lie one below another."""

from collections.abc import Sequence

from msgspec import Struct

from roguelike.content.rules import RestRules


class FloorTerms(Struct, frozen=True):
    name: str
    about: str
    multiplier: int
    """Of the treasure that is carried out from its stair."""
    rest: RestRules


class StairRules(Struct, frozen=True):
    floors: Sequence[FloorTerms]
    heals: int
    """What going down restores."""
    first_rest: int
    """The chance of an undisturbed rest, which starts afresh on each floor."""

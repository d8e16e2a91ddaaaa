"""A fight's odds in words, for both front ends."""

from typing import NamedTuple

from roguelike.prose import percent
from roguelike.view import View


class Odds(NamedTuple):
    """Each part is "" where there is nothing to say."""

    chance: str
    with_items: str
    """The chance with the best use of healing, where that reads differently."""
    cost: str
    """The health that the fight is expected to cost, as in "1.4"."""


def odds_of(view: View) -> Odds:
    if view.forecast is None:
        return Odds("", "", "")
    chance, cost = percent(view.forecast), view.expected_cost
    # At 99% healing cannot change what is read, which spares solving for it.
    best = view.forecast_with_items if chance != "99%" else None
    with_items = "" if best is None or percent(best) == chance else percent(best)
    if cost is None:
        return Odds(chance, with_items, "")
    return Odds(chance, with_items, "under 0.1" if 0 < cost < 0.05 else f"{cost:.1f}")

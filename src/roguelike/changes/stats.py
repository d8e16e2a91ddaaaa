"""The one way in which a guest's stats change."""

from roguelike.components.figures import MOST_DICE, Identity, Stats
from roguelike.components.haunt import Weakened
from roguelike.messages.events import StatChanged
from roguelike.world import get, report, signal


def adjust(guest: int, stat: str, amount: int, cause: str = "") -> None:
    """Raises or lowers a stat. `cause` is what to say of the player if that kills them."""
    values = get(guest, Stats).values
    before = values[stat]
    values[stat] = min(max(before + amount, 0), MOST_DICE)
    report(StatChanged(get(guest, Identity), stat, before, values[stat]))
    if amount < 0:
        signal(guest, Weakened(cause))

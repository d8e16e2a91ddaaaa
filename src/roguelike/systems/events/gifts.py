"""Events that give an item."""

import esper

from roguelike.changes.events import spawn_gift
from roguelike.changes.stats import adjust
from roguelike.components.events import EventApplies, Gift
from roguelike.components.figures import Identity
from roguelike.messages.events import GiftReceived, ToolDropped
from roguelike.queries.tools import tool_to_give_up
from roguelike.world import System, each, get, report


class GiftSystem(System):
    """Puts the item in the player's hands, and adds its bonus to their stats."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        for _, (gift, applies) in each(Gift, EventApplies):
            who = get(applies.guest, Identity)
            if gift.use and (old := tool_to_give_up(applies.guest)) is not None:
                report(ToolDropped(who, get(old, Identity)))
                esper.delete_entity(old, immediate=True)
            report(GiftReceived(who, spawn_gift(gift, who.slot)))
            for stat, amount in gift.bonus.items():
                adjust(applies.guest, stat, amount)

"""Events that give an item."""

import esper

from roguelike.changes.stats import adjust
from roguelike.components.events import EventApplies, Gift
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.messages.events import GiftReceived, bonus_in_words
from roguelike.world import System, each, get, report


class GiftSystem(System):
    """Puts the item in the player's hands, and adds its bonus to their stats."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        for _, (gift, applies) in each(Gift, EventApplies):
            who = get(applies.guest, Identity)
            about = f"{bonus_in_words(gift.bonus)}. {gift.about}"
            item = Identity(gift.item, gift.item, gift.item, about)
            esper.create_entity(item, Carried(seat=who.slot))
            report(GiftReceived(who, item))
            for stat, amount in gift.bonus.items():
                adjust(applies.guest, stat, amount)

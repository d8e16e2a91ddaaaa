"""Events that give an item."""

import esper

from roguelike.components.events import Gift
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.mansion_signals import Befalls
from roguelike.messages.events import GiftReceived, bonus_in_words
from roguelike.systems.guests import adjust
from roguelike.world import System, each, get, maybe, report


class GiftSystem(System):
    """Puts the item in the player's hands, and adds its bonus to their stats."""

    wakes_on = (Befalls,)

    def process(self) -> None:
        for event, befalls in each(Befalls):
            if gift := maybe(event, Gift):
                who = get(befalls.guest, Identity)
                about = f"{bonus_in_words(gift.bonus)}. {gift.about}"
                item = Identity(gift.item, gift.item, gift.item, about)
                esper.create_entity(item, Carried(seat=who.slot))
                report(GiftReceived(who, item))
                for stat, amount in gift.bonus.items():
                    adjust(befalls.guest, stat, amount)

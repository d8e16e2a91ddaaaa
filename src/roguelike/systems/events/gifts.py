"""Events that give an item."""

import esper

from roguelike.components.events import EventApplies, Gift
from roguelike.components.figures import Identity
from roguelike.components.haunt import TOOLS
from roguelike.components.items import Carried
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get
from roguelike.systems.events.cards import about_gift
from roguelike.systems.haunt.stats import change_stat
from roguelike.systems.haunt.tools import tool_to_give_up


class GiftReceived(Message, frozen=True):
    kind = "gift"
    thing: Identity

    @property
    def text(self) -> str:
        return f"{self.who} takes the {self.thing.name}: {self.thing.about}"

    @property
    def briefest(self) -> str:
        return f"{self.who} takes the {self.thing.name}."


class ToolDropped(Message, frozen=True):
    kind = "drop"
    thing: Identity

    @property
    def text(self) -> str:
        return f"{self.who} has both hands full, and leaves the {self.thing.name} behind."


class GiftSystem(System):
    """Puts the item in the player's hands, and adds its bonus to their stats."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        for _, (gift, applies) in each(Gift, EventApplies):
            who = get(applies.player, Identity)
            if gift.use and (old := tool_to_give_up(applies.player)) is not None:
                report(ToolDropped(who, get(old, Identity)))
                esper.delete_entity(old, immediate=True)
            report(GiftReceived(who, spawn_gift(gift, who.slot)))
            for stat, amount in gift.bonus.items():
                change_stat(applies.player, stat, amount)


def spawn_gift(gift: Gift, seat: int) -> Identity:
    """Puts an item in that seat's hands."""
    item = Identity(gift.item, gift.item, gift.tile, about_gift(gift))
    esper.create_entity(item, Carried(seat=seat), *([TOOLS[gift.use]] if gift.use else []))
    return item

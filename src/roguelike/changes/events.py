"""The steps of an event's life that several systems share."""

import esper

from roguelike.components.events import Event, EventApplies, Fate, Gift, Unfolding, Ways
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.tools import TOOLS
from roguelike.content.entries import components_of, identity_of
from roguelike.content.events import EventEntry
from roguelike.messages.events import EventTriggered
from roguelike.queries.events import about_gift, card_of
from roguelike.world import get, report, signal, signal_next


def spawn_event(entry: EventEntry, *more: object) -> int:
    ways = [Ways(entry.ways)] if entry.ways else []
    return esper.create_entity(identity_of(entry), Event(), *components_of(entry), *ways, *more)


def spawn_gift(gift: Gift, seat: int) -> Identity:
    """Puts an item in that seat's hands."""
    item = Identity(gift.item, gift.item, gift.tile, about_gift(gift))
    esper.create_entity(item, Carried(seat=seat), *([TOOLS[gift.use]] if gift.use else []))
    return item


def unfold(event: int, player: int, number: int = 0, haunt_at: int = 0) -> None:
    """Sets an event off. It waits for a roll or a choice, or else takes effect in the next pass."""
    esper.add_component(event, Unfolding())
    card = card_of(event, player)
    report(EventTriggered(get(player, Identity), card, number, haunt_at))
    if not card.ways:
        signal_next(event, EventApplies(player))


def settle(event: int, fate: Fate, player: int) -> None:
    """Gives an event the effects of the end that it has come to, and applies them."""
    for effect in filter(None, (fate.gift, fate.change, fate.shift, fate.payout)):
        esper.add_component(event, effect)
    signal(event, EventApplies(player))

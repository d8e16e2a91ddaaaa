"""Events that deal in items, health and treasure."""

import esper

from roguelike.components.battle import Ambushed, Wound
from roguelike.components.events import EventApplies, Payout
from roguelike.components.exploration import BurnTorch, Fixture
from roguelike.components.figures import Health, Identity
from roguelike.components.items import Collect, Loot
from roguelike.components.trade import Purse
from roguelike.content.dice_battle import FixtureEntry, RelicEntry
from roguelike.content.entries import Entry, identity_of
from roguelike.content.rules import EventStock
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import System, report, signal, signal_next
from roguelike.ecs.world import each, get, has, the
from roguelike.systems.battle.wounds import heal
from roguelike.systems.haunt.stats import StatChanged, change_stat
from roguelike.systems.items.loot import pick_up
from roguelike.systems.items.needs import carried_item, hand_over, set_fact
from roguelike.systems.spawning import spawn_monsters, spawn_relics, spawn_things
from roguelike.text.prose import sentence

MOST_HEALTH = 9999


class HandedOver(Message, frozen=True):
    kind = "hand over"
    thing: Identity
    is_alone: bool
    """Whether the game has one player, who is spoken to."""

    @property
    def text(self) -> str:
        return f"{'You give' if self.is_alone else self.who + ' gives'} up {called(self.thing)}."


class PayoutSystem(System):
    """Gives and takes what the event's end says. Monsters that it brings have the edge."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        known = the(EventStock)
        for _, (event, payout, applies) in each(Identity, Payout, EventApplies):
            player = applies.player
            for name in payout.takes:
                _take(player, name)
            for name in filter(known.is_hidden, payout.finds):
                set_fact(name, True)
            finds = [known.things[name] for name in payout.finds if not known.is_hidden(name)]
            pay = _pay_hero if has(player, Health) else _pay_guest
            pay(player, payout, finds, event)


def _take(player: int, name: str) -> None:
    if the(EventStock).is_hidden(name):
        set_fact(name, False)
    elif item := carried_item(player, name):
        report(HandedOver(get(player, Identity), get(item, Identity), has(player, Health)))
        hand_over(player, item)


def _pay_guest(guest: int, payout: Payout, finds: list[Entry], event: Identity) -> None:
    """A guest of the mansion takes the finds in hand at once, and has stamina for health."""
    for entry in finds:
        pick_up(guest, [esper.create_entity(identity_of(entry))])
    if payout.health:
        change_stat(guest, "stamina", payout.health, f'did not survive "{sentence(event.name)}"')


def _pay_hero(hero: int, payout: Payout, finds: list[Entry], event: Identity) -> None:
    """A hero's finds lie in the room, behind any monsters that come with them."""
    who, health = get(hero, Identity), get(hero, Health)
    if payout.full_health:
        was, health.full = health.full, min(max(health.full + payout.full_health, 1), MOST_HEALTH)
        health.now = min(health.now, health.full)
        report(StatChanged(who, "full health", was, health.full))
    if payout.treasure:
        purse = get(hero, Purse)
        was, purse.treasure = purse.treasure, max(purse.treasure + payout.treasure, 0)
        report(StatChanged(who, "treasure", was, purse.treasure))
    if payout.health < 0:
        has_article = event.kind.startswith("the ")
        signal(hero, Wound(-payout.health, event.name if has_article else called(event)))
    else:
        heal(hero, payout.health)
    if payout.torch:
        signal_next(hero, BurnTorch(-payout.torch))
    for entry in finds:
        if isinstance(entry, RelicEntry):
            spawn_relics([entry])
        else:
            spawn_things([entry], Fixture() if isinstance(entry, FixtureEntry) else Loot())
    spawn_monsters([the(EventStock).monsters[name] for name in payout.monsters])
    signal(hero, Ambushed() if payout.monsters else Collect())

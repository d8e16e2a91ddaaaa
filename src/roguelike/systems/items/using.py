"""Using an item."""

import esper

from roguelike.changes.inventory import use_up
from roguelike.components.battle import TurnSpent
from roguelike.components.figures import MOST_DICE, Health, Identity, Stats
from roguelike.components.items import Boost, Bypass, Carried, Healing, InUse, Use, UsedUp, Weapon
from roguelike.messages.items import Used
from roguelike.queries.inventory import why_unusable
from roguelike.queries.roll_terms import damage_of
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, has, maybe, report, signal

_EFFECTS = frozenset((Healing, Boost, Weapon, Bypass))


class ItemSystem(System):
    """Gives the hero an item's effects. In a battle, that takes the turn."""

    wakes_on = (Use,)

    def process(self) -> None:
        for hero, use in each(Use):
            item, changes = use.item, []
            if healing := maybe(item, Healing):
                health = get(hero, Health)
                health.now = min(health.now + healing.amount, health.full)
                changes.append(("health", health.now))
            if boost := maybe(item, Boost):
                stats = get(hero, Stats).values
                stats[boost.stat] = min(stats[boost.stat] + boost.amount, MOST_DICE)
                changes.append((boost.stat, stats[boost.stat]))
            if (weapon := maybe(item, Weapon)) and weapon.damage > damage_of(hero):
                esper.add_component(hero, weapon)
                changes.append(("damage", weapon.damage))
            report(Used(get(hero, Identity), get(item, Identity), tuple(changes)))
            if has(item, UsedUp):
                use_up(item)
            else:
                esper.add_component(item, InUse())
            signal(hero, TurnSpent())


def offers(hero: int) -> list[Offer]:
    usable: list[Offer] = []
    for item, _ in each(Carried):
        has_effect = not _EFFECTS.isdisjoint(map(type, esper.components_for_entity(item)))
        if has_effect and not why_unusable(item, hero):
            identity = get(item, Identity)
            name = identity.kind
            usable.append((Action(f"use {name}", f"Use {name}", None, identity.about), Use(item)))
    return usable

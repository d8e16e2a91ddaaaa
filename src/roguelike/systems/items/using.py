"""Using an item. Each effect that an item can have is a component and a system."""

import esper

from roguelike.components.battle import TurnSpent
from roguelike.components.figures import MOST_DICE, Health, Identity, Stats
from roguelike.components.items import (
    Boost,
    Carried,
    Effect,
    Healing,
    InUse,
    Use,
    UsedUp,
    Weapon,
)
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, entities_with, family_of, get, has
from roguelike.systems.items.inventory import damage_of, things_carried, use_up, why_unusable
from roguelike.text.prose import listed, quoted
from roguelike.view import Action, Attempt


class Used(Message, frozen=True):
    kind = "use"
    thing: Identity
    changes: tuple[tuple[str, int], ...]
    """Each stat that it changed, with its new value."""

    @property
    def text(self) -> str:
        changes = [f"your {stat} is now {value}" for stat, value in self.changes]
        return f"You use {called(self.thing)}{f': {listed(changes)}' if changes else ''}."


class HealingSystem(System):
    """Restores health, as far as any is missing."""

    wakes_on = (Use,)

    def process(self) -> None:
        for _, (healing, use) in each(Healing, Use):
            health = get(use.user, Health)
            health.now = min(health.now + healing.amount, health.full)
            use.changes.append(("health", health.now))


class BoostSystem(System):
    """Raises a stat for good."""

    wakes_on = (Use,)

    def process(self) -> None:
        for _, (boost, use) in each(Boost, Use):
            stats = get(use.user, Stats).values
            stats[boost.stat] = min(stats[boost.stat] + boost.amount, MOST_DICE)
            use.changes.append((boost.stat, stats[boost.stat]))


class WeaponSystem(System):
    """Arms the user, unless they already hit as hard."""

    wakes_on = (Use,)

    def process(self) -> None:
        for _, (weapon, use) in each(Weapon, Use):
            if weapon.damage > damage_of(use.user):
                esper.add_component(use.user, weapon)
                use.changes.append(("damage", weapon.damage))


class ItemSystem(System):
    """Spends or equips an item that has had its effects. In a battle, that takes the turn."""

    wakes_on = (Use,)

    def process(self) -> None:
        for item, (identity, use) in each(Identity, Use):
            report(Used(get(use.user, Identity), identity, tuple(use.changes)))
            if has(item, UsedUp):
                use_up(item)
            else:
                esper.add_component(item, InUse())
            signal(use.user, TurnSpent())

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "use":
            return ""
        carried = things_carried(actor)
        if thing := next((each for each in carried if each.name == attempt.target), None):
            return f"You cannot use that: {thing.note}." if thing.note else "That works by itself."
        if not attempt.target:
            return "Nothing can be used now."
        names = listed(thing.name for thing in carried)
        return f"You have no {quoted(attempt.target)}. Your items: {names}."


def item_offers(hero: int) -> list[Offer]:
    offers = []
    for item in entities_with(Carried):
        if family_of(item, Effect) and not why_unusable(item, hero):
            it = get(item, Identity)
            action = Action("use", it.kind, f"Use {it.kind}", about=it.about)
            offers.append(Offer(action, Use(hero), on=item))
    return offers

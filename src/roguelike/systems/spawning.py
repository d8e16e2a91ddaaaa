"""Turns entries of the rules into entities."""

from collections.abc import Iterable

import esper
from msgspec import structs

from roguelike.components.battle import Fighter, Monster
from roguelike.components.events import Event, EventOptions, Stays
from roguelike.components.exploration import InRoom
from roguelike.components.figures import Health, Identity, Stats
from roguelike.components.relics import DealtRelics, OnOffer
from roguelike.content.entries import Entry, components_of, identity_of
from roguelike.content.events import EventEntry
from roguelike.content.fighters import FighterEntry
from roguelike.ecs.world import entities_with, get, the


def spawn_fighter(entry: FighterEntry, identity: Identity, *more: object) -> int:
    return esper.create_entity(
        identity,
        Stats(dict(entry.stats)),
        Health(entry.full_health, entry.full_health),
        Fighter(entry.initiative_stat, entry.defence_stat),
        *components_of(entry),
        *more,
    )


def spawn_monsters(entries: Iterable[FighterEntry], *more: object) -> None:
    """Puts monsters in the hero's room, in the slots after those of any that are there."""
    for slot, entry in enumerate(entries, free_slot()):
        spawn_fighter(entry, identity_of(entry, slot=slot), Monster(), InRoom(), *more)
    number_monsters()


def free_slot() -> int:
    """The slot after those of the monsters in the hero's room."""
    return max((get(monster, Identity).slot + 1 for monster in entities_with(Monster)), default=0)


def spawn_things(entries: Iterable[Entry], *more: object) -> None:
    """Puts items, treasures or fixtures in the hero's room."""
    for entry in entries:
        esper.create_entity(identity_of(entry), InRoom(), *components_of(entry), *more)


def spawn_relics(entries: Iterable[Entry]) -> None:
    """Offers particular relics in the hero's room, but none that is carried or lies elsewhere."""
    for entry in entries:
        if entry.name not in (dealt := the(DealtRelics)).names:
            dealt.names += (entry.name,)
            spawn_things([entry], OnOffer())


def number_monsters() -> None:
    """Tells living monsters of one kind apart: "goblin", "goblin 2"."""
    counts: dict[str, int] = {}
    for monster in entities_with(Monster):
        identity = get(monster, Identity)
        count = counts[identity.kind] = counts.get(identity.kind, 0) + 1
        name = f"{identity.base_name} {count}" if count > 1 else identity.base_name
        if name != identity.name:
            esper.add_component(monster, structs.replace(identity, name=name))


def spawn_event(entry: EventEntry, *more: object) -> int:
    ways = [EventOptions(entry.ways, entry.puzzle)] if entry.ways else []
    event = esper.create_entity(identity_of(entry), Event(), *components_of(entry), *ways, *more)
    if entry.stays:
        esper.add_component(event, Stays())
    return event

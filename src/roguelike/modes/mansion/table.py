"""The tables of the Haunted Mansion."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, get_args

from msgspec import Meta, Struct, field, structs

from roguelike.components.events import Gift, MansionStat
from roguelike.components.figures import Amount, Percent, Stat
from roguelike.content.entries import Entry, named, require_distinct
from roguelike.content.events import (
    EFFECTS,
    OUTSIDE_A_PAYOUT,
    EventEntry,
    HauntEntry,
    OwnEvents,
    require_playable,
)
from roguelike.content.items import OwnPlainItems, PlainItemEntry
from roguelike.content.rooms import RoomTable
from roguelike.content.tables import load_table, with_additions
from roguelike.grid.layout import Tables

STATS: tuple[MansionStat, ...] = get_args(MansionStat)
EVENT_EFFECTS = (*OUTSIDE_A_PAYOUT, *EFFECTS)
SEATS = range(2, 7)
HAUNT_AT = 8
"""The event after which the haunt begins."""
HATCHES = 4
SMALLEST_HOUSE = 1 + HAUNT_AT + HATCHES
"""The start, and a room for each event and each hatch."""
USUAL_RULES = "balanced"

Events = Annotated[tuple[EventEntry, ...], Meta(min_length=HAUNT_AT)]


class CharacterEntry(Entry, kw_only=True, frozen=True):
    stats: Annotated[dict[MansionStat, Amount], Meta(min_length=len(STATS))]


Characters = Annotated[tuple[CharacterEntry, ...], Meta(min_length=SEATS[-1])]


class GuestTable(Struct, frozen=True):
    characters: Characters

    def __post_init__(self) -> None:
        require_distinct("characters", self.characters)


class EventTable(Struct, frozen=True):
    events: Events

    def __post_init__(self) -> None:
        require_distinct("events", self.events)
        require_playable(self.events, STATS, (), EVENT_EFFECTS)


class SetEntry(Entry, kw_only=True, frozen=True):
    """A set of rules."""

    events: str
    """The file that holds them."""
    event_frequency: Percent
    haunts: tuple[HauntEntry, ...]
    kits: dict[str, Gift] = field(default_factory=dict)
    """What each character brings along."""
    edition: int = 1
    """Goes up when the set's systems change, so that saved games can keep the earlier ones."""

    def __post_init__(self) -> None:
        require_distinct("haunts", self.haunts)


class SetTable(Struct, frozen=True):
    sets: tuple[SetEntry, ...]


class MansionAdditions(Struct, frozen=True):
    """What a map may bring of its own."""

    events: OwnEvents = ()
    items: OwnPlainItems = ()


class Fury(Struct, frozen=True):
    """What the insane player gains at a table of this many seats."""

    seats: int
    strength: Stat
    speed: Stat


class MansionRules(Struct, frozen=True):
    """All the tables that one game is played by."""

    event_frequency: Percent
    characters: Characters
    events: Events
    rooms: RoomTable
    name: str = USUAL_RULES
    edition: int = 1
    haunts: tuple[HauntEntry, ...] = ()
    """Those that this game may come to."""
    fury: tuple[Fury, ...] = ()
    """What a game saved by version 1.0 has in place of `haunts`."""
    items: tuple[PlainItemEntry, ...] = ()
    """A map's own, which its rooms hold or its payouts find."""


@cache
def rule_sets() -> Sequence[SetEntry]:
    """In the order of the menus."""
    return load_table("mansion-rules.toml", SetTable).sets


@cache
def mansion_rules(name: str = USUAL_RULES) -> MansionRules:
    entry = named(rule_sets(), name)
    return MansionRules(
        entry.event_frequency,
        load_table("mansion.toml", GuestTable).characters,
        load_table(entry.events, EventTable).events,
        load_table("mansion-rooms.toml", RoomTable),
        name,
        entry.edition,
        entry.haunts,
    )


def mansion_rules_with(
    tables: Tables, name: str = USUAL_RULES, placed: frozenset[str] = frozenset()
) -> MansionRules:
    """A game's events are put together here: those of its rules, and those of its map.

    A map has `tables` of its own, and may have `placed` an event of any set of rules in a room.
    """
    rules = with_additions(mansion_rules(name), MansionAdditions, tables)
    if lacking := placed.difference(event.name for event in rules.events):
        borrowed = [event for event in every_event(tables) if event.name in lacking]
        return structs.replace(rules, events=(*rules.events, *borrowed))
    return rules


def every_event(tables: Tables) -> list[EventEntry]:
    """Those of all the sets of rules, and of a map that has these tables."""
    decks = (mansion_rules_with(tables, entry.name).events for entry in rule_sets())
    return list({event.name: event for deck in decks for event in deck}.values())

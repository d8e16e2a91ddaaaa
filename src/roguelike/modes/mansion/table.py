"""The tables of the Haunted Mansion."""

from functools import cache
from typing import Annotated, get_args

from msgspec import Meta, Struct

from roguelike.components.events import MansionStat
from roguelike.components.figures import Amount, Percent, Stat
from roguelike.content.additions import with_additions
from roguelike.content.entries import Entry, require_distinct
from roguelike.content.events import EventEntry
from roguelike.content.rooms import RoomTable
from roguelike.content.tables import load_table
from roguelike.grid.layout import Tables

STATS: tuple[MansionStat, ...] = get_args(MansionStat)
SEATS = range(2, 7)
HAUNT_AT = 8
"""The event after which the haunt begins."""
HATCHES = 4
HATCH_DISTANCE = 5
SMALLEST_HOUSE = 1 + HAUNT_AT + HATCHES
"""The start, and a room for each event and each hatch."""


class CharacterEntry(Entry, kw_only=True, frozen=True):
    stats: Annotated[dict[MansionStat, Amount], Meta(min_length=len(STATS))]


class Fury(Struct, frozen=True):
    """What the insane player gains at a table of this many seats."""

    seats: int
    strength: Stat
    speed: Stat


Events = Annotated[tuple[EventEntry, ...], Meta(min_length=HAUNT_AT)]


class EventTable(Struct, frozen=True):
    events: Events

    def __post_init__(self) -> None:
        require_distinct("events", self.events)


class MansionAdditions(Struct, frozen=True):
    """What a map may bring of its own."""

    events: Annotated[tuple[EventEntry, ...], Meta(max_length=50)] = ()


class GuestTable(Struct, frozen=True):
    event_frequency: Percent
    fury: tuple[Fury, ...]
    characters: Annotated[tuple[CharacterEntry, ...], Meta(min_length=SEATS[-1])]

    def __post_init__(self) -> None:
        require_distinct("characters", self.characters)
        if [fury.seats for fury in self.fury] != list(SEATS):
            raise ValueError(f"fury: list each number of seats from {SEATS[0]} to {SEATS[-1]}")


class MansionRules(GuestTable, frozen=True):
    """The three tables together."""

    events: Events
    rooms: RoomTable

    @property
    def items(self) -> tuple[Entry, ...]:
        """Every item that an event can give."""
        gifts = (fate.gift for event in self.events for fate in event.fates)
        return tuple(Entry(name=gift.item, about=gift.about) for gift in gifts if gift)


def mansion_rules_with(tables: Tables) -> MansionRules:
    """The rules for a map that has these tables of its own."""
    return with_additions(mansion_rules(), MansionAdditions, tables)


@cache
def mansion_rules() -> MansionRules:
    guests = load_table("mansion.toml", GuestTable)
    return MansionRules(
        guests.event_frequency,
        guests.fury,
        guests.characters,
        load_table("mansion-events.toml", EventTable).events,
        load_table("mansion-rooms.toml", RoomTable),
    )

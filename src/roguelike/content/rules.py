"""The components by which a game tells its systems its numbers and its content.

A game makes them from its own table, so any game can use any system.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from roguelike.content.entries import Entry, Name, by_name
from roguelike.content.events import EventEntry, HauntEntry
from roguelike.content.fighters import FighterEntry
from roguelike.content.items import ItemEntry, ObstacleEntry, PlainItemEntry, RiddleEntry, TrapEntry
from roguelike.grid.directions import Cell
from roguelike.grid.layout import MOST_MONSTERS, Layout

Pack = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_MONSTERS)]
Packs = Annotated[tuple[Pack, ...], Meta(min_length=1)]
Bundles = Annotated[tuple[tuple[Name, ...], ...], Meta(min_length=1)]


class RestRules(Struct, frozen=True):
    heals: int
    each_next: int
    """The percentage of the chance to rest undisturbed that each rest leaves."""
    beside_monsters: int
    """The percentage of that chance that living monsters leave."""
    ambushes: Sequence[Sequence[FighterEntry]]
    least: int = 0
    """The lowest chance at which a rest may still be tried."""


class AvoidRules(Struct, frozen=True):
    penalty: Annotated[int, Meta(ge=1, le=100)]
    """Percentage points below the chance to flee."""


class FrequencyStock(Struct, frozen=True):
    """What any room may hold, each with the percentage of rooms that do."""

    monsters: Sequence[tuple[FighterEntry, int]]
    treasures: Sequence[tuple[Entry, int]]
    items: Sequence[Entry] = ()
    """These lie only where a map puts them."""


class StockChoices(Struct, frozen=True):
    """What the seed chooses from, by name, where a map does not say what a room holds."""

    packs: Packs
    drops: Bundles
    finds: Bundles
    vaults: Bundles
    spare_prize: tuple[Name, ...]
    prizes_suit_the_hero: bool = False
    """Whether a riddle's prize is chosen as it is won. Otherwise each room is dealt one."""


class KindStock(Struct, frozen=True):
    """What rooms hold according to their kinds."""

    choices: StockChoices
    monsters: Sequence[FighterEntry]
    bosses: Sequence[FighterEntry]
    items: Sequence[ItemEntry]
    traps: Sequence[TrapEntry]
    obstacles: Sequence[ObstacleEntry]
    riddles: Sequence[RiddleEntry]
    usual_bosses: Sequence[FighterEntry] = ()
    """The choice for a boss room whose map names no boss. If empty, it is all the `bosses`."""


class NamedStock(Struct, frozen=True):
    """What each room holds, by name, in a game that settles all of that as it begins."""

    layout: Layout
    dealt: Mapping[Cell, tuple[str, ...]] = {}
    """The contents of the rooms that the seed has filled or added to."""
    keys: frozenset[str] = frozenset()
    """The names of what opens a way: keys, what a room or an event needs, and what finds those."""
    key_rooms: tuple[Cell, ...] = ()
    """The rooms that hold any of them."""

    def at(self, cell: Cell) -> tuple[str, ...]:
        return self.dealt.get(cell) or self.layout.detail(cell).contents or ()


class EventDeck(Struct, frozen=True):
    events: Sequence[EventEntry]
    on_top: frozenset[str] = frozenset()
    """The names of those that are dealt before any other: a map's own."""


class EventStock(Struct, frozen=True):
    """What rooms, doors and events may name, each by its name."""

    events: Mapping[str, EventEntry]
    things: Mapping[str, Entry]
    """What can be found: items, treasures and fixtures."""
    monsters: Mapping[str, FighterEntry]

    @classmethod
    def of(
        cls,
        events: Sequence[EventEntry],
        things: Sequence[Entry],
        monsters: Sequence[FighterEntry] = (),
    ) -> "EventStock":
        return cls(by_name(events), by_name(things), by_name(monsters))

    def is_hidden(self, name: str) -> bool:
        thing = self.things.get(name)
        return isinstance(thing, PlainItemEntry) and thing.hidden is not None


class HauntRules(Struct, frozen=True):
    begins_at: int
    """The number of the event after which the haunt begins."""
    haunts: Sequence[HauntEntry]
    """The haunts that can occur."""


class FloorTerms(Struct, frozen=True):
    name: str
    about: str
    depth: int
    """From 1. A stair leads to each floor of the next depth."""
    multiplier: int
    """Multiplies the treasure of a hero who leaves by its stair."""
    rest: RestRules
    dark_health: int
    """The health that its boss gains each time the torch would burn after it has gone out."""
    torch: int
    """How many new rooms the torch lights on it."""


class StairRules(Struct, frozen=True):
    floors: Sequence[FloorTerms]
    heals: int
    """What going down restores."""
    first_rest: int
    """The chance of an undisturbed rest, which starts afresh on each floor."""

    def below(self, floor: int) -> list[int]:
        """The indexes of the floors that this one's stair leads to."""
        depth = self.floors[floor].depth + 1
        return [index for index, each in enumerate(self.floors) if each.depth == depth]


class TorchRules(Struct, frozen=True):
    rooms: Annotated[int, Meta(ge=1, le=999)]
    """How many new rooms it lights on each floor."""
    long_battle: Annotated[int, Meta(ge=0)] = 0
    """The round of a battle at which it burns once more, if any."""

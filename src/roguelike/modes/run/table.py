"""The table of Dungeon Run."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from roguelike.components.figures import Percent
from roguelike.content.entries import Name, require_distinct
from roguelike.content.events import EFFECTS, EventEntry, OwnEvents, require_playable
from roguelike.content.fighters import FighterEntry, require_monsters, require_stats
from roguelike.content.items import OwnPlainItems, PlainItemEntry, TreasureEntry
from roguelike.content.rules import FrequencyStock
from roguelike.content.tables import load_table, with_additions
from roguelike.grid.layout import LONGEST_SIDE, Tables

STATS = ("initiative", "strength", "attack", "agility")
EVENT_EFFECTS = (*EFFECTS, "monsters")
# A side of 2 would be all corners, with no place for the exit.
Side = Annotated[int, Meta(ge=3, le=LONGEST_SIDE)]


class _RunStats:
    __slots__ = ()
    health_stat, initiative_stat, defence_stat = "strength", "initiative", "agility"


class RunHero(_RunStats, FighterEntry, kw_only=True, frozen=True):
    pass


class RunMonster(_RunStats, FighterEntry, kw_only=True, frozen=True):
    frequency: Percent = 0


class RunAdditions(Struct, frozen=True):
    """What a map may bring of its own."""

    monsters: Annotated[tuple[RunMonster, ...], Meta(max_length=30)] = ()
    treasures: Annotated[tuple[TreasureEntry, ...], Meta(max_length=20)] = ()
    items: OwnPlainItems = ()
    events: OwnEvents = ()


class RunRules(Struct, frozen=True):
    sizes: Annotated[dict[Name, Side], Meta(min_length=1)]
    heroes: tuple[RunHero, ...]
    monsters: tuple[RunMonster, ...]
    treasures: tuple[TreasureEntry, ...]
    items: tuple[PlainItemEntry, ...] = ()
    events: tuple[EventEntry, ...] = ()

    def __post_init__(self) -> None:
        require_stats("heroes", self.heroes, STATS)
        require_monsters(self.monsters, STATS)
        named = (*self.treasures, *self.items, *self.monsters)
        require_playable(self.events, STATS, named, EVENT_EFFECTS)
        require_distinct("treasures", self.treasures)
        if not any(monster.frequency for monster in self.monsters):
            raise ValueError("monsters: at least one must have a frequency above 0")

    @property
    def frequency_stock(self) -> FrequencyStock:
        return FrequencyStock(
            [(monster, monster.frequency) for monster in self.monsters],
            [(treasure, treasure.frequency) for treasure in self.treasures],
            self.items,
        )


@cache
def run_rules() -> RunRules:
    return load_table("run.toml", RunRules)


def run_rules_with(tables: Tables) -> RunRules:
    """The rules for a map that has these tables of its own."""
    return with_additions(run_rules(), RunAdditions, tables)

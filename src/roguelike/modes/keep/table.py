"""The tables of Dungeon Keep."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct, structs

from roguelike.components.battle import Boss
from roguelike.components.figures import Amount, Percent
from roguelike.content.entries import Line, named, require_distinct, unknown
from roguelike.content.events import EFFECTS, EventEntry, OwnEvents, require_playable
from roguelike.content.fighters import FighterEntry, require_monsters, require_stats
from roguelike.content.items import (
    MOST_OWN_ITEMS,
    ItemEntry,
    ObstacleEntry,
    RiddleEntry,
    Riddles,
    TrapEntry,
    with_hotkeys,
)
from roguelike.content.rules import AvoidRules, KindStock, Packs, RestRules, StockChoices
from roguelike.content.tables import load_table, with_additions
from roguelike.grid.layout import Tables

STATS = ("attack", "defence", "agility", "health")
EVENT_EFFECTS = (*EFFECTS, "monsters")


class _KeepStats:
    __slots__ = ()
    health_stat, initiative_stat, defence_stat = "health", "agility", "defence"


class KeepHero(_KeepStats, FighterEntry, kw_only=True, frozen=True):
    pass


class KeepMonster(_KeepStats, FighterEntry, kw_only=True, frozen=True):
    boss: Boss | None = None


class KeepRest(Struct, frozen=True):
    heals: Amount
    first: Percent
    each_next: Annotated[int, Meta(ge=0, le=99)]
    beside_monsters: Percent
    ambushes: Packs


class KeepAdditions(Struct, frozen=True):
    """What a map may bring of its own."""

    monsters: Annotated[tuple[KeepMonster, ...], Meta(max_length=30)] = ()
    items: Annotated[tuple[ItemEntry, ...], Meta(max_length=MOST_OWN_ITEMS)] = ()
    traps: Annotated[tuple[TrapEntry, ...], Meta(max_length=20)] = ()
    obstacles: Annotated[tuple[ObstacleEntry, ...], Meta(max_length=20)] = ()
    riddles: Annotated[tuple[RiddleEntry, ...], Meta(max_length=50)] = ()
    events: OwnEvents = ()


class KeepRules(Struct, frozen=True):
    default_map: Line
    rest: KeepRest
    avoid: AvoidRules
    stock: StockChoices
    heroes: tuple[KeepHero, ...]
    monsters: tuple[KeepMonster, ...]
    items: tuple[ItemEntry, ...]
    traps: tuple[TrapEntry, ...]
    obstacles: tuple[ObstacleEntry, ...]
    riddles: tuple[RiddleEntry, ...] = ()
    events: tuple[EventEntry, ...] = ()

    def __post_init__(self) -> None:
        require_stats("heroes", self.heroes, STATS)
        require_monsters(self.monsters, STATS)
        require_playable(self.events, STATS, (*self.items, *self.monsters), EVENT_EFFECTS)
        require_distinct("items", self.items)
        require_distinct("traps", self.traps)
        require_distinct("obstacles", self.obstacles)
        if not any(monster.boss for monster in self.monsters):
            raise ValueError("monsters: one of them must have `boss = {}`")
        for room in ("map", "boss key", "small key"):
            if sum(item.found_in == room for item in self.items) != 1:
                raise ValueError(f'items: exactly one must have `found_in = "{room}"`')
        slots = [item.hotkey.slot for item in self.items if item.hotkey]
        if len(set(slots)) < len(slots):
            raise ValueError("items: two of them have the same `hotkey`. Leave it out of one")
        roaming = [monster.name for monster in self.monsters if not monster.boss]
        common = [item.name for item in self.items if not item.found_in]
        stock = self.stock
        _require_known("rest, ambushes", self.rest.ambushes, "roaming monster", roaming)
        _require_known("stock, packs", stock.packs, "roaming monster", roaming)
        _require_known("stock, drops", stock.drops, "common item", common)
        _require_known("stock, finds", stock.finds, "common item", common)
        _require_known("stock, vaults", stock.vaults, "common item", common)
        _require_known("stock, spare_prize", [stock.spare_prize], "common item", common)

    @property
    def kind_stock(self) -> KindStock:
        roaming = [monster for monster in self.monsters if not monster.boss]
        bosses = [monster for monster in self.monsters if monster.boss]
        hazards = self.traps, self.obstacles, self.riddles
        return KindStock(self.stock, roaming, bosses, self.items, *hazards)

    @property
    def rest_rules(self) -> RestRules:
        rest = self.rest
        ambushes = [[named(self.monsters, name) for name in pack] for pack in rest.ambushes]
        return RestRules(rest.heals, rest.each_next, rest.beside_monsters, ambushes)


def _require_known(
    place: str, groups: Iterable[Sequence[str]], what: str, known: list[str]
) -> None:
    for group in groups:
        for name in group:
            if name not in known:
                raise ValueError(f"{place}: {unknown(name, what, known)}")


@cache
def keep_rules() -> KeepRules:
    rules = load_table("keep.toml", KeepRules)
    return structs.replace(rules, riddles=load_table("riddles.toml", Riddles).riddles)


def keep_rules_with(tables: Tables) -> KeepRules:
    """The rules for a map that has these tables of its own."""
    if not tables:
        return keep_rules()
    rules = with_additions(keep_rules(), KeepAdditions, tables)
    return structs.replace(rules, items=with_hotkeys(rules.items, keep_rules().items))

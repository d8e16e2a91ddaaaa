"""The tables of Dungeon Keep."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from roguelike.components import items as effects
from roguelike.components.battle import Boss
from roguelike.components.figures import Amount, Percent
from roguelike.components.hazards import Obstacle, Trap
from roguelike.content.entries import Entry, Line, Name, require_distinct, unknown
from roguelike.content.fighters import FighterEntry, HeroEntry, require_stats
from roguelike.content.tables import load_table
from roguelike.grid.layout import MOST_MONSTERS

STATS = ("attack", "defence", "agility", "health")
Pack = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_MONSTERS)]
Packs = Annotated[tuple[Pack, ...], Meta(min_length=1)]
Bundles = Annotated[tuple[tuple[Name, ...], ...], Meta(min_length=1)]


class _KeepStats:
    __slots__ = ()
    health_stat, initiative_stat, defence_stat = "health", "agility", "defence"


class KeepHero(_KeepStats, HeroEntry, kw_only=True, frozen=True):
    pass


class KeepMonster(_KeepStats, FighterEntry, kw_only=True, frozen=True):
    boss: Boss | None = None


class ItemEntry(Entry, kw_only=True, frozen=True):
    found_in: Literal["map", "secret", "boss key", "small key"] | None = None
    """The only kind of room that may hold it."""
    proper_name: Line = ""
    """For sentences, with its article if it takes one: "Mjolnir", "the Elder Wand"."""
    healing: effects.Healing | None = None
    boost: effects.Boost | None = None
    weapon: effects.Weapon | None = None
    bypass: effects.Bypass | None = None
    chart: effects.Chart | None = None
    key: effects.Key | None = None
    needs_stat: effects.NeedsStat | None = None
    needs_talent: effects.NeedsTalent | None = None
    used_up: effects.UsedUp | None = None
    unique: effects.Unique | None = None

    @property
    def own_name(self) -> str:
        return self.proper_name or self.name


class TrapEntry(Entry, kw_only=True, frozen=True):
    trap: Trap


class ObstacleEntry(Entry, kw_only=True, frozen=True):
    obstacle: Obstacle


class RiddleEntry(Struct, frozen=True):
    question: Line
    answer: Line
    wrong: tuple[Line, Line, Line]

    def __post_init__(self) -> None:
        if len({self.answer, *self.wrong}) < 4:
            raise ValueError("its four answers must all differ")


class Riddles(Struct, frozen=True):
    riddles: Annotated[tuple[RiddleEntry, ...], Meta(min_length=1)]


class RestTerms(Struct, frozen=True):
    heals: Amount
    first: Percent
    each_next: Annotated[int, Meta(ge=0, le=99)]
    beside_monsters: Percent
    ambushes: Packs


class AvoidTerms(Struct, frozen=True):
    penalty: Annotated[int, Meta(ge=1, le=100)]


class Stock(Struct, frozen=True):
    packs: Packs
    drops: Bundles
    finds: Bundles
    vaults: Bundles
    spare_prize: tuple[Name, ...]


class KeepRules(Struct, frozen=True):
    default_map: Line
    rest: RestTerms
    avoid: AvoidTerms
    stock: Stock
    heroes: tuple[KeepHero, ...]
    monsters: tuple[KeepMonster, ...]
    items: tuple[ItemEntry, ...]
    traps: tuple[TrapEntry, ...]
    obstacles: tuple[ObstacleEntry, ...]
    riddles: tuple[RiddleEntry, ...] = ()

    def __post_init__(self) -> None:
        require_stats("heroes", self.heroes, STATS)
        require_stats("monsters", self.monsters, STATS)
        require_distinct("items", self.items)
        require_distinct("traps", self.traps)
        require_distinct("obstacles", self.obstacles)
        if not any(monster.boss for monster in self.monsters):
            raise ValueError("monsters: one of them must have `boss = {}`")
        for room in ("map", "boss key", "small key"):
            if sum(item.found_in == room for item in self.items) != 1:
                raise ValueError(f'items: exactly one must have `found_in = "{room}"`')
        roaming = [monster.name for monster in self.monsters if not monster.boss]
        common = [item.name for item in self.items if not item.found_in]
        stock = self.stock
        _require_known("rest, ambushes", self.rest.ambushes, "roaming monster", roaming)
        _require_known("stock, packs", stock.packs, "roaming monster", roaming)
        _require_known("stock, drops", stock.drops, "common item", common)
        _require_known("stock, finds", stock.finds, "common item", common)
        _require_known("stock, vaults", stock.vaults, "common item", common)
        _require_known("stock, spare_prize", [stock.spare_prize], "common item", common)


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

"""What players carry, how it is shown, and what keeps an item from being used."""

from functools import lru_cache
from typing import Any, TypeVar

import esper
from msgspec import Struct

from roguelike.components.battle import Talent
from roguelike.components.figures import MOST_DICE, Health, Identity, Stats
from roguelike.components.hazards import Obstacle
from roguelike.components.items import (
    Boost,
    Bypass,
    Carried,
    Chart,
    Effect,
    Healing,
    Hotkey,
    InUse,
    Key,
    NeedsStat,
    NeedsTalent,
    Treasure,
    UsedUp,
    Weapon,
    is_usable,
)
from roguelike.dice.forecast import Stock
from roguelike.ecs.world import each, entities_with, exists, family_of, get, has, maybe
from roguelike.grid.layout import LOCKS, Kind
from roguelike.view import Thing

C = TypeVar("C")

Item = tuple[object, ...]
"""An item's components. While it is carried they are all frozen, and so can key a cache."""


class _Bearer(Struct, frozen=True):
    """All that decides whether the hero can use an item just now."""

    stats: tuple[tuple[str, int], ...]
    talent: Talent | None
    is_hurt: bool
    faces_obstacle: bool


def things_carried(hero: int) -> dict[int, Thing]:
    """What a dungeon's hero carries, by entity, each with a note if it cannot be used now."""
    bearer = _bearer(hero)
    return {
        item: _carried(esper.components_for_entity(item), bearer) for item in entities_with(Carried)
    }


def thing_of(entity: int, note: str = "") -> Thing:
    """An item, a treasure or a fixture, as a view shows it."""
    return _thing(esper.components_for_entity(entity), note)


def healing_carried(hero: int) -> Stock | None:
    """The drinks that a forecast may count on, or `None` if one of them does more than heal."""
    counts: dict[int, int] = {}
    for item, (held, healing) in each(Carried, Healing):
        if not _why_unfit(esper.components_for_entity(item), _bearer(hero)):
            if len(family_of(item, Effect)) > 1:
                return None
            uses = held.count if has(item, UsedUp) else 1
            counts[healing.amount] = counts.get(healing.amount, 0) + uses
    return tuple(sorted(counts.items()))


def treasure_carried() -> int:
    return sum(stack.count * treasure.points for _, (stack, treasure) in each(Carried, Treasure))


def has_chart() -> bool:
    return bool(each(Carried, Chart))


def use_up(item: int) -> None:
    stack = get(item, Carried)
    if stack.count > 1:
        esper.add_component(item, Carried(stack.count - 1, stack.seat))
    else:
        esper.delete_entity(item, immediate=True)


def carried_by(player: int) -> list[int]:
    """The items in a player's hands, oldest first."""
    seat = get(player, Identity).slot
    return [item for item, held in each(Carried) if held.seat == seat]


def damage_of(attacker: int) -> int:
    weapon = maybe(attacker, Weapon)
    return weapon.damage if weapon else 1


def _bearer(hero: int) -> _Bearer:
    stats, health = tuple(get(hero, Stats).values.items()), get(hero, Health)
    return _Bearer(stats, maybe(hero, Talent), health.now < health.full, exists(Obstacle))


@lru_cache(maxsize=4096)
def _carried(item: Item, bearer: _Bearer) -> Thing:
    return _thing(item, _why_unfit(item, bearer) or _why_useless(item, bearer))


def _thing(item: Item, note: str) -> Thing:
    parts: dict[type, Any] = {type(component): component for component in item}
    identity, treasure, key = parts[Identity], parts.get(Treasure), parts.get(Key)
    return Thing(
        identity.kind,
        identity.picture,
        f"Worth {treasure.points} treasure." if treasure else identity.about,
        parts[Carried].count if Carried in parts else 1,
        note,
        usable=is_usable(item) and not note,
        heals=parts[Healing].amount if Healing in parts else 0,
        bypasses=Bypass in parts,
        opens=LOCKS[Kind[key.opens.upper()]] if key else "",
        hotkey=parts[Hotkey].slot if Hotkey in parts else 0,
    )


@lru_cache(maxsize=4096)
def _why_unfit(item: Item, bearer: _Bearer) -> str:
    """What keeps the hero from using an item even where it would help, if anything."""
    if _part(item, InUse):
        return "in use"
    if (talent := _part(item, NeedsTalent)) and bearer.talent != Talent(talent.name):
        return f"only for {talent.holder}"
    if (need := _part(item, NeedsStat)) and dict(bearer.stats)[need.stat] < need.least:
        return f"needs {need.stat} {need.least}"
    return ""


def _why_useless(item: Item, bearer: _Bearer) -> str:
    """Why an item would do nothing just now, or "" if it would do something."""
    if (boost := _part(item, Boost)) and dict(bearer.stats)[boost.stat] >= MOST_DICE:
        return f"{boost.stat} is at its limit"
    if _part(item, Healing) and not bearer.is_hurt:
        return "you are unhurt"
    if _part(item, Bypass) and not bearer.faces_obstacle:
        return "no obstacle here"
    return ""


def _part(item: Item, kind: type[C]) -> C | None:
    return next((component for component in item if isinstance(component, kind)), None)

"""What the hero carries."""

from collections.abc import Iterable
from functools import lru_cache

import esper
from msgspec import Struct

from roguelike.components.abilities import Talent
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
)
from roguelike.dice.forecast import Stock
from roguelike.grid.layout import LOCKS, Kind
from roguelike.queries.keeping import kept_while, once_a_choice
from roguelike.queries.tools import use_of
from roguelike.view import Thing
from roguelike.world import (
    each,
    entities_with,
    exists,
    family_of,
    get,
    has,
    maybe,
)


class Pack(Struct, frozen=True):
    """What the hero carries, and what it is good for just now."""

    things: tuple[Thing, ...]
    usable: tuple[int, ...]
    treasure: int
    healing: Stock | None
    """`None` if something that heals does more than that."""


def _state_of_pack(hero: int) -> object:
    health, stats = get(hero, Health), get(hero, Stats).values.copy()
    return each(Carried), entities_with(InUse), stats, health.now == health.full, exists(Obstacle)


@once_a_choice
@kept_while(_state_of_pack)
def pack_of(hero: int) -> Pack:
    things, usable = [], []
    for item, held in each(Carried):
        things.append(shown := thing(item, held.count, why_unusable(item, hero)))
        if not shown.note and family_of(item, Effect):
            usable.append(item)
    return Pack(tuple(things), tuple(usable), treasure_carried(), _healing(hero))


def inventory(hero: int) -> list[Thing]:
    return list(pack_of(hero).things)


def names_of(things: Iterable[Thing]) -> list[str]:
    """Repeated for several."""
    return [name for stack in things for name in [stack.name] * stack.count]


def _healing(hero: int) -> Stock | None:
    counts: dict[int, int] = {}
    for item, (held, healing) in each(Carried, Healing):
        if not why_unfit(item, hero):
            if len(family_of(item, Effect)) > 1:
                return None
            uses = held.count if has(item, UsedUp) else 1
            counts[healing.amount] = counts.get(healing.amount, 0) + uses
    return tuple(sorted(counts.items()))


def thing(entity: int, count: int = 1, note: str = "") -> Thing:
    """Only its count and its note ever change, so an entity keeps how it last looked."""
    last = maybe(entity, Thing)
    if last is None or last.count != count or last.note != note:
        esper.add_component(entity, last := _new_thing(entity, count, note))
    return last


def _new_thing(entity: int, count: int, note: str) -> Thing:
    identity, treasure = get(entity, Identity), maybe(entity, Treasure)
    about = f"Worth {treasure.points} treasure." if treasure else identity.about
    healing, key = maybe(entity, Healing), maybe(entity, Key)
    return _thing(
        identity.kind,
        identity.picture,
        about,
        count,
        note,
        heals=healing.amount if healing else 0,
        bypasses=has(entity, Bypass),
        opens=LOCKS[Kind[key.opens.upper()]] if key else "",
        use=use_of(entity),
        hotkey=hotkey.slot if (hotkey := maybe(entity, Hotkey)) else 0,
    )


_thing = lru_cache(maxsize=1024)(Thing)


def treasure_carried() -> int:
    total = 0
    for _, (stack, treasure) in each(Carried, Treasure):
        total += stack.count * treasure.points
    return total


def has_chart() -> bool:
    return bool(each(Carried, Chart))


def why_unfit(item: int, hero: int) -> str:
    """What keeps the hero from using an item even where it would help, if anything."""
    if has(item, InUse):
        return "in use"
    stats = get(hero, Stats).values
    if (talent := maybe(item, NeedsTalent)) and maybe(hero, Talent) != Talent(talent.name):
        return f"only for {talent.holder}"
    if (need := maybe(item, NeedsStat)) and stats[need.stat] < need.least:
        return f"needs {need.stat} {need.least}"
    return ""


def why_unusable(item: int, hero: int) -> str:
    """What keeps the hero from using an item now, if anything."""
    if unfit := why_unfit(item, hero):
        return unfit
    if (boost := maybe(item, Boost)) and get(hero, Stats).values[boost.stat] >= MOST_DICE:
        return f"{boost.stat} is at its limit"
    if has(item, Healing) and (health := get(hero, Health)).now == health.full:
        return "you are unhurt"
    if has(item, Bypass) and not exists(Obstacle):
        return "no obstacle here"
    return ""

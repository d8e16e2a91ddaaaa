"""What the hero carries."""

import esper

from roguelike.components.abilities import Talent
from roguelike.components.figures import MOST_DICE, Health, Identity, Stats
from roguelike.components.hazards import Obstacle
from roguelike.components.items import (
    Boost,
    Bypass,
    Carried,
    Chart,
    Healing,
    Hotkey,
    InUse,
    Key,
    NeedsStat,
    NeedsTalent,
    Treasure,
)
from roguelike.grid.layout import LOCKS, Kind
from roguelike.queries.tools import use_of
from roguelike.view import Thing
from roguelike.world import each, get, has, maybe


def inventory(hero: int) -> list[Thing]:
    return [thing(item, held.count, why_unusable(item, hero)) for item, held in each(Carried)]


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
    return Thing(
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


def treasure_carried() -> int:
    return sum(stack.count * treasure.points for _, (treasure, stack) in each(Treasure, Carried))


def has_chart() -> bool:
    return bool(each(Chart, Carried))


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
    if has(item, Bypass) and not each(Obstacle):
        return "no obstacle here"
    return ""

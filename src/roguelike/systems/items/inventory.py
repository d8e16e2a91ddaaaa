"""What players carry, how it is shown, and what keeps an item from being used."""

import esper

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
)
from roguelike.dice.forecast import Stock
from roguelike.ecs.world import each, exists, family_of, get, has, maybe
from roguelike.grid.layout import LOCKS, Kind
from roguelike.view import Thing


def things_carried(hero: int) -> list[Thing]:
    """What a dungeon's hero carries, each with a note on why it cannot be used now."""
    return [thing_of(item, held.count, why_unusable(item, hero)) for item, held in each(Carried)]


def healing_carried(hero: int) -> Stock | None:
    """The drinks that a forecast may count on, or `None` if one of them does more than heal."""
    counts: dict[int, int] = {}
    for item, (held, healing) in each(Carried, Healing):
        if not _unmet_requirement(item, hero):
            if len(family_of(item, Effect)) > 1:
                return None
            uses = held.count if has(item, UsedUp) else 1
            counts[healing.amount] = counts.get(healing.amount, 0) + uses
    return tuple(sorted(counts.items()))


def thing_of(entity: int, count: int = 1, note: str = "") -> Thing:
    """An item, a treasure or a fixture, as a view shows it."""
    identity, treasure = get(entity, Identity), maybe(entity, Treasure)
    healing, key, hotkey = maybe(entity, Healing), maybe(entity, Key), maybe(entity, Hotkey)
    return Thing(
        identity.kind,
        identity.picture,
        f"Worth {treasure.points} treasure." if treasure else identity.about,
        count,
        note,
        heals=healing.amount if healing else 0,
        bypasses=has(entity, Bypass),
        opens=LOCKS[Kind[key.opens.upper()]] if key else "",
        hotkey=hotkey.slot if hotkey else 0,
        worth=treasure.points if treasure else 0,
    )


def treasure_carried() -> int:
    return sum(stack.count * treasure.points for _, (stack, treasure) in each(Carried, Treasure))


def has_chart() -> bool:
    return bool(each(Carried, Chart))


def _unmet_requirement(item: int, hero: int) -> str:
    """What keeps the hero from using an item even where it would help, if anything."""
    if has(item, InUse):
        return "in use"
    return unmet_need(hero, maybe(item, NeedsTalent)) or unmet_need(hero, maybe(item, NeedsStat))


def unmet_need(hero: int, need: NeedsTalent | NeedsStat | None) -> str:
    """What an item asks for that the hero lacks, if anything."""
    match need:
        case NeedsTalent() if maybe(hero, Talent) != Talent(need.name):
            return f"only for {need.holder}"
        case NeedsStat() if get(hero, Stats).values[need.stat] < need.least:
            return f"needs {need.stat} {need.least}"
    return ""


def why_unusable(item: int, hero: int) -> str:
    """What keeps the hero from using an item now, if anything."""
    if unfit := _unmet_requirement(item, hero):
        return unfit
    if (boost := maybe(item, Boost)) and get(hero, Stats).values[boost.stat] >= MOST_DICE:
        return f"{boost.stat} is at its limit"
    if has(item, Healing) and (health := get(hero, Health)).now == health.full:
        return "you are unhurt"
    if has(item, Bypass) and not exists(Obstacle):
        return "no obstacle here"
    return ""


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

"""Having, gaining and losing an item by its name, and the rooms that need one.

A hidden item is in nobody's hands. The game's `Facts` list it, so no view of a pack can show it.
"""

import esper

from roguelike.components.figures import Identity, Stats
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Haunt
from roguelike.components.items import Boost, Carried, Facts, InUse, Weapon
from roguelike.content.rules import EventStock
from roguelike.ecs.messages import definite
from roguelike.ecs.world import GAME, add_to_game, each, get, has, maybe, the
from roguelike.grid.directions import Cell
from roguelike.systems.items.inventory import carried_by, use_up


def holds(player: int, name: str) -> bool:
    """Whether the player carries this item, or it is a fact that has been found."""
    return name in _facts() or carried_item(player, name) is not None


def carried_item(player: int, name: str) -> int | None:
    return next((item for item in carried_by(player) if get(item, Identity).kind == name), None)


def set_fact(name: str, is_true: bool) -> None:
    others = [fact for fact in _facts() if fact != name]
    add_to_game(Facts(tuple(sorted([*others, name] if is_true else others))))


def _facts() -> tuple[str, ...]:
    return (maybe(GAME, Facts) or Facts()).names


def hand_over(player: int, item: int) -> None:
    """Takes one of a stack from a player. With the last goes what wearing or wielding it gave."""
    was_in_use = has(item, InUse) and get(item, Carried).count == 1
    boost, weapon = maybe(item, Boost), maybe(item, Weapon)
    use_up(item)
    if was_in_use and boost:
        stats = get(player, Stats).values
        stats[boost.stat] = max(stats[boost.stat] - boost.amount, 1)
    if was_in_use and weapon and weapon == maybe(player, Weapon):
        others = [other.damage for _, (other, _) in each(Weapon, InUse)]
        esper.add_component(player, Weapon(max(others, default=1)))


def item_in_words(name: str) -> str:
    """How a sentence names an item: "the rope", "Mjolnir", or for a fact "low tide"."""
    stock = the(EventStock)
    own_name = stock.things[name].own_name if name in stock.things else name
    return own_name if stock.is_hidden(name) else definite(own_name, name)


def why_barred(walker: int, cell: Cell) -> str:
    """What a room's door tells someone who lacks the item that it needs, or "" if they may enter.

    A haunt opens every door, so that no hatch is out of reach and nobody can hide for ever.
    """
    detail = the(ExploredMap).layout.detail(cell)
    if not detail.needs or has(GAME, Haunt) or holds(walker, detail.needs):
        return ""
    return detail.barred or f"Barred: it needs {item_in_words(detail.needs)}."

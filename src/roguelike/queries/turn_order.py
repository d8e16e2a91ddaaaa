"""Who is in the battle, and in what order."""

from roguelike.components.battle import TurnOrder
from roguelike.world import entities_with, get


def turn_order() -> list[int]:
    """The fighters from first to last. Outside a battle there are none."""
    fighters = entities_with(TurnOrder)
    fighters.sort(key=_place)
    return fighters


def following(fighter: int) -> list[int]:
    """The fighters in the order of their next turns after this one's, so this one is last."""
    order = turn_order()
    after = order.index(fighter) + 1
    return order[after:] + order[:after]


def _place(fighter: int) -> int:
    return get(fighter, TurnOrder).place

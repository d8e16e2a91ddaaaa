"""Who is in the battle, and in what order."""

from roguelike.components.battle import TurnOrder
from roguelike.world import each


def turn_order() -> list[int]:
    """The fighters from first to last. Outside a battle there are none."""
    return [fighter for _, fighter in sorted([(order.place, f) for f, order in each(TurnOrder)])]


def following(fighter: int) -> list[int]:
    """The fighters in the order of their next turns after this one's, so this one is last."""
    order = turn_order()
    after = order.index(fighter) + 1
    return order[after:] + order[:after]

"""Which way a bot takes through an event."""

from math import log

from roguelike.dice.rolls import Dice
from roguelike.view import Approach, Stakes, Table, View

_WEIGHTS = {"speed": 4.0, "stamina": 5.0, "strength": 2.5, "sanity": 2.5}
"""What it is worth to multiply a stat by e. So the lower a stat is, the more a point matters."""
_TOOL, _DEATH = 1.0, -20.0


def best_way(view: View, table: Table) -> str:
    ways = table.card.ways if table.card else ()
    return max(ways, key=lambda way: _expected(way, view.stats)).action


def any_way(view: View, table: Table) -> str:
    """By a coin of the bot's own, which falls alike whenever this event is met in this game."""
    ways = table.card.ways if table.card else ()
    return Dice(view.seed, f"bot at event {table.events}").pick(ways).action


def _expected(way: Approach, stats: dict[str, int]) -> float:
    if way.failed is None or way.chance is None:
        return _worth(way.passed, stats)
    return way.chance * _worth(way.passed, stats) + (1 - way.chance) * _worth(way.failed, stats)


def _worth(stakes: Stakes, stats: dict[str, int]) -> float:
    if stakes.fatal:
        return _DEATH
    changes = (_WEIGHTS[stat] * log(1 + by / stats[stat]) for stat, by in stakes.stats.items())
    return sum(changes) + _TOOL * bool(stakes.item and stakes.item.use)

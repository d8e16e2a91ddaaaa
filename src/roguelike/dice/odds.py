"""Exact chances for pools of six-sided dice."""

import math
from functools import cache
from itertools import accumulate

_NEARLY_CERTAIN = math.nextafter(1.0, 0.0)
_NEARLY_IMPOSSIBLE = math.nextafter(0.0, 1.0)


def uncertain(chance: float) -> float:
    """A chance that is known to lie between 0 and 1, kept from being rounded to either."""
    return min(max(chance, _NEARLY_IMPOSSIBLE), _NEARLY_CERTAIN)


@cache
def chance_to_beat(dice: int, against: int) -> float:
    """The chance that `dice` dice total more than `against` dice. A tie does not count."""
    ways_below = list(accumulate(_ways(against), initial=0))
    last = len(ways_below) - 1
    wins = sum(ways * ways_below[min(total, last)] for total, ways in enumerate(_ways(dice)))
    outcomes: int = 6 ** (dice + against)
    return uncertain(wins / outcomes) if 0 < wins < outcomes else wins / outcomes


@cache
def _ways(dice: int) -> tuple[int, ...]:
    """In how many ways the dice give each total, from 0 up."""
    if dice == 0:
        return (1,)
    # Python's whole numbers, as 30 dice fall in more ways than numpy's can count.
    fewer = _ways(dice - 1)
    return tuple(sum(fewer[max(total - 6, 0) : total]) for total in range(6 * dice + 1))

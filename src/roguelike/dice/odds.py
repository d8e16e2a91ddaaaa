"""Exact chances for pools of six-sided dice, and the damage that an attack with them may do."""

import math
from functools import cache, lru_cache
from itertools import accumulate, compress, product

import numpy as np
from msgspec import Struct

_NEARLY_CERTAIN = math.nextafter(1.0, 0.0)
_NEARLY_IMPOSSIBLE = math.nextafter(0.0, 1.0)

Harm = tuple[float, ...]
"""The chance of each amount of damage, from 0 up."""


@cache
def chance_to_beat(dice: int, against: int) -> float:
    """The chance that `dice` dice total more than `against` dice. A tie does not count."""
    ways_below = list(accumulate(_ways(against), initial=0))
    last = len(ways_below) - 1
    wins = sum(ways * ways_below[min(total, last)] for total, ways in enumerate(_ways(dice)))
    outcomes: int = 6 ** (dice + against)
    return uncertain(wins / outcomes) if 0 < wins < outcomes else wins / outcomes


@lru_cache(maxsize=1024)
def chance_to_lead(dice: int, others: tuple[int, ...]) -> float:
    """The chance that `dice` dice total more than each other pool. Those who tie roll again."""
    if not others:
        return 1.0
    totals = 6 * max(dice, *others) + 1
    own, *rivals = (
        np.pad(np.array(_ways(each), float), (0, totals - 6 * each - 1)) / 6.0**each
        for each in (dice, *others)
    )
    lead, again = 0.0, 0.0
    for ties in product((False, True), repeat=len(others)):
        # Each of the others has either the same total, or a lower one.
        each = [
            same if tie else same.cumsum() - same for same, tie in zip(rivals, ties, strict=True)
        ]
        chance = float((own * np.prod(each, axis=0)).sum())
        if all(ties):
            again = chance
        else:
            lead += chance * chance_to_lead(dice, tuple(compress(others, ties)))
    return min(1.0, lead / (1 - again))


def uncertain(chance: float) -> float:
    """Keeps a chance that is neither 0 nor 1 from being rounded to either."""
    return min(max(chance, _NEARLY_IMPOSSIBLE), _NEARLY_CERTAIN)


@cache
def _ways(dice: int) -> tuple[int, ...]:
    """The number of ways in which that many dice give each total, from 0 up."""
    if dice == 0:
        return (1,)
    # This uses Python's integers, because the counts for 30 dice overflow numpy's.
    fewer = _ways(dice - 1)
    return tuple(sum(fewer[max(total - 6, 0) : total]) for total in range(6 * dice + 1))


class AttackTerms(Struct, frozen=True):
    """The numbers that decide one attack. It hits if `dice` dice total more than `against`."""

    dice: int
    against: int
    damage: int = 1
    critical: int | None = None
    """The percentage of hits that do `critical_damage`, if that is rolled for."""
    blocked: bool = False
    """Whether the next attack on this defender, and only that one, is cancelled."""

    @property
    def chance(self) -> float:
        return chance_to_beat(self.dice, self.against)

    @property
    def critical_damage(self) -> int:
        return 2 * self.damage


@lru_cache(maxsize=1024)
def harm_of(terms: AttackTerms) -> Harm:
    """The chance of each amount of damage from an attack that is not blocked."""
    hit, critical = terms.chance, (terms.critical or 0) / 100
    harm = [0.0] * (1 + (terms.critical_damage if critical else terms.damage))
    harm[0] += 1 - hit
    harm[terms.damage] += hit * (1 - critical)
    harm[-1] += hit * critical
    return tuple(harm)

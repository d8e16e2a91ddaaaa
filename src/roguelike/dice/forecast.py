"""The exact chance to win a whole fight, and what it will cost.

The solver knows no rule of battle: an attack is only the chance of each amount of damage. It
solves for the chance of *losing*, because a tiny risk keeps its precision where 1 - risk would not.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, product
from math import ceil, gcd, prod
from typing import NamedTuple

import numpy as np

from roguelike.dice.fight_chain import FightChain, Row, Solution, Values, together
from roguelike.dice.odds import Harm, uncertain

Stock = tuple[tuple[int, int], ...]
"""The healing that is carried: each amount, and how many times it can be had."""

MOST_STOCKS = 256
"""Each combination of what may be left takes a solution of its own. This is 255 drinks."""
MOST_VALUES = 3_000_000
"""In all those solutions together. Only a map's own monsters can make so many."""


class Hero(NamedTuple):
    health: int
    full_health: int
    shielded: bool
    """Whether the next attack on the hero is cancelled."""


class Foe(NamedTuple):
    takes: Harm
    """What one of the hero's attacks does to it."""
    deals: Harm
    """What one of its attacks does to the hero."""
    full_health: int
    health: int


class Forecast(NamedTuple):
    chance: float
    targets: tuple[int, ...]
    """The indexes of the foes, the best to attack first."""


class Fight(NamedTuple):
    """A fight on the hero's turn. The foes are in the order in which they then attack."""

    hero: Hero
    foes: tuple[Foe, ...]
    stock: Stock | None = ()
    """`None` if something that heals does more than the solver knows."""


@lru_cache(maxsize=8192)
def forecast(hero: Hero, foes: tuple[Foe, ...]) -> Forecast:
    """The chance to win by attacking to the end, best target first."""
    if _is_hopeless(foes):
        hits = [sum(foe.takes[1:]) for foe in foes]
        return Forecast(0.0, tuple(sorted(range(len(foes)), key=lambda i: -hits[i])))
    first = _FirstRound(hero, foes)
    risks = first.attacks(_risks(first.rows, hero.full_health, ()))
    # Rounded, so that the last bit of a sum never decides the order of the actions.
    targets = sorted(risks, key=lambda i: (float(f"{risks[i]:.10g}"), first.foes[i].health, i))
    return Forecast(_chance(risks[targets[0]]), tuple(targets))


@lru_cache(maxsize=256)
def chance_with_healing(fight: Fight) -> float | None:
    """The chance to win with the best use of the stock. Healing takes the hero's turn."""
    hero, foes, stock = fight
    if stock is None or (stocks := prod(count + 1 for _, count in stock)) > MOST_STOCKS:
        return None
    if not stock or _is_hopeless(foes):
        return forecast(hero, foes).chance
    first, amounts = _FirstRound(hero, foes), [amount for amount, _ in stock]
    healths = [sum(row.healths) for row in first.rows]
    levels, states = hero.full_health + sum(healths) + 1, prod(each + 1 for each in healths)
    if stocks * levels * states > MOST_VALUES:
        return None
    # From the least upward, so that each solution finds those that it builds on in the cache.
    for counts in product(*(range(count + 1) for _, count in stock)):
        solution = _risks(first.rows, hero.full_health, _held(zip(amounts, counts, strict=True)))
    risks = list(first.attacks(solution).values())
    for amount, less in _uses(stock) if hero.health < hero.full_health else ():
        healed = min(hero.health + amount, hero.full_health)
        risks.append(first.worth(_risks(first.rows, hero.full_health, less), healed))
    return _chance(min(risks))


@lru_cache(maxsize=256)
def expected_cost(hero: Hero, foes: tuple[Foe, ...]) -> float:
    """The health that attacking to the end costs on average. A defeat costs all of it."""
    if _is_hopeless(foes):
        return float(hero.health)
    first = _FirstRound(hero, foes)
    left = first.attacks(_health_left(first.rows, hero.full_health))
    return max(0.0, hero.health - left[forecast(hero, foes).targets[0]])


class _FirstRound:
    """The round that begins now, which the shield sets apart from those in the chain."""

    def __init__(self, hero: Hero, foes: tuple[Foe, ...]) -> None:
        self._hero = hero
        self.foes = foes = tuple(map(_in_blows, foes))
        weakest_last = sorted(range(len(foes)), key=lambda i: (foes[i][:3], -foes[i].health, -i))
        self._kinds = [list(kind) for _, kind in groupby(weakest_last, key=lambda i: foes[i][:3])]
        # Counting the weakest as unhurt lets one solution serve the whole fight.
        self.rows = tuple(
            Row(*foes[last][:2], (*(foes[i].health for i in others), foes[last].full_health))
            for *others, last in self._kinds
        )

    def attacks(self, solution: Solution) -> dict[int, float]:
        """What it is worth to attack each foe."""
        worths: dict[int, float] = {}
        for kind in self._kinds:
            worth = sum(
                chance * self.worth(solution, self._hero.health, kind[-1], damage)
                for damage, chance in enumerate(self.foes[kind[-1]].takes)
                if chance
            )
            worths |= dict.fromkeys(kind, worth)
        return worths

    def worth(self, solution: Solution, health: int, target: int = 0, damage: int = 0) -> float:
        """What it is worth to end this turn with that health, having done that damage."""
        left = [foe.health for foe in self.foes]
        left[target] = max(left[target] - damage, 0)
        living = [foe.deals for foe, still in zip(self.foes, left, strict=True) if still]
        state = 0
        for kind, row in zip(self._kinds, self.rows, strict=True):
            state = state * (sum(row.healths) + 1) + sum(map(left.__getitem__, kind))
        harm, depth, value = (
            together(tuple(living[self._hero.shielded :])),
            sum(left),
            solution.on_turn.item,
        )
        return sum(
            [
                chance * value(depth + max(health - wound, 0), state)
                for wound, chance in enumerate(harm)
            ]
        )


@lru_cache(maxsize=1024)
def _in_blows(foe: Foe) -> Foe:
    """The same foe in fewer states: if every hit does 2 or 4, health 5 is as good as 3 blows."""
    blow = gcd(*(damage for damage, chance in enumerate(foe.takes) if chance))
    return Foe(foe.takes[::blow], foe.deals, ceil(foe.full_health / blow), ceil(foe.health / blow))


def _is_hopeless(foes: tuple[Foe, ...]) -> bool:
    return not all(any(foe.takes[1:]) for foe in foes)


def _chance(risk: float) -> float:
    return uncertain(1 - risk) if risk else 1.0


def _held(stock: Iterable[tuple[int, int]]) -> Stock:
    return tuple((amount, count) for amount, count in stock if count)


def _uses(stock: Stock) -> Iterator[tuple[int, Stock]]:
    """Each amount that can be healed, with the stock that it leaves."""
    for at, (amount, count) in enumerate(stock):
        yield amount, _held((*stock[:at], (amount, count - 1), *stock[at + 1 :]))


@lru_cache(maxsize=2 * MOST_STOCKS)
def _risks(rows: tuple[Row, ...], full_health: int, stock: Stock) -> Solution:
    """The chance of losing, with the best choice on every turn."""
    chain = FightChain(rows, full_health)
    if not stock:
        return chain.solve(1, lambda _: 0, lambda _, attacks: attacks.min(axis=0))
    health = np.arange(chain.levels)[:, None] - chain.depth
    healing = np.full(health.shape, np.inf)
    for amount, less in _uses(stock):
        level = np.clip(health + amount, 0, full_health) + chain.depth
        after = np.take_along_axis(_risks(rows, full_health, less).after_turn, level, axis=0)
        np.minimum(healing, after, out=healing, where=health < full_health)
    return chain.solve(1, lambda _: 0, lambda at, each: np.minimum(each.min(axis=0), healing[at]))


@lru_cache(maxsize=64)
def _health_left(rows: tuple[Row, ...], full_health: int) -> Solution:
    """The hero's health at the end, always attacking the target that is safest."""
    chain, targets = FightChain(rows, full_health), {}

    def safest(level: int, attacks: Values) -> Values:
        targets[level] = attacks.argmin(axis=0, keepdims=True)
        return the_same(level, attacks)

    def the_same(level: int, attacks: Values) -> Values:
        return np.take_along_axis(attacks, targets[level], axis=0).reshape(-1)

    chain.solve(1, lambda _: 0, safest)
    return chain.solve(0, float, the_same)

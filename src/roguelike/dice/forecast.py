"""The exact chance to win a whole fight, and the health that it will cost.

A fight is a Markov chain. Between two turns of the hero every living monster attacks once, so a
state is the health of the hero and of each monster. The solver knows no rule of battle: an attack
is only a `Harm`, the chance of each amount of damage.

- Among monsters of one kind the weakest is attacked first, so their total health is enough to
  describe them. Each kind is one `_Row` of states.
- A state's *level* is the health of everyone together. Every hit lowers it, so each level is solved
  from those below, all its states at once with numpy.
- A round in which nobody is hit changes nothing, so it is divided out of the chances.
- Healing raises the level, but uses up an item. So each stock of items has its own solution, which
  builds on the solutions for smaller stocks.

It solves for the chance of *losing*, because a tiny risk keeps its precision where 1 - risk would
not. Solutions are cached, and one serves every turn of a fight.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby, product, zip_longest
from math import ceil, gcd, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roguelike.dice.odds import Harm, uncertain

Stock = tuple[tuple[int, int], ...]
"""The healing that is carried: each amount, and how many times it can be had."""

MOST_STOCKS = 256
"""The most combinations of healing items left to solve for. It allows 255 drinks."""
MOST_VALUES = 3_000_000
"""The most values in all those solutions. Only a map's own monsters can exceed it."""

_Values = NDArray[np.float64]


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
    """`None` if a healing item has another effect too, which the solver cannot model."""


def is_solvable(full_health: int, foes: Iterable[Foe]) -> bool:
    """Whether a fight is small enough. Any in a map is, but a stranger's snapshot may hold more."""
    healths: Counter[tuple[Harm, Harm, int]] = Counter()
    for foe in foes:
        healths[foe.takes, foe.deals, foe.full_health] += foe.full_health
    levels = full_health + healths.total() + 1
    return levels * prod(health + 1 for health in healths.values()) <= MOST_VALUES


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
    """The chance to win with the best use of the stock. Healing takes the hero's turn.

    Returns `None` if the fight is too large to solve, or its stock is `None`.
    """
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


def chance_before_duel(duel: Fight, lead: float, healing: bool) -> float | None:
    """The chance to win against one foe, before initiative is rolled.

    With the chance `lead` the hero is first, and the fight stands as `duel`. Otherwise the foe
    attacks once before that. Returns `None` where `chance_with_healing` does.
    """
    hero, (foe,), stock = duel
    starts = [(lead, hero)]
    if hero.shielded:
        starts.append((1 - lead, hero._replace(shielded=False)))
    else:
        for damage, chance in enumerate(foe.deals):
            starts.append(((1 - lead) * chance, hero._replace(health=hero.health - damage)))
    win = loss = 0.0
    for weight, start in starts:
        fight = Fight(start, (foe,), stock if healing else ())
        wins = chance_with_healing(fight) if start.health > 0 else 0.0
        if wins is None:
            return None
        win, loss = win + weight * wins, loss + weight * (1 - wins)
    return uncertain(win) if win and loss else float(not loss)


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


# The solver


class _Row(NamedTuple):
    """The monsters of one kind. Its state is the health that they have in all."""

    takes: Harm
    deals: Harm
    healths: tuple[int, ...]
    """Each one's health, the last to be attacked first."""


class _Solution(NamedTuple):
    """What each state is worth, indexed by level and then by the flattened states of the rows."""

    on_turn: _Values
    """The worth when it is the hero's turn."""
    after_turn: _Values
    """The worth when the hero has acted and the monsters have not."""


class _FirstRound:
    """The current round, which is worked out apart from the chain because of the shield."""

    def __init__(self, hero: Hero, foes: tuple[Foe, ...]) -> None:
        self._hero = hero
        self.foes = foes = tuple(map(_in_blows, foes))
        kinds = [(foe.takes, foe.deals, foe.full_health) for foe in foes]
        weakest_last = sorted(range(len(foes)), key=lambda i: (kinds[i], -foes[i].health, -i))
        self._kinds = [list(kind) for _, kind in groupby(weakest_last, key=kinds.__getitem__)]
        """The indexes of the foes of each kind, the weakest last."""
        # Counting the weakest as unhurt lets one solution serve the whole fight.
        self.rows = tuple(
            _Row(
                foes[last].takes,
                foes[last].deals,
                (*(foes[i].health for i in others), foes[last].full_health),
            )
            for *others, last in self._kinds
        )

    def attacks(self, solution: _Solution) -> dict[int, float]:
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

    def worth(self, solution: _Solution, health: int, target: int = 0, damage: int = 0) -> float:
        """What it is worth to end this turn with that health, having done that damage."""
        left = [foe.health for foe in self.foes]
        left[target] = max(left[target] - damage, 0)
        living = [foe.deals for foe, still in zip(self.foes, left, strict=True) if still]
        state = 0
        for kind, row in zip(self._kinds, self.rows, strict=True):
            state = state * (sum(row.healths) + 1) + sum(map(left.__getitem__, kind))
        if self._hero.shielded:
            living = living[1:]
        harm, depth = _total_harm(tuple(living)), sum(left)
        return sum(
            [
                chance * solution.on_turn.item(depth + max(health - wound, 0), state)
                for wound, chance in enumerate(harm)
            ]
        )


@lru_cache(maxsize=1024)
def _in_blows(foe: Foe) -> Foe:
    """The same foe in fewer states: if every hit does 2 or 4, health 5 acts as 3 units of 2."""
    blow = gcd(*(damage for damage, chance in enumerate(foe.takes) if chance))
    return Foe(foe.takes[::blow], foe.deals, ceil(foe.full_health / blow), ceil(foe.health / blow))


@lru_cache(maxsize=2 * MOST_STOCKS)
def _risks(rows: tuple[_Row, ...], full_health: int, stock: Stock) -> _Solution:
    """The chance of losing, with the best choice on every turn."""
    chain = _FightChain(rows, full_health)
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
def _health_left(rows: tuple[_Row, ...], full_health: int) -> _Solution:
    """The hero's health at the end, always attacking the target that is safest."""
    chain, targets = _FightChain(rows, full_health), {}

    def safest(level: int, attacks: _Values) -> _Values:
        targets[level] = attacks.argmin(axis=0, keepdims=True)
        return the_same(level, attacks)

    def the_same(level: int, attacks: _Values) -> _Values:
        return np.take_along_axis(attacks, targets[level], axis=0).reshape(-1)

    chain.solve(1, lambda _: 0, safest)
    return chain.solve(0, float, the_same)


class _FightChain:
    """Where each attack leads from each state, and how likely that is."""

    def __init__(self, rows: tuple[_Row, ...], full_health: int) -> None:
        shape = tuple(sum(row.healths) + 1 for row in rows)
        states = np.indices(shape).reshape(len(rows), -1)
        self.depth, size = states.sum(axis=0), states.shape[1]
        """The monsters' health in each state."""
        self.levels = full_health + int(self.depth[-1]) + 1
        self._harm = _harm_in_each_state(rows)

        # The hero's attack, indexed by damage, target row and state.
        takes = np.array(list(zip_longest(*(row.takes for row in rows), fillvalue=0.0)))[:, :, None]
        # A round in which nobody is hit changes nothing, so only the other rounds count.
        self._takes = takes / (takes[1:].sum(axis=0) + takes[0] * (1 - self._harm[0]))
        self._no_target = np.where(states > 0, 0.0, np.inf)

        # Where a hit leads, as an offset into the flattened table: one level and one state for
        # each point of damage. Damage beyond the health of the weakest in the row is wasted.
        point = size + np.array([[prod(shape[i + 1 :])] for i in range(len(rows))])
        weakest = [[0, *(n for each in row.healths for n in range(1, each + 1))] for row in rows]
        left = np.array([np.take(*pair) for pair in zip(weakest, states, strict=True)])
        self._after = np.arange(size) - point * np.minimum.outer(np.arange(1, len(takes)), left)

    def solve(
        self, lost: float, won: Callable[[int], float], choose: Callable[[int, _Values], _Values]
    ) -> _Solution:
        """What each state is worth, if a defeat is worth `lost` and a win `won(health left)`.

        `choose` is the hero's strategy. It gets a level and the worth of attacking each row in each
        state, which is infinite for a dead row. It returns the worth of the chosen action in each
        state.
        """
        harm, miss, lands = self._harm, self._takes[0], self._takes[1:]
        most, size = len(harm) - 1, len(self.depth)
        on_turn = np.full((most + self.levels, size), float(lost))
        after_turn = np.zeros((self.levels, size))
        flat = after_turn.reshape(-1)
        for level in range(1, self.levels):
            hurt = (harm[:0:-1] * on_turn[level : level + most]).sum(axis=0)
            attacks = (lands * flat[level * size + self._after]).sum(axis=0) + miss * hurt
            worth = np.where(self.depth < level, choose(level, attacks + self._no_target), lost)
            worth[0] = won(level)
            on_turn[most + level] = worth
            after_turn[level] = hurt + harm[0] * worth
        return _Solution(on_turn[most:], after_turn)


@lru_cache(maxsize=1024)
def _total_harm(harms: tuple[Harm, ...]) -> Harm:
    """The chance of each total of damage from several attacks."""
    return tuple(np.convolve(harms[0], _total_harm(harms[1:])).tolist()) if harms else (1.0,)


def _harm_in_each_state(rows: tuple[_Row, ...]) -> NDArray[np.float64]:
    """The harm of a round of all the living monsters' attacks, indexed by damage and state."""
    harm = np.ones((1, 1))
    for row in rows:
        living = np.repeat(range(len(row.healths) + 1), (1, *row.healths)).tolist()
        own = np.zeros(((len(row.deals) - 1) * len(row.healths) + 1, len(living)))
        for state, count in enumerate(living):
            chances = _total_harm((row.deals,) * count)
            own[: len(chances), state] = chances
        both = np.zeros((len(harm) + len(own) - 1, harm.shape[1], len(living)))
        for damage, chances_by_state in enumerate(own):
            both[damage : damage + len(harm)] += harm[:, :, None] * chances_by_state
        harm = both.reshape(len(both), -1)
    return harm

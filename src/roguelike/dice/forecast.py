"""The exact chance to win a whole fight by attacking to the end, best target first.

Between two turns of the hero every living monster attacks once, so a fight is a Markov chain
over the health of the hero and of each monster. Of several monsters of
one kind the weakest is attacked first, which makes each kind a single row of states. The chain
is solved for the chance of *losing*, because a tiny risk keeps its precision where 1 - risk
would not.

The solver knows no rule of battle: an attack is only the chance of each amount of damage.
"""

from functools import lru_cache
from itertools import groupby, zip_longest
from math import ceil, gcd, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roguelike.dice.attack import Harm
from roguelike.dice.odds import uncertain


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


class _Row(NamedTuple):
    """The monsters of one kind. Its state is the health that they have in all."""

    takes: Harm
    deals: Harm
    healths: tuple[int, ...]
    """Each one's health, the last to be attacked first."""


@lru_cache(maxsize=8192)
def forecast(hero: Hero, foes: tuple[Foe, ...]) -> Forecast:
    """The forecast on the hero's turn. The foes are in the order in which they then attack."""
    hits = [sum(foe.takes[1:]) for foe in foes]
    if not all(hits):
        return Forecast(0.0, tuple(sorted(range(len(foes)), key=lambda i: -hits[i])))
    foes = tuple(map(_in_blows, foes))
    weakest_last = sorted(range(len(foes)), key=lambda i: (foes[i][:3], -foes[i].health, -i))
    kinds = [list(kind) for _, kind in groupby(weakest_last, key=lambda i: foes[i][:3])]
    # Counting the weakest as unhurt lets one table serve the whole fight.
    rows = tuple(
        _Row(*foes[last][:2], (*(foes[i].health for i in others), foes[last].full_health))
        for *others, last in kinds
    )
    table = _risks(rows, hero.full_health)

    def risk_after(target: int, damage: int) -> float:
        left = [max(foe.health - damage * (i == target), 0) for i, foe in enumerate(foes)]
        living = [foe.deals for foe, still in zip(foes, left, strict=True) if still]
        state = [sum(left[i] for i in kind) for kind in kinds]
        return sum(
            chance * table.item(sum(state) + max(hero.health - wound, 0), *state)
            for wound, chance in enumerate(_together(tuple(living[hero.shielded :])))
        )

    risks: dict[int, float] = {}
    for kind in kinds:
        outcomes = enumerate(foes[kind[-1]].takes)
        risk = sum(chance * risk_after(kind[-1], damage) for damage, chance in outcomes if chance)
        risks |= dict.fromkeys(kind, risk)
    # Rounded, so that the last bit of a sum never decides the order of the actions.
    targets = sorted(risks, key=lambda i: (float(f"{risks[i]:.10g}"), foes[i].health, i))
    least = risks[targets[0]]
    return Forecast(uncertain(1 - least) if least else 1.0, tuple(targets))


def _in_blows(foe: Foe) -> Foe:
    """The same foe in fewer states: if every hit does 2 or 4, health 5 is as good as 3 blows."""
    blow = gcd(*(damage for damage, chance in enumerate(foe.takes) if chance))
    return Foe(foe.takes[::blow], foe.deals, ceil(foe.full_health / blow), ceil(foe.health / blow))


@lru_cache(maxsize=1024)
def _together(harms: tuple[Harm, ...]) -> Harm:
    """The harm of several attacks in all."""
    return tuple(np.convolve(harms[0], _together(harms[1:])).tolist()) if harms else (1.0,)


@lru_cache(maxsize=512)
def _risks(rows: tuple[_Row, ...], health: int) -> NDArray[np.float64]:
    """The chance of losing from the hero's turn, indexed by level and then each row's state.

    A level is the health of everyone together. Every hit on either side lowers it, so all the
    states of one level can be solved at once from the levels below.
    """
    shape = tuple(sum(row.healths) + 1 for row in rows)
    states = np.indices(shape).reshape(len(rows), -1)
    depth, size = states.sum(axis=0), states.shape[1]
    harm = _harm_in_each_state(rows)
    most = len(harm) - 1

    # The hero's attack, indexed by damage, target row and state.
    takes = np.array(list(zip_longest(*(row.takes for row in rows), fillvalue=0.0)))[:, :, None]
    # A round in which nobody is hit changes nothing, so only the other rounds count.
    takes = takes / (takes[1:].sum(axis=0) + takes[0] * (1 - harm[0]))
    miss, lands = takes[0], takes[1:]
    no_target = np.where(states > 0, 0.0, np.inf)
    no_target[:, 0] = 0

    # Where a hit leads, as an offset into the flattened table: one level and one state for each
    # point of damage. Damage beyond the health of the weakest in the row is wasted.
    point = size + np.array([[prod(shape[i + 1 :])] for i in range(len(rows))])
    weakest = [[0, *(n for each in row.healths for n in range(1, each + 1))] for row in rows]
    left = np.array([np.take(*pair) for pair in zip(weakest, states, strict=True)])
    after = np.arange(size) - point * np.minimum.outer(np.arange(1, len(takes)), left)

    levels = health + int(depth[-1]) + 1
    on_turn = np.ones((most + levels, size))
    after_turn = np.zeros((levels, size))
    flat = after_turn.reshape(-1)
    for level in range(1, levels):
        hurt = (harm[:0:-1] * on_turn[level : level + most]).sum(axis=0)
        each = (lands * flat[level * size + after]).sum(axis=0) + miss * hurt
        risk = np.where(depth < level, (each + no_target).min(axis=0), 1.0)
        on_turn[most + level] = risk
        after_turn[level] = hurt + harm[0] * risk
    return on_turn[most:].reshape(levels, *shape)


def _harm_in_each_state(rows: tuple[_Row, ...]) -> NDArray[np.float64]:
    """The harm of a round of all the living monsters' attacks, indexed by damage and state."""
    harm = np.ones((1, 1))
    for row in rows:
        living = np.repeat(range(len(row.healths) + 1), (1, *row.healths)).tolist()
        own = np.zeros(((len(row.deals) - 1) * len(row.healths) + 1, len(living)))
        for state, count in enumerate(living):
            chances = _together((row.deals,) * count)
            own[: len(chances), state] = chances
        both = np.zeros((len(harm) + len(own) - 1, harm.shape[1], len(living)))
        for damage, chances_by_state in enumerate(own):
            both[damage : damage + len(harm)] += harm[:, :, None] * chances_by_state
        harm = both.reshape(len(both), -1)
    return harm

"""The exact chance to win a whole fight by attacking to the end, best target first.

Between two turns of the hero every living monster attacks once, so a fight is a Markov chain
over the hero's health and the blows that each monster can still take. Of several monsters of
one kind the weakest is attacked first, which makes each kind a single row of states. The chain
is solved for the chance of *losing*, because a tiny risk keeps its precision where 1 - risk
would not.
"""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roguelike.dice.odds import uncertain

Harm = tuple[float, ...]
"""The chance of each amount of damage, from 0 up."""


class Hero(NamedTuple):
    health: int
    full_health: int
    critical: float
    """The chance that a hit counts as two blows."""
    shielded: bool


class Foe(NamedTuple):
    hit: float
    """The hero's chance to hit it."""
    harm: Harm
    """What one of its attacks does to the hero."""
    full_blows: int
    blows: int
    """How many more plain hits kill it."""


class Forecast(NamedTuple):
    chance: float
    targets: tuple[int, ...]
    """The indexes of the foes, the best to attack first."""


class _Row(NamedTuple):
    """The monsters of one kind. Its state is the number of blows that they can take in all."""

    hit: float
    harm: Harm
    blows: tuple[int, ...]
    """Each one's blows, the last to be attacked first."""


@lru_cache(maxsize=8192)
def forecast(hero: Hero, foes: tuple[Foe, ...]) -> Forecast:
    """The forecast on the hero's turn. The foes are in the order in which they then attack."""
    if not all(foe.hit for foe in foes):
        return Forecast(0.0, tuple(sorted(range(len(foes)), key=lambda i: -foes[i].hit)))
    weakest_last = sorted(range(len(foes)), key=lambda i: (foes[i][:3], -foes[i].blows, -i))
    kinds = [list(kind) for _, kind in groupby(weakest_last, key=lambda i: foes[i][:3])]
    # Counting the weakest as unhurt lets one table serve the whole fight.
    rows = tuple(
        _Row(*foes[last][:2], (*(foes[i].blows for i in others), foes[last].full_blows))
        for *others, last in kinds
    )
    table = _risks(rows, hero.critical, hero.full_health)

    def risk_after(target: int, blows: int) -> float:
        left = [max(foe.blows - blows * (i == target), 0) for i, foe in enumerate(foes)]
        living = [foe.harm for foe, still in zip(foes, left, strict=True) if still]
        state = [sum(left[i] for i in kind) for kind in kinds]
        return sum(
            chance * table.item(sum(state) + max(hero.health - damage, 0), *state)
            for damage, chance in enumerate(_together(tuple(living[hero.shielded :])))
        )

    risks: dict[int, float] = {}
    for kind in kinds:
        target, hit = kind[-1], foes[kind[-1]].hit
        chances = (1 - hit, hit * (1 - hero.critical), hit * hero.critical)
        risk = sum(each * risk_after(target, blows) for blows, each in enumerate(chances) if each)
        risks |= dict.fromkeys(kind, risk)
    # Rounded, so that the last bit of a sum never decides the order of the actions.
    targets = sorted(risks, key=lambda i: (float(f"{risks[i]:.10g}"), foes[i].blows, i))
    least = risks[targets[0]]
    return Forecast(uncertain(1 - least) if least else 1.0, tuple(targets))


@lru_cache(maxsize=1024)
def _together(harms: tuple[Harm, ...]) -> Harm:
    """The harm of several attacks in all."""
    if not harms:
        return (1.0,)
    others = _together(harms[1:])
    total = [0.0] * (len(others) + len(harms[0]) - 1)
    for first, chance in enumerate(harms[0]):
        for rest, rest_chance in enumerate(others):
            total[first + rest] += chance * rest_chance
    return tuple(total)


@lru_cache(maxsize=512)
def _risks(rows: tuple[_Row, ...], critical: float, health: int) -> NDArray[np.float64]:
    """The chance of losing from the hero's turn, indexed by level and then each row's state.

    A level is the hero's health plus all the blows left. Every hit on either side lowers it, so
    all the states of one level can be solved at once from the levels below.
    """
    shape = tuple(sum(row.blows) + 1 for row in rows)
    states = np.indices(shape).reshape(len(rows), -1)
    depth, size = states.sum(axis=0), states.shape[1]
    harm = _harm_in_each_state(rows)
    most = len(harm) - 1

    hit = np.array([[row.hit] for row in rows])
    # A round in which nobody is hit changes nothing, so only the other rounds count.
    decisive = hit + (1 - hit) * (1 - harm[0])
    plain, double, miss = (x / decisive for x in (hit * (1 - critical), hit * critical, 1 - hit))
    no_target = np.where(states > 0, 0.0, np.inf)
    no_target[:, 0] = 0
    # Where a hit leads, as an offset into the flattened table: one level and one state a blow.
    # A critical hit on a monster with one blow left is only worth that one.
    blow = size + np.array([[int(np.prod(shape[i + 1 :]))] for i in range(len(rows))])
    worth = [[0, *(min(n, 2) for each in row.blows for n in range(1, each + 1))] for row in rows]
    two = np.array([np.take(*pair) for pair in zip(worth, states, strict=True)])
    after_plain = np.arange(size) - blow * np.minimum(two, 1)
    after_double = np.arange(size) - blow * two

    levels = health + int(depth[-1]) + 1
    on_turn = np.ones((most + levels, size))
    after_turn = np.zeros((levels, size))
    flat = after_turn.reshape(-1)
    for level in range(1, levels):
        hurt = (harm[:0:-1] * on_turn[level : level + most]).sum(axis=0)
        at = level * size
        each = plain * flat[at + after_plain] + double * flat[at + after_double] + miss * hurt
        risk = np.where(depth < level, (each + no_target).min(axis=0), 1.0)
        on_turn[most + level] = risk
        after_turn[level] = hurt + harm[0] * risk
    return on_turn[most:].reshape(levels, *shape)


def _harm_in_each_state(rows: tuple[_Row, ...]) -> NDArray[np.float64]:
    """The harm of a round of all the living monsters' attacks, indexed by damage and state."""
    harm = np.ones((1, 1))
    for row in rows:
        living = [0, *(n for n, blows in enumerate(row.blows, 1) for _ in range(blows))]
        own = np.zeros(((len(row.harm) - 1) * len(row.blows) + 1, len(living)))
        for state, count in enumerate(living):
            chances = _together((row.harm,) * count)
            own[: len(chances), state] = chances
        both = np.zeros((len(harm) + len(own) - 1, harm.shape[1], len(living)))
        for damage, chances_by_state in enumerate(own):
            both[damage : damage + len(harm)] += harm[:, :, None] * chances_by_state
        harm = both.reshape(len(both), -1)
    return harm

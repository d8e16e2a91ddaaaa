"""A fight as a Markov chain, solved for every state at once.

Between two turns of the hero every living monster attacks once, so a state is the health of the
hero and of each monster. Of several monsters of one kind the weakest is attacked first, which
makes each kind a single row of states. A level is the health of everyone together. Every hit on
either side lowers it, so all the states of one level follow from the levels below.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import zip_longest
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roguelike.dice.odds import Harm

Values = NDArray[np.float64]


class Row(NamedTuple):
    """The monsters of one kind. Its state is the health that they have in all."""

    takes: Harm
    deals: Harm
    healths: tuple[int, ...]
    """Each one's health, the last to be attacked first."""


class Solution(NamedTuple):
    """What each state is worth, indexed by level and then by the flattened states of the rows."""

    on_turn: Values
    after_turn: Values
    """When the hero has acted, and the monsters have yet to."""


class FightChain:
    """Where each attack leads from each state, and how likely that is."""

    def __init__(self, rows: tuple[Row, ...], full_health: int) -> None:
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
        self, lost: float, won: Callable[[int], float], choose: Callable[[int, Values], Values]
    ) -> Solution:
        """What each state is worth, if a defeat is worth `lost` and a win `won(health left)`.

        `choose` gets a level and the worth of attacking each row in each state, which is infinite
        for a row that is dead. It gives the worth of what the hero does.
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
        return Solution(on_turn[most:], after_turn)


@lru_cache(maxsize=1024)
def together(harms: tuple[Harm, ...]) -> Harm:
    """The harm of several attacks in all."""
    return tuple(np.convolve(harms[0], together(harms[1:])).tolist()) if harms else (1.0,)


def _harm_in_each_state(rows: tuple[Row, ...]) -> NDArray[np.float64]:
    """The harm of a round of all the living monsters' attacks, indexed by damage and state."""
    harm = np.ones((1, 1))
    for row in rows:
        living = np.repeat(range(len(row.healths) + 1), (1, *row.healths)).tolist()
        own = np.zeros(((len(row.deals) - 1) * len(row.healths) + 1, len(living)))
        for state, count in enumerate(living):
            chances = together((row.deals,) * count)
            own[: len(chances), state] = chances
        both = np.zeros((len(harm) + len(own) - 1, harm.shape[1], len(living)))
        for damage, chances_by_state in enumerate(own):
            both[damage : damage + len(harm)] += harm[:, :, None] * chances_by_state
        harm = both.reshape(len(both), -1)
    return harm

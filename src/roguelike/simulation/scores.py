"""Sums up many games. Only whole numbers are added, so their order makes no difference."""

import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import sqrt

from roguelike.grid.directions import Cell
from roguelike.simulation.series import GameResult

CONFIDENCE = 0.95


@dataclass
class Score:
    """The games of one hero or character, or of all of them."""

    games: int = 0
    wins: int = 0
    treasure: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    actions: Counter[int] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    """How many games were of each length, which is all that a median needs."""
    deaths: Counter[Cell] = field(default_factory=Counter)

    def add(self, result: GameResult, won: bool) -> None:
        self.games += 1
        self.wins += won
        self.treasure += result.treasure
        self.endings[result.ending] += 1
        self.actions[result.actions] += 1
        self.turns[result.turns] += 1
        self.deaths.update(result.graves)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    def deadliest(self) -> list[tuple[Cell, int]]:
        """The rooms where anyone died, with the most deaths first."""
        return sorted(self.deaths.items(), key=lambda room: (-room[1], room[0]))


@dataclass
class Scores:
    total: Score = field(default_factory=Score)
    players: defaultdict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    haunts: defaultdict[str, Score] = field(default_factory=lambda: defaultdict(Score))

    def add(self, result: GameResult) -> None:
        self.total.add(result, result.won)
        for player, won in result.players.items():
            self.players[player].add(result, won)
        if result.haunt:
            self.haunts[result.haunt].add(result, result.won)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Where the true win rate lies. Unlike the usual plus-or-minus, it holds near 0 and 1 too."""
    z = statistics.NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = (wins + z * z / 2) / (games + z * z)
    reach = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return centre - reach if wins else 0.0, centre + reach if wins < games else 1.0


def median(counts: Counter[int]) -> float:
    """The median of the values, each taken as often as it was counted."""
    return float(statistics.median(counts.elements()))

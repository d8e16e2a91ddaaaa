"""How the dice have fallen against their odds."""

import math

from roguelike.components.game import RollTally, Tally
from roguelike.view import Luck
from roguelike.world import the


def luck() -> list[Luck]:
    return [
        Luck(player, each.rolls, each.won, each.mean, _deviations(each))
        for player, each in the(Tally).fortunes.items()
    ]


def _deviations(rolled: RollTally) -> float:
    return (rolled.won - rolled.mean) / math.sqrt(rolled.variance) if rolled.variance else 0.0

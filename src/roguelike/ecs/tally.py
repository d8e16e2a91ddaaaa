"""Counts messages and rolls, for the summary of a game and for how lucky its dice were."""

import math
from collections.abc import Iterable

from roguelike.components.game import RollTally, Tally
from roguelike.ecs.messages import Message
from roguelike.ecs.world import the
from roguelike.view import Luck


def count_messages(messages: Iterable[Message]) -> None:
    tally = the(Tally)
    for message in messages:
        tally.messages[message.kind] = tally.messages.get(message.kind, 0) + 1
        for player, chance, won in message.odds:
            rolled = tally.fortunes.get(player) or tally.fortunes.setdefault(player, RollTally())
            rolled.rolls += 1
            rolled.won += won
            rolled.mean += chance
            rolled.variance += chance * (1 - chance)


def luck() -> list[Luck]:
    return [
        Luck(player, each.rolls, each.won, each.mean, _deviations(each))
        for player, each in the(Tally).fortunes.items()
    ]


def _deviations(rolled: RollTally) -> float:
    return (rolled.won - rolled.mean) / math.sqrt(rolled.variance) if rolled.variance else 0.0

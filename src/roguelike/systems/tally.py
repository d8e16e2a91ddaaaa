"""Counts what happens, for the summary of a game and the luck of its dice."""

import math
from collections.abc import Iterable

from roguelike.components.shared import Fortune, Tally
from roguelike.messages.base import Message
from roguelike.view import Luck
from roguelike.world import the


def count(messages: Iterable[Message]) -> None:
    tally = the(Tally)
    for message in messages:
        tally.messages[message.kind] = tally.messages.get(message.kind, 0) + 1
        if wager := message.wager:
            player, chance, won = wager
            fortune = tally.fortunes.get(player) or tally.fortunes.setdefault(player, Fortune())
            fortune.rolls += 1
            fortune.won += won
            fortune.mean += chance
            fortune.variance += chance * (1 - chance)


def luck() -> list[Luck]:
    return [
        Luck(player, each.rolls, each.won, each.mean, _deviations(each))
        for player, each in the(Tally).fortunes.items()
    ]


def _deviations(fortune: Fortune) -> float:
    return (fortune.won - fortune.mean) / math.sqrt(fortune.variance) if fortune.variance else 0.0

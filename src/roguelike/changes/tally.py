"""Counts what happens, for the summary of a game and the luck of its dice."""

from collections.abc import Iterable

from roguelike.components.game import RollTally, Tally
from roguelike.messages.base import Message
from roguelike.world import the


def count(messages: Iterable[Message]) -> None:
    tally = the(Tally)
    for message in messages:
        tally.messages[message.kind] = tally.messages.get(message.kind, 0) + 1
        for player, chance, won in message.wagers:
            rolled = tally.fortunes.get(player) or tally.fortunes.setdefault(player, RollTally())
            rolled.rolls += 1
            rolled.won += won
            rolled.mean += chance
            rolled.variance += chance * (1 - chance)

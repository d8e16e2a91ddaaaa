"""Counts messages, for the summary of a game."""

from collections.abc import Iterable

from roguelike.components.game import Tally
from roguelike.ecs.messages import Message
from roguelike.ecs.world import the


def count_messages(messages: Iterable[Message]) -> None:
    tally = the(Tally)
    for message in messages:
        tally.messages[message.kind] = tally.messages.get(message.kind, 0) + 1

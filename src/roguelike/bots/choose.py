"""Picks the bot for a game and a style of play."""

from collections.abc import Sequence
from typing import Protocol

from roguelike.bots.dicer import RandomBot
from roguelike.bots.mansion import CarefulGuest, RecklessGuest
from roguelike.view import Action, View


class Bot(Protocol):
    """A player of one game, which is asked for every action of that game in turn."""

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        """The id of one of the actions."""


def make_bot(mode: str, style: str = "careful", seed: int = 0) -> Bot:
    """A fresh bot. The seed is for its own coin tosses, which never disturb the game's dice."""
    if mode == "mansion" and style != "random":
        return CarefulGuest() if style == "careful" else RecklessGuest()
    return RandomBot(seed)

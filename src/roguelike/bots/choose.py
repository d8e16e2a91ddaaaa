"""Picks the bot for a game and a style of play."""

from collections.abc import Callable, Sequence
from typing import Protocol

from roguelike.bots.random_bot import RandomBot
from roguelike.modes.base.options import chosen
from roguelike.modes.keep.bots import CarefulRaider, RecklessRaider, RestingRaider
from roguelike.modes.mansion.bots import CarefulGuest, RecklessGuest
from roguelike.modes.run.bots import CarefulRunner, RecklessRunner
from roguelike.view import Action, View


class Bot(Protocol):
    """A player of one game, which is asked for every action of that game in turn."""

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        """The id of one of the actions. Raises `StuckError` if it sees that it cannot win."""


_PLANNERS: dict[str, dict[str, Callable[[], Bot]]] = {
    "run": {"careful": CarefulRunner, "reckless": RecklessRunner},
    "keep": {"careful": CarefulRaider, "reckless": RecklessRaider, "resting": RestingRaider},
    "mansion": {"careful": CarefulGuest, "reckless": RecklessGuest},
}


def make_bot(mode: str, style: str = "careful", seed: int = 0) -> Bot:
    """A fresh bot. The seed is for its own coin tosses, which never disturb the game's dice."""
    planners = _PLANNERS[chosen(mode, "game", _PLANNERS)]
    style = chosen(style, "bot", [*planners, "random"])
    return RandomBot(seed) if style == "random" else planners[style]()

"""What a bot is."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from roguelike.dice.rolls import Dice
from roguelike.errors import GameError
from roguelike.view import Action, View


class Bot(Protocol):
    """A player of one game, which is asked for every action of that game in turn.

    One that sets `reads_previews = False` may be given the quicker view that has none.
    """

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        """The id of one of the actions. Raises `StuckError` if it sees that it cannot win."""


class StuckError(GameError):
    """The bot has been everywhere that it can go, and the game is not won."""

    def __init__(self) -> None:
        super().__init__("No way on is left, so this game cannot be won.")


Bots = Mapping[str, Callable[[], Bot]]
"""A game's styles of play, the usual one first. Each makes a fresh bot."""


class RandomBot:
    """Takes any legal action with equal chance. It is the yardstick for the other bots."""

    reads_previews = False

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, "bot")

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        return self._dice.pick(actions).id

"""The bot with no plan, for any of the games."""

from collections.abc import Sequence

from roguelike.dice.rolls import Dice
from roguelike.view import Action, View


class RandomBot:
    """Takes any legal action with equal chance. It is the yardstick for the other bots."""

    reads_previews = False

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, "bot")

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        return self._dice.pick(actions).id

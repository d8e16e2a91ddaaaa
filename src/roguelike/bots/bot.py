"""The interface of a bot, the random bot, and how a bot finds an action among those offered."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from roguelike.dice.rolls import Dice
from roguelike.errors import GameError
from roguelike.view import Action, View


class Bot(Protocol):
    """A computer player. One instance is asked for every action of one game.

    A bot that sets `reads_previews = False` may be given a view without previews, which is quicker.
    """

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        """Returns the id of one of the actions. Raises `StuckError` if it cannot win."""


Bots = Mapping[str, Callable[[], Bot]]
"""A game's bots by the name of their style, the default first. Each value makes a fresh bot."""


class StuckError(GameError):
    """The bot has been everywhere that it can go, and the game is not won."""

    def __init__(self) -> None:
        super().__init__("No way on is left, so this game cannot be won.")


class RandomBot:
    """Takes any legal action with equal chance. It is the baseline for the other bots."""

    reads_previews = False

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, "bot")

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        return self._dice.pick(actions).id


def find_action(actions: Sequence[Action], verb: str, target: str | None = None) -> Action | None:
    """The first action with that verb, and with that target if one is given."""
    for action in actions:
        if action.verb == verb and target in (None, action.target):
            return action
    return None


def find_step(actions: Sequence[Action], way: str) -> Action | None:
    """The action that leaves the room by the door or the stair in that direction."""
    return next((action for action in actions if way and action.way == way), None)


def require_action(actions: Sequence[Action], verb: str, target: str | None = None) -> Action:
    """Like `find_action`, for an action that the rules must be offering now."""
    action = find_action(actions, verb, target)
    assert action, f"{verb} is not offered"
    return action

"""Stands in for a player who knows so many of the riddles, as no bot can read one."""

from dataclasses import dataclass

from roguelike.dice.rolls import Dice
from roguelike.game import Game, right_answer_of
from roguelike.modes.registry import guide_of

GUESSING = 25
"""The percentage that a blind choice among four answers gets right."""
_ANSWER = "answer"


def has_riddles(mode: str) -> bool:
    return _ANSWER in guide_of(mode).verbs


@dataclass(frozen=True)
class RiddleSkill:
    """Decides whether a bot's answer is right. It comes after the bot, which learns nothing."""

    percent: int
    dice: Dice

    def applied_to(self, choice: str, game: Game) -> str:
        """The choice as it is, unless it answers a riddle."""
        answers = [action.id for action in game.actions() if action.verb == _ANSWER]
        if choice not in answers:
            return choice
        right = answers.pop(right_answer_of(game))
        return right if self.dice.d100() <= self.percent else answers[0]

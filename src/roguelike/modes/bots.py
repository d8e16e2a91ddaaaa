"""Picks the bot for a game and a style of play."""

from roguelike.bots.bot import Bot, RandomBot
from roguelike.modes.base.options import chosen
from roguelike.modes.registry import GAME_NAMES, bots_of


def make_bot(mode: str, style: str = "careful", seed: int = 0) -> Bot:
    """A fresh bot. Raises `OptionError` for an unknown game or style.

    The seed is for the bot's own random choices, which never disturb the game's dice.
    """
    planners = bots_of(chosen(mode, "game", GAME_NAMES))
    style = chosen(style, "bot", [*planners, "random"])
    return RandomBot(seed) if style == "random" else planners[style]()

"""Picks the bot for a game and a style of play."""

from roguelike.bots.bot import Bot, RandomBot
from roguelike.modes.base.options import chosen
from roguelike.modes.registry import GAME_NAMES, bots_of


def make_bot(mode: str, style: str = "careful", seed: int = 0) -> Bot:
    """A fresh bot. The seed is for its own coin tosses, which never disturb the game's dice."""
    planners = bots_of(chosen(mode, "game", GAME_NAMES))
    style = chosen(style, "bot", [*planners, "random"])
    return RandomBot(seed) if style == "random" else planners[style]()

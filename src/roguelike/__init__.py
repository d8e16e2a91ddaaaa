"""Three Doors: three dice roguelikes on one engine."""

from roguelike.errors import GameError
from roguelike.game import new_game, restore

__all__ = ["GameError", "new_game", "restore"]

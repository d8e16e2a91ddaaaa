"""Three Doors: four dice roguelikes on one engine."""

from importlib import import_module

from roguelike.errors import GameError

__version__ = "1.2.0"
__all__ = ["Action", "Game", "GameError", "Message", "Outcome", "View", "new_game", "restore"]

# Not imported from `typing`: this file runs before `__main__.py` has made imports safe.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from roguelike.ecs.messages import Message
    from roguelike.game import Game, new_game, restore
    from roguelike.view import Action, Outcome, View
else:
    # The engine loads on first use, so that `--help` and the title screen do not wait for it.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'roguelike' has no attribute {name!r}")
        # That module has all of these names, its own and those that it imports.
        globals()[name] = getattr(import_module("roguelike.game"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

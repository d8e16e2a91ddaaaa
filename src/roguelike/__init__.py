"""Three Doors: three dice roguelikes on one engine."""

from typing import TYPE_CHECKING

from roguelike.errors import GameError

__all__ = ["GameError", "new_game", "restore"]

if TYPE_CHECKING:
    from roguelike.game import new_game, restore
else:
    # The engine loads on first use, so that `--help` and the title screen do not wait for it.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'roguelike' has no attribute {name!r}")
        from roguelike import game

        globals()[name] = getattr(game, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

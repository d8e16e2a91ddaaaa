"""The games, by name."""

from functools import cache

from roguelike.modes.base.mode import Mode

MODE_NAMES = ("run", "keep", "mansion")


@cache
def mode_named(name: str) -> Mode:
    """One of `MODE_NAMES`. Each is imported when first played, so none slows another's start."""
    match name:
        case "run":
            from roguelike.modes.run.mode import Run

            return Run()
        case "keep":
            from roguelike.modes.keep.mode import Keep

            return Keep()
        case "mansion":
            from roguelike.modes.mansion.mode import Mansion

            return Mansion()
    raise ValueError(f"there is no game called {name!r}")

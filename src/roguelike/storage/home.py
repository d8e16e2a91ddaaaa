"""Where a player's files live."""

import os
from contextlib import suppress
from pathlib import Path


def home_folder() -> Path:
    """The folder for saves and settings. It may not exist yet."""
    if chosen := os.environ.get("ROGUELIKE_HOME"):
        return typed_path(chosen).absolute()
    from platformdirs import user_data_path

    return user_data_path("three-doors", appauthor=False)


def typed_path(text: str) -> Path:
    """A path that no shell has seen, with a leading ~ taken for the user's home."""
    # For an unknown user Path.expanduser raises, and for a NUL in the name so does this.
    with suppress(ValueError):
        text = os.path.expanduser(text)  # noqa: PTH111
    return Path(text)


def maps_folder() -> Path:
    """The folder for the player's own maps, created if that is possible."""
    folder = home_folder() / "maps"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def backup_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-backup")

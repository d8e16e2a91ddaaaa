"""Where a player's files live."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from roguelike.storage.files import digest

_NAME = "three-doors"
_STORE_PYTHONS = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{_NAME}"


def home_folder() -> Path:
    """The folder for saves and settings. It may not exist yet."""
    if chosen := os.environ.get("ROGUELIKE_HOME"):
        return typed_path(chosen).absolute()
    if not _is_windows():
        from platformdirs import user_data_path

        return user_data_path(_NAME, appauthor=False)
    # The Microsoft Store's Python redirects AppData to a folder that goes with that Python.
    home = Path.home() / "Saved Games" / _NAME
    for old in old_folders():
        with suppress(OSError):
            _copy_own_files(old, home)
    return home


def old_folders() -> list[Path]:
    """Where version 1.1 kept the saves on Windows, with the Store's redirected folders."""
    local = os.environ.get("LOCALAPPDATA")
    if os.environ.get("ROGUELIKE_HOME") or not (local and _is_windows()):
        return []
    folders = [Path(local, _NAME), *sorted(Path(local).glob(_STORE_PYTHONS), reverse=True)]
    return [folder for folder in folders if os.path.isdir(folder)]  # noqa: PTH112


def typed_path(text: str) -> Path:
    """A path that no shell has expanded. A leading ~ stands for the user's home."""
    # Path.expanduser raises for an unknown user. This raises only for a NUL in the name.
    with suppress(ValueError):
        text = os.path.expanduser(text)  # noqa: PTH111
    return Path(text)


def maps_folder() -> Path:
    """The folder for the player's own maps, created if that is possible."""
    folder = home_folder() / "maps"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def _is_windows() -> bool:
    return sys.platform == "win32"


def _copy_own_files(old: Path, home: Path) -> None:
    """Copies an old folder's settings, maps, replays and tilesets, once. `Store` reads the rest."""
    receipt = home / "seen" / digest(os.fsencode(f"{old} {old.stat().st_ino}"))
    if receipt.exists():
        return
    for file in [*old.glob("settings.json"), *old.glob("*/**/*")]:
        if not file.is_file():
            continue
        target = home / file.relative_to(old)
        if target.exists() and (data := file.read_bytes()) != target.read_bytes():
            target = target.with_stem(f"{target.stem}-{digest(data)[:6]}")
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
    receipt.parent.mkdir(parents=True, exist_ok=True)
    receipt.touch()

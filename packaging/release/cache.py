"""Things that are slow to make, kept in the user's cache folder until their recipe changes."""

import hashlib
import os
import sys
from collections.abc import Callable
from pathlib import Path

from release.steps import emptied


def cache_folder() -> Path:
    if chosen := os.environ.get("ROGUELIKE_BUILD_CACHE"):
        return Path(chosen).resolve()
    # platformdirs knows these too, but nothing is installed yet when a build starts.
    if sys.platform == "win32":
        caches = Path(os.environ["LOCALAPPDATA"])
    elif sys.platform == "darwin":
        caches = Path.home() / "Library" / "Caches"
    else:
        caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return caches / "three-doors-build"


def cached(name: str, recipe: object, make: Callable[[Path], object]) -> Path:
    """A folder that `make` has filled. One that was left half made is made again."""
    folder = cache_folder() / name
    stamp = cache_folder() / f"{name}.recipe"
    digest = hashlib.sha256(repr(recipe).encode()).hexdigest()
    if not (folder.is_dir() and stamp.is_file() and stamp.read_text(encoding="ascii") == digest):
        stamp.unlink(missing_ok=True)
        make(emptied(folder))
        stamp.write_text(digest, encoding="ascii")
    return folder

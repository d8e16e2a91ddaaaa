"""Writing a file that a player named."""

import os
import re
from contextlib import suppress
from pathlib import Path

from roguelike.errors import GameError
from roguelike.storage.home import home_folder
from roguelike.text.prose import printable

# The settings, and the saves of version 1.1 with their WAL. Some disks ignore case.
_SAVES = re.compile(r"saves.*\.db(-wal|-shm|-journal)?|settings(-.*)?\.json|index", re.IGNORECASE)
_FOLDERS = ("records", "games")


def write_new(data: bytes, path: Path, force: bool = False) -> None:
    """Writes the file, unless that would lose another one and `force` is not given."""
    refuse_saves(path)
    name = printable(str(path))
    try:
        # Writing the same again loses nothing.
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return
        if path.is_dir():
            raise GameError(f"{name} is a folder. Name a file inside it.")
        with path.open("wb" if force else "xb") as file:
            file.write(data)
    except FileExistsError:
        raise GameError(
            f"{name} exists already. Choose another name, or add --force to replace it."
        ) from None
    except OSError as error:
        raise GameError(f"{name} cannot be written: {error.strerror}.") from None


def refuse_saves(path: Path) -> None:
    """Raises if writing there would harm the saves or the settings, through a link or not."""
    is_linked = os.path.lexists(path) and any(_is_same(path, each) for each in _saves())
    if is_linked or _has_their_name(path):
        raise GameError(f"{printable(str(path))} is a name of the saves. Choose another.")


def _has_their_name(path: Path) -> bool:
    """Whether the game would read a file at that path as a save, and find it damaged."""
    real, home = Path(os.path.realpath(path)), home_folder()
    if any(_is_same(real.parent, home / name) for name in _FOLDERS):
        return True
    return bool(_SAVES.fullmatch(real.name)) and _is_same(real.parent, home)


def _saves() -> list[Path]:
    home = home_folder()
    with suppress(OSError):
        named = [each for each in home.iterdir() if _SAVES.fullmatch(each.name)]
        return named + [each for name in _FOLDERS for each in (home / name).glob("*")]
    return []


def _is_same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        status = one.stat()
        # Some Windows drives give every file the number 0.
        if status.st_ino:
            return os.path.samestat(status, other.stat())
    return os.path.realpath(one) == os.path.realpath(other)

"""Writing a file that a player named."""

import os
import re
from contextlib import suppress
from pathlib import Path

from roguelike.errors import GameError
from roguelike.storage.home import backup_of, home_folder
from roguelike.text.prose import printable

# With the WAL, the backup, and whatever has been set aside. Some disks ignore case.
_SAVES = re.compile(r"saves(-.*)?\.db(-wal|-shm|-journal)?|settings(-.*)?\.json", re.IGNORECASE)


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
    if _has_their_name(path) or any(_is_same(path, each) for each in _saves()):
        raise GameError(f"{printable(str(path))} is a name of the saves. Choose another.")


def _has_their_name(path: Path) -> bool:
    """Whether the file is there yet or not: the game would take it for a damaged one."""
    real = Path(os.path.realpath(path))
    # If saves.db is a link, its WAL and its backup lie beside its target.
    target = Path(os.path.realpath(home_folder() / "saves.db"))
    beside = {f"{target.name}{suffix}" for suffix in ("", "-wal", "-shm")}
    if real.name in {*beside, backup_of(target).name} and _is_same(real.parent, target.parent):
        return True
    return bool(_SAVES.fullmatch(real.name)) and _is_same(real.parent, home_folder())


def _saves() -> list[Path]:
    with suppress(OSError):
        return [each for each in home_folder().iterdir() if _SAVES.fullmatch(each.name)]
    return []


def _is_same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        status = one.stat()
        # Some Windows drives give every file the number 0.
        if status.st_ino:
            return os.path.samestat(status, other.stat())
    return os.path.realpath(one) == os.path.realpath(other)

"""What can go wrong with saves, by what the player can do about it."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from roguelike.errors import GameError
from roguelike.text.prose import printable


class SaveError(GameError):
    """The disk refused. Nothing saved before is lost, and the same call can be tried again."""


class StaleGameError(GameError):
    """Another copy of the game has played on in this saved game."""


class GoneError(GameError):
    """The saved game or character has been finished or deleted in another copy of the game."""


class DamagedGameError(GameError):
    """One saved game cannot be read. The others are not affected."""


_CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "the disk is full. Free some space"),
    **dict.fromkeys((errno.EIO, errno.EFBIG), "the disk is full or failing. Check it"),
    **dict.fromkeys(
        (errno.EEXIST, errno.ENOTDIR),
        "a file is in the place of the folder. Move it, or set ROGUELIKE_HOME to another folder",
    ),
}
_READ_ONLY = (
    "it is read-only or out of reach. Make it writable, or set ROGUELIKE_HOME to another folder"
)


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turns the system's errors, met at work in this folder, into `SaveError`."""
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, _READ_ONLY)
        raise SaveError(
            f"Cannot save in {printable(str(folder))}: {cause}, then try again. "
            "Nothing saved before is lost."
        ) from error

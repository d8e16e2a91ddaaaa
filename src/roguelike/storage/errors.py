"""What can go wrong with saves, by what the player can do about it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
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


class NewerSavesError(GameError):
    """The save file belongs to a later version of the game."""


class DamagedSavesError(GameError):
    """The whole save file cannot be read. `storage.backup.recover` is the way out."""

    def __init__(self, path: Path, cause: str, backup_time: datetime | None = None) -> None:
        super().__init__(
            f"The save file {printable(str(path))} is damaged: {cause}. It has been left as it is."
        )
        self.path = path
        self.cause = cause
        self.backup_time = backup_time
        """When the backup was made, if there is a sound one."""


_DAMAGE = {
    sqlite3.SQLITE_CORRUPT: "it is cut short or partly overwritten",
    sqlite3.SQLITE_NOTADB: "it does not hold saved games",
    sqlite3.SQLITE_ERROR: "its tables are not those of a save file",
}
_FULL = "the disk is full. Free some space"
_READ_ONLY = (
    "it is read-only or out of reach. Make it writable, or set ROGUELIKE_HOME to another folder"
)
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk is full or failing. Check it",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_BUSY: "another program is holding the save file. Close that program",
}
_A_FILE = "a file is in the place of the folder. Move it, or set ROGUELIKE_HOME to another folder"
_SYSTEM_CAUSES = {errno.ENOSPC: _FULL, errno.EEXIST: _A_FILE, errno.ENOTDIR: _A_FILE}


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns the errors of SQLite and the system, met at work on this file, into ours."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise DamagedSavesError(path, _DAMAGE[sqlite3.SQLITE_CORRUPT]) from error
    except sqlite3.DatabaseError as error:
        # Python's own complaints, such as text that is not UTF-8, carry no code.
        code = (getattr(error, "sqlite_errorcode", None) or sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGE:
            raise DamagedSavesError(path, _DAMAGE[code]) from error
        raise _refusal(path, _SQLITE_CAUSES.get(code, f"{error}. Check the folder")) from error
    except OSError as error:
        raise _refusal(path, _SYSTEM_CAUSES.get(error.errno or 0, _READ_ONLY)) from error


def _refusal(path: Path, cause: str) -> SaveError:
    return SaveError(
        f"Cannot save in {printable(str(path.parent))}: {cause}, then try again. "
        "Nothing saved before is lost."
    )

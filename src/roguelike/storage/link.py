"""The connections to the save file, and noticing when its files are no longer as they were left."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from roguelike.maps import in_use
from roguelike.storage.files import beside, check, check_version, connect, connect_as, reader
from roguelike.storage.holdings import note_deletions, writes_of
from roguelike.storage.mirror import Recorder
from roguelike.storage.schema import migrate

_SETTINGS = (
    # On macOS a plain sync stops at the drive's cache. This covers commits and checkpoints.
    "fullfsync = ON",
    # A commit syncs once in a WAL, and four or five times with a rollback journal.
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "temp_store = MEMORY",
)


class _Sighting(NamedTuple):
    """Which files have the save file's names, if any do."""

    file: int | None
    wal: int | None
    state: tuple[int, int] | None
    """The file's size and time, which SQLite changes only when it writes the WAL into it."""


class Link:
    """An open save file, brought up to the current format."""

    def __init__(self, path: Path) -> None:
        self._path = path
        # SQLite would open such a file for reading without a word, and make its WAL read-only too.
        if not os.access(path, os.W_OK):
            raise PermissionError
        check(path)
        with ExitStack() as opened:
            opened.enter_context(in_use.holding(path, beside(path, "-shm")))
            self.writer = opened.enter_context(closing(connect_as(Recorder, path, "rw")))
            for setting in _SETTINGS:
                self.writer.execute(f"PRAGMA {setting}").fetchall()
            migrate(self.writer)
            # Only now is there sure to be a WAL, without which Apple's SQLite refuses "ro".
            self.guard = opened.enter_context(closing(connect(path, "ro")))
            check_version(self.guard, path)
            note_deletions(self.writer)
            self._opened = opened.pop_all()
        self._settled = 0
        self._seen = self._look()
        self.settle()
        self._note_settled()

    @contextmanager
    def transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        # Ctrl+C at the very edge of a `with` block leaves its transaction open.
        self.writer.rollback()
        self.writer.statements = None
        try:
            self.writer.execute(begin)
            yield self.writer
            self.writer.commit()
        except GeneratorExit:
            # Such a block is being collected, perhaps in the middle of a later transaction.
            raise
        except BaseException:
            self.writer.rollback()
            raise
        self.writer.statements = None

    def settle(self) -> None:
        """Writes the WAL into the file. If that fails, the WAL still has it all."""
        with suppress(sqlite3.OperationalError):
            self.writer.execute("PRAGMA wal_checkpoint(FULL)").fetchall()

    def is_intact(self) -> bool:
        """Whether nobody has deleted, replaced or written to the file since the last commit."""
        now = self._look()
        # An empty WAL has no number yet.
        wal = self._seen.wal or now.wal or 0
        return now == self._seen._replace(wal=wal)

    def is_intact_after_commit(self) -> bool:
        """The same, but allows for a checkpoint."""
        now = self._look()
        if now.file != self._seen.file or now.wal is None or self._seen.wal not in (0, now.wal):
            return False
        if now.state != self._seen.state:
            if self.is_undercut():
                return False
            self._note_settled()
        self._seen = now
        return True

    def is_undercut(self) -> bool:
        """Whether this link's WAL now lies beside an older file than the one it continues."""
        wal = self._look().wal
        if wal is None or self._seen.wal not in (0, wal):
            return False
        writes = self._writes_in_file()
        return writes is not None and writes < self._settled

    def close(self) -> None:
        """Leaves the file whole and without a WAL, unless another copy has it open."""
        self._opened.close()

    def abandon(self) -> None:
        """Closes without writing to a file that may not be ours."""
        # The last connection to close writes the WAL into the file, unless it is read-only.
        self.writer.close()
        self._opened.close()

    def _note_settled(self) -> None:
        self._seen = self._look()
        self._settled = self._writes_in_file() or self._settled

    def _writes_in_file(self) -> int | None:
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError), reader(self._path, True) as file:
            # SQLite takes an empty file for a new database.
            return writes_of(file) if file.execute("PRAGMA page_count").fetchone()[0] else None
        return None

    def _look(self) -> _Sighting:
        file, wal = _stat(self._path), _stat(beside(self._path, "-wal"))
        return _Sighting(
            file and _number(file), wal and _number(wal), file and (file.st_size, file.st_mtime_ns)
        )


def _number(file: os.stat_result) -> int:
    """What tells a file from another under the same name, or 0 where nothing does."""
    # Windows lets nobody swap an open file. On a memory stick, an empty one has no lasting number.
    return file.st_ino if file.st_size and os.name != "nt" else 0


def _stat(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None

"""The open save file: its transactions, and staying attached to the folder."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from roguelike.errors import GameError
from roguelike.prose import printable
from roguelike.storage.errors import explained
from roguelike.storage.files import (
    beside,
    check,
    check_version,
    connect,
    drafted,
    keep_junk_wal,
    set_aside,
)
from roguelike.storage.home import aside_of, publish
from roguelike.storage.schema import migrate

# On macOS a plain sync stops at the drive's cache, so a power cut could tear a checkpoint.
_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "checkpoint_fullfsync = ON",
    "foreign_keys = ON",
)


class _Sighting(NamedTuple):
    """Which files have the save file's names, if any do."""

    file: int | None
    wal: int | None
    state: tuple[int, int] | None
    """The file's size and time, which change only when a WAL is written into it."""


class Database:
    """One connection to the save file, which is created if there is none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self._is_open = True
        self._wal = beside(path, "-wal")
        with explained(path):
            self._place(None)
            self._connect()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A steady view of the file, whatever other copies of the game write meanwhile."""
        with explained(self.path):
            self._look_again()
            with self._connection as connection:
                connection.execute("BEGIN")
                yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that is on the disk when the block ends, or has not happened at all."""
        with explained(self.path):
            self._look_again()
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                check_version(connection, self.path)
                yield connection
            self._look_again(after_commit=True)

    def close(self) -> None:
        if not self._is_open:
            return
        # The last connection to close writes the WAL into the file, unless it is read-only.
        try:
            with explained(self.path):
                self._look_again()
            check(self.path)
        except GameError:
            self._connection.close()
        self._guard.close()
        self._connection.close()
        self._is_open = False

    def _place(self, source: sqlite3.Connection | None) -> bool:
        """Puts a copy of `source`, or an empty file, in place, unless a save file is there."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # In this order, because another copy that is starting makes the file and then the WAL.
        has_leftovers = self._wal.exists() or beside(self.path, "-shm").exists()
        if self.path.exists():
            return False
        if has_leftovers:
            # SQLite would apply this WAL to the new file, which it does not belong to.
            set_aside(self.path, "orphaned")
        with drafted(self.path, source, "WAL") as draft:
            return publish(draft, self.path)

    def _connect(self) -> None:
        # SQLite would open such a file for reading without a word, and make its WAL read-only too.
        if not os.access(self.path, os.W_OK):
            raise PermissionError
        check(self.path)
        if kept := keep_junk_wal(self.path):
            self.notices.append(
                f"The file of the latest actions was damaged, and is kept as {kept.name}. "
                "Games go on from an earlier point."
            )
        with ExitStack() as on_failure:
            guard = on_failure.enter_context(closing(connect(self.path, "ro")))
            connection = on_failure.enter_context(closing(connect(self.path, "rw")))
            for setting in _SETTINGS:
                connection.execute(f"PRAGMA {setting}").fetchall()
            migrate(connection)
            check_version(guard, self.path)
            on_failure.pop_all()
        self._connection, self._guard, self._seen = connection, guard, self._look()

    def _look(self) -> _Sighting:
        file, wal = _stat(self.path), _stat(self._wal)
        return _Sighting(
            file and _number(file), wal and _number(wal), file and (file.st_size, file.st_mtime_ns)
        )

    def _look_again(self, after_commit: bool = False) -> None:
        """Notices what SQLite does not: that its files were deleted, or overwritten by another."""
        if not self._is_open:
            raise ValueError("The save file is closed.")
        now = self._look()
        if now.file in (0, self._seen.file) and now.state != self._seen.state and not after_commit:
            check(self.path)
        if now.file == self._seen.file and now.wal is not None and self._seen.wal in (0, now.wal):
            self._seen = now
            return
        old, guard, folder = self._connection, self._guard, printable(str(self.path.parent))
        if now.file == self._seen.file:
            # Only the WAL is gone, so the file lacks the latest actions and must make way.
            set_aside(self.path, "incomplete")
        if self._place(old):
            notice = f"The saves in {folder} had vanished. Everything has been saved there again."
        else:
            kept = aside_of(self.path, "replaced")
            with drafted(kept, old, "DELETE") as draft:
                publish(draft, kept)
            notice = f"The save file in {folder} was replaced. The old one is kept as {kept.name}."
        self._connect()
        old.close()
        guard.close()
        self.notices.append(notice)


def _number(file: os.stat_result) -> int:
    """What tells a file from another under the same name, or 0 where nothing does."""
    # Windows lets nobody swap an open file. On a memory stick, an empty one has no lasting number.
    return file.st_ino if file.st_size and os.name != "nt" else 0


def _stat(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None

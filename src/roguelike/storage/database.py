"""The open save file: its transactions, and staying attached to the folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from roguelike.errors import GameError
from roguelike.prose import printable
from roguelike.storage.errors import DamagedSavesError, explained
from roguelike.storage.files import beside, check, check_version, connect, drafted, set_aside
from roguelike.storage.home import aside_of, publish
from roguelike.storage.schema import migrate


class Database:
    """One connection to the save file, which is created if there is none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self._watched = (path, beside(path, "-wal"))
        with explained(path):
            self._place(None)
            self._connect()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A steady view of the file, whatever other copies of the game write meanwhile."""
        with explained(self.path):
            self._stay_attached()
            with self._connection as connection:
                connection.execute("BEGIN")
                yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that is on the disk when the block ends, or has not happened at all."""
        with explained(self.path):
            self._stay_attached()
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                check_version(connection, self.path)
                yield connection
            self._stay_attached()

    def close(self) -> None:
        with ExitStack() as guards:
            try:
                check(self.path)
            except GameError:
                # The last connection to close writes the WAL into the file, unless it is read-only.
                with suppress(sqlite3.Error):
                    guard = guards.enter_context(closing(connect(self.path, "ro")))
                    guard.execute("PRAGMA user_version").fetchall()
            self._connection.close()

    def _place(self, source: sqlite3.Connection | None) -> bool:
        """Puts a copy of `source`, or an empty file, in place, unless a save file is there."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # In this order, because another copy that is starting makes the file and then the WAL.
        wal_exists = beside(self.path, "-wal").exists()
        if self.path.exists():
            return False
        if wal_exists:
            # SQLite would apply this WAL to the new file, which it does not belong to.
            set_aside(self.path, "orphaned")
        with drafted(self.path, source, "WAL") as draft:
            return publish(draft, self.path)

    def _connect(self) -> None:
        check(self.path)
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(connect(self.path, "rw")))
            for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {setting}").fetchall()
            # On macOS a plain sync stops at the drive's cache.
            connection.execute("PRAGMA checkpoint_fullfsync = ON")
            migrate(connection)
            on_failure.pop_all()
        self._connection = connection
        self._identity = self._identify()

    def _identify(self) -> list[tuple[int, int] | None]:
        return [_identity(path) for path in self._watched]

    def _stay_attached(self) -> None:
        """Saves everything anew if the files were deleted, which SQLite itself does not notice."""
        found = self._identify()
        if found == self._identity:
            return
        old, folder = self._connection, printable(str(self.path.parent))
        if found[0] == self._identity[0]:
            # Only the WAL is gone, so the file lacks the latest actions and must make way.
            if not self.path.stat().st_size:
                raise DamagedSavesError(self.path, "it is empty")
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
        self.notices.append(notice)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino

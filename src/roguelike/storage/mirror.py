"""The saves in memory, from which they are put back if their file is harmed during play."""

import sqlite3
from typing import Any

from roguelike.storage.files import text_of
from roguelike.storage.holdings import note_deletions

Statement = tuple[str, list[Any]]
"""SQL, with the values for each time that it was run."""


class Recorder(sqlite3.Connection):
    """A connection that lists the statements it has run, for the mirror to repeat."""

    statements: list[Statement] | None = None

    def execute(self, sql: str, values: Any = (), /) -> sqlite3.Cursor:
        cursor = super().execute(sql, values)
        self._note(sql, [values])
        return cursor

    def executemany(self, sql: str, values: Any, /) -> sqlite3.Cursor:
        cursor = super().executemany(sql, rows := list(values))
        self._note(sql, rows)
        return cursor

    def _note(self, sql: str, rows: list[Any]) -> None:
        if self.statements is not None and not sql.startswith("SELECT"):
            self.statements.append((sql, rows))


def mirror_of(source: sqlite3.Connection) -> sqlite3.Connection:
    mirror = sqlite3.connect(":memory:", isolation_level=None)
    source.backup(mirror)
    mirror.text_factory = text_of
    mirror.execute("PRAGMA foreign_keys = ON")
    mirror.execute("PRAGMA temp_store = MEMORY")
    note_deletions(mirror)
    return mirror


def repeat(mirror: sqlite3.Connection, statements: list[Statement]) -> None:
    """Does a transaction again, which unlike a new copy costs the same however much is saved."""
    with mirror:
        mirror.execute("BEGIN")
        for sql, rows in statements:
            for values in rows:
                mirror.execute(sql, values).fetchall()

"""The save file's tables, and the steps that bring an older file up to date."""

import sqlite3
from contextlib import closing

APPLICATION_ID = int.from_bytes(b"3Drs")

# One step a version. A released step never changes: add another, and a sample file for it.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE characters (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL UNIQUE,
            hero TEXT NOT NULL
        )""",
        # A character's treasure is the sum of these rows, and a game can only ever have one.
        """CREATE TABLE adventures (
            game TEXT PRIMARY KEY,
            character TEXT NOT NULL REFERENCES characters ON DELETE CASCADE,
            title TEXT NOT NULL,
            seed TEXT NOT NULL,
            treasure INTEGER NOT NULL,
            alive INTEGER NOT NULL,
            ended_at REAL NOT NULL
        )""",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            character TEXT REFERENCES characters ON DELETE CASCADE,
            mode TEXT NOT NULL,
            name TEXT NOT NULL,
            title TEXT NOT NULL,
            seed TEXT NOT NULL,
            revision INTEGER NOT NULL,
            status TEXT NOT NULL,
            treasure INTEGER NOT NULL,
            ended INTEGER NOT NULL,
            saved_at REAL NOT NULL,
            seal INTEGER NOT NULL  -- the sum of its parts' checksums, so that none goes missing
        )""",
        # Not WITHOUT ROWID: there, finding a small part reads all of a large one beside it.
        """CREATE TABLE parts (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            name TEXT NOT NULL,
            checksum INTEGER NOT NULL,
            data BLOB NOT NULL,
            PRIMARY KEY (game, name)
        )""",
        """CREATE TABLE log (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            revision INTEGER NOT NULL,
            checksum INTEGER NOT NULL,
            data BLOB NOT NULL,
            PRIMARY KEY (game, revision)
        ) WITHOUT ROWID""",
    ),
    (
        # Every game that came to its end. Its replay is NULL if its beginning is not known.
        """CREATE TABLE history (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL UNIQUE,
            character TEXT REFERENCES characters ON DELETE CASCADE,
            mode TEXT NOT NULL,
            name TEXT NOT NULL,
            hero TEXT NOT NULL,
            title TEXT NOT NULL,
            board TEXT NOT NULL,
            seed TEXT NOT NULL,
            won INTEGER NOT NULL,
            treasure INTEGER NOT NULL,
            ranked INTEGER NOT NULL,
            headline TEXT NOT NULL,
            ended_at REAL NOT NULL,
            replay BLOB
        )""",
        # The first game that was started on each seed and board. Nothing deletes from it.
        """CREATE TABLE first_tries (
            mode TEXT NOT NULL,
            board TEXT NOT NULL,
            seed TEXT NOT NULL,
            game TEXT NOT NULL,
            PRIMARY KEY (mode, board, seed)
        ) WITHOUT ROWID""",
        # Until this step only one game had adventures, and each that was survived had a rank.
        """INSERT INTO history
        SELECT NULL, a.game, a.character, 'run', c.name, c.hero, a.title, a.title, a.seed,
            a.alive, a.treasure, a.alive, '', a.ended_at, NULL
        FROM adventures a JOIN characters c ON c.id = a.character ORDER BY a.rowid""",
        """INSERT OR IGNORE INTO first_tries
        SELECT mode, board, seed, game FROM history ORDER BY id""",
        """INSERT OR IGNORE INTO first_tries
        SELECT mode, title, seed, id FROM games ORDER BY rowid""",
        # What was deleted on purpose, so that any other absence is known for a loss.
        "CREATE TABLE deleted (kind TEXT, id TEXT, PRIMARY KEY (kind, id)) WITHOUT ROWID",
        # Every transaction raises it, which tells the earlier of two states from the later.
        "CREATE TABLE writes (count INTEGER NOT NULL)",
        "INSERT INTO writes VALUES (1)",
    ),
    # A game that can be won in two ways needs to know which it was.
    ("ALTER TABLE history ADD COLUMN ending TEXT NOT NULL DEFAULT ''",),
]
_COLUMNS = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid"""


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def has_its_tables(connection: sqlite3.Connection) -> bool:
    """Whether a file has the tables and columns that its version stands for."""
    with closing(sqlite3.connect(":memory:")) as model:
        for step in MIGRATIONS[: version_of(connection)]:
            model.executescript(";".join(step))
        return connection.execute(_COLUMNS).fetchall() == model.execute(_COLUMNS).fetchall()


def migrate(connection: sqlite3.Connection) -> None:
    """Takes every step that the file still lacks, all or none."""
    if version_of(connection) >= len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock, as another copy may just have taken the same steps.
        for version in range(version_of(connection), len(MIGRATIONS)):
            for statement in MIGRATIONS[version]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version + 1}")

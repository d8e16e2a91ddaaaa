"""What a save file holds that a player would miss, and what one file has lost of another's."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from roguelike.storage.errors import explained
from roguelike.storage.files import check, reader
from roguelike.storage.games import sound_parts
from roguelike.text.prose import listed

Key = tuple[str, str]
"""A table, and the id of one of its rows."""

# For each table: the column of its id, and what one and several lost rows are to the player.
_TABLES = {
    "characters": ("id", "a character", "characters"),
    "adventures": ("game", "the treasure of an adventure", "adventures' treasure"),
    "history": ("game", "the record of a finished game", "records of finished games"),
    "games": ("id", "progress in an unfinished game", "unfinished games' progress"),
}
_AMOUNTS = {"adventures": "treasure", "games": "revision"}


@dataclass(frozen=True, slots=True)
class Holdings:
    amounts: dict[Key, int]
    """Each thing, with its treasure or its number of actions. Play never lowers either."""
    gone: set[Key]
    """What is rightly absent: all that was deleted on purpose, and the games that have ended."""
    owners: dict[Key, Key]
    """The character that an adventure or a game belongs to."""
    writes: int

    def lost_in(self, other: "Holdings") -> set[Key]:
        """What is held here, and is missing or lower in the other file for no good reason."""
        return {
            key
            for key, amount in self.amounts.items()
            if other.amounts.get(key, amount - 1) < amount
            and key not in other.gone
            and self.owners.get(key) not in other.gone
        }


def holdings_of(connection: Connection) -> Holdings:
    """What a file of any known version holds. A damaged game counts as missing."""
    tables = _tables_of(connection)
    amounts, owners, gone = {}, {}, set()
    for table in tables & _TABLES.keys():
        amount, owner = (_AMOUNTS[table], "character") if table in _AMOUNTS else ("0", "NULL")
        query = f"SELECT {_TABLES[table][0]}, coalesce(CAST({amount} AS INT), 0), {owner}"
        for row, number, character in connection.execute(f"{query} FROM {table}"):
            amounts[table, row] = number
            if character is not None:
                owners[table, row] = ("characters", character)
    for game, ended in connection.execute("SELECT id, ended FROM games").fetchall():
        if ended or sound_parts(connection, game) is None:
            amounts.pop(("games", game), None)
        if ended:
            gone.add(("games", game))
    gone |= {("games", row) for table, row in amounts if table == "adventures"}
    if "deleted" in tables:
        gone.update(connection.execute("SELECT kind, id FROM deleted"))
    return Holdings(amounts, gone - amounts.keys(), owners, writes_of(connection))


def holdings_in(path: Path, alone: bool = False) -> Holdings:
    """What a file holds, with its WAL or alone. Raises if it is not sound."""
    check(path, alone)
    with explained(path), reader(path, alone) as connection:
        return holdings_of(connection)


def writes_of(connection: Connection) -> int:
    """How many transactions the file has seen. Format 1 did not count them, and gives 0."""
    if "writes" not in _tables_of(connection):
        return 0
    return int(connection.execute("SELECT total(count) FROM writes").fetchone()[0])


def note_deletions(connection: Connection) -> None:
    """Has this connection list all that it deletes, so that only other absences are losses."""
    for table in _tables_of(connection) & _TABLES.keys():
        column = _TABLES[table][0]
        connection.execute(
            f"""CREATE TEMP TRIGGER {table}_out AFTER DELETE ON main.{table}
            BEGIN INSERT OR IGNORE INTO deleted VALUES ('{table}', old.{column}); END"""
        )
        connection.execute(
            f"""CREATE TEMP TRIGGER {table}_in AFTER INSERT ON main.{table}
            BEGIN DELETE FROM deleted WHERE kind = '{table}' AND id = new.{column}; END"""
        )


def in_words(lost: set[Key]) -> str:
    counts = Counter(table for table, _ in lost)
    return listed(
        one if counts[table] == 1 else f"{counts[table]} {several}"
        for table, (_, one, several) in _TABLES.items()
        if counts[table]
    )


def kept_as(file: Path) -> str:
    """Where something lost can be found, and how to go back to it."""
    return f"It is kept as {file.name}. To go back to it, close the game and rename it to saves.db."


def _tables_of(connection: Connection) -> set[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table'"
    return {name for (name,) in connection.execute(query)}

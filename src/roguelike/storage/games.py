"""Saved games: a row that describes each, its parts, and its log."""

import secrets
import time
import zlib
from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection

from roguelike.modes.registry import characters_game
from roguelike.storage.errors import DamagedGameError, GoneError, StaleGameError
from roguelike.storage.history import Result, note_end
from roguelike.storage.records import Moment, records


@dataclass(frozen=True, slots=True)
class SavedGame:
    """What a menu says of a saved game, known without opening it."""

    id: str
    mode: str
    name: str
    """The hero's name, or those of the mansion's guests."""
    title: str
    seed: str
    revision: int
    """How many actions have been taken."""
    status: str
    treasure: int
    ended: bool
    """The game is over and banked, but its ending may not have been shown."""
    saved_at: Moment

    @property
    def saved(self) -> datetime:
        return datetime.fromtimestamp(self.saved_at)


@dataclass(frozen=True, slots=True)
class Step:
    """All that one action changes in a saved game."""

    parts: dict[str, bytes]
    log: bytes
    status: str
    treasure: int
    result: Result | None = None
    """How the game ended, if this step ended it."""


@dataclass(frozen=True, slots=True)
class SavedContents:
    revision: int
    parts: dict[str, bytes]
    log: list[bytes | None]
    """An entry an action. A damaged one is `None`: the game does not depend on its log."""


def select(connection: Connection, mode: str | None) -> list[SavedGame]:
    query = "SELECT * FROM games WHERE :mode IS NULL OR mode = :mode ORDER BY saved_at DESC"
    return records(SavedGame, connection, query, {"mode": mode})


def insert(
    connection: Connection, character: str | None, mode: str, name: str, title: str, seed: int
) -> str:
    """A row that waits for its first step, which makes it revision 0."""
    known = connection.execute("SELECT 1 FROM characters WHERE id = ?", (character,)).fetchone()
    if character and not known:
        raise GoneError(f"{name} has been deleted in another copy of the game.")
    # A random id never comes to mean another game, even in a file restored from its backup.
    game = secrets.token_hex(8)
    connection.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, -1, '', 0, 0, 0, 0)",
        (game, character, mode, name, title, str(seed)),
    )
    return game


def advance(connection: Connection, game: str, revision: int, step: Step) -> None:
    """Saves the step that follows `revision`, and banks the treasure if it is the last."""
    # Strictly later than any other, so that "the latest game" survives a clock that is set back.
    moved = connection.execute(
        """UPDATE games SET revision = revision + 1, status = ?, treasure = ?, ended = ?,
        saved_at = max(?, (SELECT max(saved_at) + 0.001 FROM games WHERE saved_at < 32e9))
        WHERE id = ? AND revision = ?""",
        (step.status, step.treasure, bool(step.result), time.time(), game, revision),
    )
    if not moved.rowcount:
        _revision(connection, game)
        raise StaleGameError(
            "This game has been played further in another copy, so your action was not taken. "
            "It goes on from where that copy left it."
        )
    rows = [(game, name, _checksum(name, data), data) for name, data in step.parts.items()]
    connection.executemany(
        """UPDATE games SET seal = seal + :new
        - coalesce((SELECT checksum FROM parts WHERE game = :game AND name = :name), 0)
        WHERE id = :game""",
        [{"game": game, "name": name, "new": checksum} for _, name, checksum, _ in rows],
    )
    connection.executemany(
        """INSERT INTO parts VALUES (?, ?, ?, ?) ON CONFLICT (game, name)
        DO UPDATE SET checksum = excluded.checksum, data = excluded.data""",
        rows,
    )
    connection.execute(
        "INSERT OR REPLACE INTO log VALUES (?, ?, ?, ?)",
        (game, revision + 1, _checksum("log", step.log), step.log),
    )
    if step.result:
        _bank(connection, game, alive=step.result.won)
        note_end(connection, game, step.result)


def load(connection: Connection, game: str) -> SavedContents:
    revision = _revision(connection, game)
    if (parts := sound_parts(connection, game)) is None:
        raise DamagedGameError(
            "This saved game is damaged: a part of it is missing or fails its checksum."
        )
    query = "SELECT checksum, data FROM log WHERE game = ? ORDER BY revision"
    log = [
        data if _is_sound("log", checksum, data) else None
        for checksum, data in connection.execute(query, (game,))
    ]
    return SavedContents(revision, parts, log)


def sound_parts(connection: Connection, game: str) -> dict[str, bytes] | None:
    """A game's parts, or `None` if its row or any of them is missing or damaged."""
    query = "SELECT name, checksum, data FROM parts WHERE game = ? ORDER BY rowid"
    rows = connection.execute(query, (game,)).fetchall()
    seal = connection.execute(
        """SELECT seal FROM games WHERE id = ? AND revision BETWEEN 0 AND 1e15
        AND (character IS NULL OR character IN (SELECT id FROM characters))""",
        (game,),
    ).fetchone()
    if all(_is_sound(*row) for row in rows) and seal == (sum(row[1] for row in rows),):
        return {name: data for name, _, data in rows}
    return None


def delete(connection: Connection, game: str) -> None:
    """Removes a game. An adventure that is given up is banked as a defeat would be."""
    _bank(connection, game, alive=False)
    connection.execute("DELETE FROM games WHERE id = ?", (game,))


def _bank(connection: Connection, game: str, alive: bool) -> None:
    """Only the characters' own game has adventures. Another's haul is banked by its history."""
    connection.execute(
        """INSERT OR IGNORE INTO adventures
        SELECT id, character, title, seed, treasure, ?, ? FROM games
        WHERE id = ? AND mode = ? AND character IN (SELECT id FROM characters) AND revision > 0""",
        (alive, time.time(), game, characters_game()),
    )


def _revision(connection: Connection, game: str) -> int:
    row = connection.execute("SELECT revision FROM games WHERE id = ?", (game,)).fetchone()
    if row is None:
        raise GoneError(
            "This game has been finished or deleted in another copy, so it cannot go on here."
        )
    return int(row[0])


def _checksum(name: str, data: bytes) -> int:
    return zlib.crc32(data, zlib.crc32(name.encode()))


def _is_sound(name: object, checksum: object, data: object) -> bool:
    return isinstance(name, str) and isinstance(data, bytes) and checksum == _checksum(name, data)

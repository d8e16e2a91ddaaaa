"""Finished games: their results, their ranks and their replays."""

import time
from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection

from roguelike.errors import GameError
from roguelike.storage.records import Moment, records


@dataclass(frozen=True, slots=True)
class Board:
    """What a game is played on, as far as records care: a size, or a map."""

    name: str
    is_ranked: bool
    """It is not, if it is a player's own map."""


@dataclass(frozen=True, slots=True)
class Result:
    """What a game's last step adds to the history."""

    board: Board
    hero: str
    won: bool
    headline: str
    replay: bytes | None
    ending: str = ""
    """As `Outcome.ending`."""


@dataclass(frozen=True, slots=True)
class FinishedGame:
    id: int
    mode: str
    name: str
    hero: str
    """Empty where several played."""
    title: str
    board: str
    seed: str
    won: bool
    treasure: int
    ranked: bool
    """Whether it was the first game started on its seed and board, and that is no own map."""
    headline: str
    ended_at: Moment
    has_replay: bool
    rank: int | None
    """Its place among the ranked hauls that saved characters carried out alive on its board."""

    @property
    def ended(self) -> datetime:
        return datetime.fromtimestamp(self.ended_at)


# A tie goes to the earlier.
_FINISHED = """
    SELECT id, game, mode, name, hero, title, board, seed, won, treasure, ranked, headline,
        ended_at, replay IS NOT NULL AS has_replay,
        CASE WHEN scores THEN
            row_number() OVER (PARTITION BY scores, mode, board ORDER BY treasure DESC, id)
        END AS rank
    FROM (SELECT *, ranked AND won AND character IS NOT NULL AS scores FROM history)
"""


def note_start(connection: Connection, game: str, board: Board) -> None:
    """Makes a new game the first try at its seed and board, unless another was."""
    if board.is_ranked:
        connection.execute(
            "INSERT OR IGNORE INTO first_tries SELECT mode, ?, seed, id FROM games WHERE id = ?",
            (board.name, game),
        )


def note_end(connection: Connection, game: str, result: Result) -> None:
    """Enters a game in the history. One that was restored and ends again keeps its first end."""
    connection.execute(
        """INSERT OR IGNORE INTO history
        SELECT NULL, id, character, mode, name, :hero, title, :board, seed, :won, treasure,
            :is_ranked AND id IN (SELECT game FROM first_tries), :headline, :now, :replay,
            :ending
        FROM games WHERE id = :game""",
        {
            "game": game,
            "hero": result.hero,
            "board": result.board.name,
            "is_ranked": result.board.is_ranked,
            "won": result.won,
            "headline": result.headline,
            "now": time.time(),
            "replay": result.replay,
            "ending": result.ending,
        },
    )


def select(connection: Connection, game: str | None = None) -> list[FinishedGame]:
    """What became of that saved game, or of all, newest first."""
    query = f"SELECT * FROM ({_FINISHED}) WHERE :game IS NULL OR game = :game ORDER BY id DESC"
    return records(FinishedGame, connection, query, {"game": game})


def high_scores(connection: Connection, count: int) -> list[FinishedGame]:
    """The best so many of each board."""
    query = f"SELECT * FROM ({_FINISHED}) WHERE rank <= :count ORDER BY mode, board, rank"
    return records(FinishedGame, connection, query, {"count": count})


def cleared(connection: Connection, mode: str) -> dict[str, list[str]]:
    """By board, the heroes who have won on it, in the order in which they first did."""
    query = """SELECT board, hero FROM history WHERE mode = ? AND won AND hero != ''
        GROUP BY board, hero ORDER BY min(id)"""
    heroes: dict[str, list[str]] = {}
    for board, hero in connection.execute(query, (mode,)):
        heroes.setdefault(str(board), []).append(str(hero))
    return heroes


def boards_ended(connection: Connection, character: str, mode: str, ending: str) -> frozenset[str]:
    query = "SELECT board FROM history WHERE character = ? AND mode = ? AND ending = ?"
    return frozenset(str(row[0]) for row in connection.execute(query, (character, mode, ending)))


def replay_of(connection: Connection, number: int) -> bytes:
    query = "SELECT CAST(replay AS BLOB) FROM history WHERE id = ?"
    row = connection.execute(query, (number,)).fetchone()
    if row is None:
        raise GameError(f"There is no game {number} in the history. See: roguelike history")
    if row[0] is None:
        raise GameError(
            f"Game {number} has no replay: it ended before replays were kept, "
            "or its log was damaged."
        )
    return bytes(row[0])


def is_first_try(connection: Connection, game: str) -> bool:
    query = "SELECT 1 FROM first_tries WHERE game = ?"
    return connection.execute(query, (game,)).fetchone() is not None

"""The saved characters, and what their adventures have banked."""

import secrets
from dataclasses import dataclass
from sqlite3 import Connection

from roguelike.errors import OptionError
from roguelike.storage.records import records
from roguelike.text.names import checked_name, name_key
from roguelike.text.prose import quoted


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: str
    hero: str
    treasure: int
    """All that its adventures and its `hauls` have banked."""
    adventures: int
    best: int
    """The largest haul that it has carried out alive."""
    unfinished: int
    """How many of its adventures are waiting to be continued."""
    hauls: int = 0
    """How often it has carried treasure out of another game than that of its adventures."""


_CHARACTERS = """
    WITH hauls AS (
        SELECT character, treasure FROM history
        WHERE won AND game NOT IN (SELECT game FROM adventures)
    )
    SELECT c.id, c.name, c.hero,
        coalesce(sum(a.treasure), 0)
            + (SELECT coalesce(sum(treasure), 0) FROM hauls WHERE character = c.id) AS treasure,
        (SELECT count(*) FROM hauls WHERE character = c.id) AS hauls,
        count(a.game) AS adventures, coalesce(max(a.treasure * a.alive), 0) AS best,
        (SELECT count(*) FROM games g WHERE g.character = c.id AND NOT g.ended) AS unfinished
    FROM characters c LEFT JOIN adventures a ON a.character = c.id
    WHERE :key IS NULL OR c.name_key = :key GROUP BY c.id ORDER BY c.rowid
"""


def select(connection: Connection, name: str | None = None) -> list[Character]:
    """The character of that name, or all of them, oldest first."""
    key = None if name is None else name_key(checked_name(name))
    return records(Character, connection, _CHARACTERS, {"key": key})


def insert(connection: Connection, typed: str, hero: str) -> Character:
    name = checked_name(typed)
    for holder in select(connection, name):
        raise OptionError(
            f"The name {quoted(name)} is taken by {holder.name} the {holder.hero}. Choose another."
        )
    connection.execute(
        "INSERT INTO characters VALUES (?, ?, ?, ?)",
        (secrets.token_hex(8), name, name_key(name), hero),
    )
    return select(connection, name)[0]


def delete(connection: Connection, name: str) -> None:
    connection.execute("DELETE FROM characters WHERE name_key = ?", (name_key(name),))

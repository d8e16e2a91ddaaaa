"""Whole save files: judging one without touching it, copying one, and moving one aside."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from roguelike.storage.drafts import aside_of, draft_of, publish
from roguelike.storage.errors import DamagedSavesError, NewerSavesError, explained
from roguelike.storage.schema import APPLICATION_ID, MIGRATIONS, has_its_tables, migrate, version_of
from roguelike.text.prose import printable

C = TypeVar("C", bound=sqlite3.Connection)
_SMALLEST_PAGE = 512
_ALL = ("", "-wal", "-shm")


def beside(path: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps next to a database: "-wal" or "-shm"."""
    return path.with_name(path.name + suffix)


def connect(path: Path, mode: str) -> sqlite3.Connection:
    return connect_as(sqlite3.Connection, path, mode)


def connect_as(kind: type[C], path: Path, mode: str) -> C:
    """Opens an existing file, "ro" or "rw", leaving transactions to the caller."""
    # SQLite takes a network share's server for a host, unless the address has an empty one.
    address = path.as_uri()
    if not address.startswith("file:///"):
        address = address.replace("file://", "file:////", 1)
    connection = sqlite3.connect(
        f"{address}?mode={mode}", uri=True, isolation_level=None, factory=kind
    )
    connection.text_factory = text_of
    return connection


def text_of(stored: bytes) -> str:
    # Whatever has happened to the file, what comes out of it can be shown.
    return printable(stored.decode(errors="replace"))


@contextmanager
def reader(path: Path, alone: bool = False) -> Iterator[sqlite3.Connection]:
    """A steady view that changes nothing. With `alone`, it is of the file without its WAL."""
    try:
        connection = _viewing(path, "ro&immutable=1" if alone else "ro")
    except sqlite3.OperationalError as error:
        # Apple's SQLite refuses "ro" where there is no WAL, and then "rw" has nothing to write.
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CANTOPEN or alone or has_frames(path):
            raise
        connection = _viewing(path, "rw")
    with closing(connection):
        yield connection


def _viewing(path: Path, mode: str) -> sqlite3.Connection:
    connection = connect(path, mode)
    try:
        connection.execute("BEGIN")
        version_of(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def check(path: Path, alone: bool = False) -> None:
    """Raises unless the file is sound and of a known version. It changes neither file nor WAL."""
    with explained(path):
        if path.is_dir():
            raise DamagedSavesError(path, "it is a folder")
        # SQLite would take an empty file for a new database, and delete its WAL.
        if (size := path.stat().st_size) < _SMALLEST_PAGE:
            raise DamagedSavesError(path, "it is cut short" if size else "it is empty")
        with reader(path, alone) as file:
            check_version(file, path)
            if file.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise DamagedSavesError(path, "it does not hold saved games")
            page = file.execute("PRAGMA page_size").fetchone()[0]
            # A checkpoint that met a full disk leaves part of a page, which the WAL still holds.
            if size % page and (alone or not has_frames(path)):
                raise DamagedSavesError(path, "it is cut short")
            if file.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise DamagedSavesError(path, "it is cut short or partly overwritten")
            if not has_its_tables(file):
                raise DamagedSavesError(path, "its tables are not those of a save file")
            # The integrity check passes such a row, and its treasure would silently be gone.
            if file.execute("PRAGMA foreign_key_check(adventures)").fetchall():
                raise DamagedSavesError(path, "it holds treasure that belongs to no character")


def has_frames(path: Path) -> bool:
    """Whether the file has a WAL with anything in it."""
    try:
        return beside(path, "-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


def check_version(connection: sqlite3.Connection, path: Path) -> None:
    if (version := version_of(connection)) > len(MIGRATIONS):
        raise NewerSavesError(
            f"The save file {printable(str(path))} is from a newer version of the game "
            f"(format {version}; this one reads up to {len(MIGRATIONS)}). It has been left as it "
            "is. Update the game, or set ROGUELIKE_HOME to another folder to play this version."
        )


@contextmanager
def drafted(path: Path, source: sqlite3.Connection | None, journal: str) -> Iterator[Path]:
    """A finished copy of `source`, or an empty save file, under a temporary name beside `path`."""
    draft = draft_of(path)
    try:
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            # A draft counts only once it is flushed and renamed, so it needs no care before that.
            copy.execute("PRAGMA synchronous = OFF")
            if source is not None:
                source.backup(copy)
            migrate(copy)
            copy.execute(f"PRAGMA journal_mode = {journal}").fetchall()
        yield draft
    finally:
        for suffix in (*_ALL, "-journal"):
            with suppress(OSError):
                beside(draft, suffix).unlink()


def keep_copy(source: sqlite3.Connection, path: Path, reason: str) -> Path:
    """Writes what `source` holds to a new file beside `path`, and gives its name."""
    kept = aside_of(path, reason)
    with drafted(kept, source, "DELETE") as draft:
        publish(draft, kept)
    return kept


def set_aside(path: Path, reason: str, suffixes: tuple[str, ...] = _ALL) -> Path:
    """Renames a file, together with its WAL, so that a new one can take its name."""
    aside = aside_of(path, reason)
    for suffix in suffixes:
        with suppress(FileNotFoundError):
            beside(path, suffix).rename(beside(aside, suffix))
    return aside

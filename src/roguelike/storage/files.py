"""Whole save files: judging one without touching it, copying one, and moving one aside."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from roguelike.prose import printable
from roguelike.storage.errors import DamagedSavesError, NewerSavesError, explained
from roguelike.storage.home import aside_of, draft_of
from roguelike.storage.schema import APPLICATION_ID, MIGRATIONS, has_its_tables, migrate, version_of

_SMALLEST_PAGE = 512
_WAL_MARK = b"\x37\x7f\x06"


def beside(path: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps next to a database: "-wal" or "-shm"."""
    return path.with_name(path.name + suffix)


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """Opens an existing file, "ro" or "rw", leaving transactions to the caller."""
    # SQLite takes a network share's server for a host, unless the address has an empty one.
    address = path.as_uri()
    if not address.startswith("file:///"):
        address = address.replace("file://", "file:////", 1)
    connection = sqlite3.connect(f"{address}?mode={mode}", uri=True, isolation_level=None)
    connection.text_factory = _text
    return connection


def _text(stored: bytes) -> str:
    # Whatever has happened to the file, what comes out of it can be shown.
    return printable(stored.decode(errors="replace"))


def check(path: Path) -> None:
    """Raises unless the file is sound and of a known version. It changes neither file nor WAL."""
    with explained(path):
        if path.is_dir():
            raise DamagedSavesError(path, "it is a folder")
        # SQLite would take an empty file for a new database, and delete its WAL.
        if (size := path.stat().st_size) < _SMALLEST_PAGE:
            raise DamagedSavesError(path, "it is cut short" if size else "it is empty")
        with closing(connect(path, "ro")) as reader:
            check_version(reader, path)
            if reader.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise DamagedSavesError(path, "it does not hold saved games")
            page = reader.execute("PRAGMA page_size").fetchone()[0]
            # A checkpoint that met a full disk leaves part of a page, which the WAL still holds.
            if size % page and not _has_frames(beside(path, "-wal")):
                raise DamagedSavesError(path, "it is cut short")
            if reader.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise DamagedSavesError(path, "it is cut short or partly overwritten")
            if not has_its_tables(reader):
                raise DamagedSavesError(path, "its tables are not those of a save file")
            # The integrity check passes such a row, and its treasure would silently be gone.
            if reader.execute("PRAGMA foreign_key_check(adventures)").fetchall():
                raise DamagedSavesError(path, "it holds treasure that belongs to no character")


def _has_frames(wal: Path) -> bool:
    return wal.exists() and wal.stat().st_size > 0


def keep_junk_wal(path: Path) -> Path | None:
    """Copies aside a WAL that is not one, which SQLite would silently overwrite."""
    wal = beside(path, "-wal")
    with suppress(FileNotFoundError), wal.open("rb") as file:
        if file.read(len(_WAL_MARK)) not in (b"", _WAL_MARK):
            return Path(shutil.copy(wal, beside(aside_of(path, "damaged"), "-wal")))
    return None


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
        for suffix in ("", "-wal", "-shm", "-journal"):
            with suppress(OSError):
                beside(draft, suffix).unlink()


def set_aside(path: Path, reason: str) -> Path:
    """Renames a file, together with its WAL, so that a new one can take its name."""
    aside = aside_of(path, reason)
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            beside(path, suffix).rename(beside(aside, suffix))
    return aside

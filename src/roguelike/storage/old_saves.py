"""Takes in the SQLite files of versions 1.0 and 1.1: `saves.db`, its backup, and other copies.

Such a file is only ever read, from a scratch copy. What it holds is written as records and games
whose ids come from its own. So taking it in twice, or on two computers, banks nothing twice, and
a later state of it adds only what is new.
"""

import os
import re
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import msgspec

from roguelike.modes.registry import characters_game
from roguelike.storage.files import digest, write_whole
from roguelike.storage.games import Origin, Progress, write_game
from roguelike.storage.index import Notice
from roguelike.storage.ledger import Ledger
from roguelike.storage.records import Deletion, End, Owner, Start, Version, write_record
from roguelike.text.prose import printable

_NEWEST_SCHEMA = 3
_APPLICATION_ID = int.from_bytes(b"3Drs")
_WAL_MARK = b"\x37\x7f\x06"
_EVERY_COUNT = 10**15
# Version 1.1 has already told the player of the files that it called damaged.
_NAME = re.compile(r"saves(?!-damaged-).*\.db", re.IGNORECASE)

# What schemas 2 and 3 added, as far as it is read here.
_UPGRADES = {
    2: """
        CREATE TABLE history AS SELECT row_number() OVER (ORDER BY a.rowid) AS id, a.game,
            a.character, 'run' AS mode, c.name, c.hero, a.title, a.title AS board, a.seed,
            a.alive AS won, a.treasure, a.alive AS ranked, '' AS headline, a.ended_at,
            NULL AS replay
        FROM adventures a JOIN characters c ON c.id = a.character;
        CREATE TABLE first_tries (mode, board, seed, game, PRIMARY KEY (mode, board, seed));
        INSERT OR IGNORE INTO first_tries SELECT mode, board, seed, game FROM history ORDER BY id;
        INSERT OR IGNORE INTO first_tries SELECT mode, title, seed, id FROM games ORDER BY rowid;
        CREATE TABLE deleted (kind, id);
    """,
    3: "ALTER TABLE history ADD COLUMN ending TEXT NOT NULL DEFAULT ''",
}

_Row = dict[str, Any]


def take_in_old_saves(
    sources: Iterable[Path], folder: Path, ledger: Callable[[], Ledger]
) -> list[Notice]:
    """Merges the old files in those folders into this one, and returns what was wrong with them."""
    texts = []
    for path in (path for source in sources for path in _old_files(source)):
        # The receipt names this very file on this drive, so a copied receipt does not count.
        stamps = [_stamp(path), _stamp(_wal_of(path))]
        receipt = folder / "records" / f"{digest(repr(stamps).encode())}.receipt"
        if receipt.exists():
            fault = receipt.read_text("utf-8", errors="replace")
        else:
            fault = _take_in(path, folder, ledger)
            with suppress(OSError):
                write_whole(receipt, fault.encode())
        if fault:
            text = printable(f"The old save file {path} {fault}. It has been left as it is.")
            texts.append(Notice(digest(f"{path.name} {stamps[0][:2]} {fault}".encode()), text))
    return texts


def _old_files(folder: Path) -> list[Path]:
    with suppress(OSError):
        files = [path for path in folder.iterdir() if _NAME.fullmatch(path.name) and path.is_file()]
        return sorted(files, key=lambda path: (len(path.name), path.name))
    return []


def _wal_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}-wal")


def _stamp(path: Path) -> tuple[int, ...]:
    with suppress(FileNotFoundError):
        status = path.stat()
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
    return ()


def _take_in(path: Path, folder: Path, ledger: Callable[[], Ledger]) -> str:
    """Merges one file. Returns what is wrong with it as the rest of a sentence, or ""."""
    fault = _merge(path, None, folder, ledger)
    # A WAL may hold the latest actions, or be left over from another file and undo some of this
    # one. Merging the file both without it and with it loses nothing in either case.
    mark = b""
    with suppress(FileNotFoundError), _wal_of(path).open("rb") as wal:
        mark = wal.read(len(_WAL_MARK))
    if not mark:
        return fault
    if mark != _WAL_MARK:
        return fault or f"has a damaged {path.name}-wal, so its last actions are missing"
    # A kill can leave a file that only its WAL makes whole.
    return fault if _merge(path, _wal_of(path), folder, ledger) else ""


def _merge(path: Path, wal: Path | None, folder: Path, ledger: Callable[[], Ledger]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copyfile(path, Path(scratch, "saves.db"))
        if wal:
            shutil.copyfile(wal, f"{copy}-wal")
        try:
            with closing(sqlite3.connect(copy)) as database:
                (schema,) = database.execute("PRAGMA user_version").fetchone()
                if database.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
                    return "is damaged: it does not hold saved games"
                if schema > _NEWEST_SCHEMA:
                    return f"has the unknown format {schema}"
                if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                    raise sqlite3.DatabaseError
                for later in range(max(schema, 1) + 1, _NEWEST_SCHEMA + 1):
                    database.executescript(_UPGRADES[later])
                database.text_factory = lambda text: printable(text.decode(errors="replace"))
                is_whole = _OldSaves(database, folder).merge_into(ledger)
        except (sqlite3.DatabaseError, LookupError, UnicodeDecodeError):
            return "is damaged: it is cut short or partly overwritten"
    return "" if is_whole else "is partly damaged, and only the rest of it has been taken in"


class _OldSaves:
    """One sound file of schema 3. A row with a bad value raises `ValueError`, and is left out."""

    def __init__(self, database: sqlite3.Connection, folder: Path) -> None:
        self._database, self._folder = database, folder
        self._first_tries = {row["game"]: row for row in self._rows("SELECT * FROM first_tries")}
        self._owners: dict[str, Owner] = {}
        self._ends: dict[str, End] = {}
        self._order = 0.0

    def merge_into(self, current: Callable[[], Ledger]) -> bool:
        """Writes what the ledger lacks. Returns whether every row was sound."""
        self._add_deletions(current())
        ledger, is_whole = current(), True
        given_up = "SELECT * FROM adventures WHERE game NOT IN (SELECT game FROM history)"
        for add, query in (
            (self._add_character, "SELECT rowid AS created, * FROM characters"),
            (self._add_finished, "SELECT * FROM history ORDER BY id"),
            (self._add_given_up, given_up),
            (self._add_unfinished, "SELECT * FROM games"),
        ):
            for row in self._rows(query):
                try:
                    add(row, ledger)
                except (ValueError, LookupError, TypeError, zlib.error):
                    is_whole = False
        return is_whole

    def _add_deletions(self, ledger: Ledger) -> None:
        """An old deletion names no version, so it deletes every version from an old file."""
        seen, finished, starts = {}, [], []
        for row in self._rows("SELECT * FROM deleted WHERE id NOT IN (SELECT game FROM history)"):
            is_end = row["kind"] in ("adventures", "history")
            branch = f"{row['id']} end" if is_end else str(row["id"])
            if not ledger.archive.is_deleted(Version(branch, _EVERY_COUNT)):
                seen[branch] = _EVERY_COUNT
                if row["kind"] == "history":
                    finished.append(str(row["id"]))
        for row in self._rows(
            """SELECT * FROM first_tries WHERE game NOT IN (SELECT game FROM history)
            AND game NOT IN (SELECT id FROM games)"""
        ):
            game, mode, seed, board = (str(row[key]) for key in ("game", "mode", "seed", "board"))
            if all(each.game != game for each in ledger.starts_on(mode, seed)):
                starts.append(Start(game, mode, seed, "", "", None, 0, True, board))
        if seen or starts:
            write_record(self._folder, Deletion(seen, finished, starts))

    def _add_character(self, row: _Row, ledger: Ledger) -> None:
        self._owners[row["id"]] = owner = msgspec.convert(row, Owner)
        if not ledger.archive.knows(owner.version):
            write_record(self._folder, owner)

    def _add_finished(self, row: _Row, ledger: Ledger) -> None:
        board = {"name": row["board"], "is_ranked": bool(row["ranked"])}
        result = row | {"board": board, "won": bool(row["won"])}
        self._order = max(self._order, row["ended_at"])
        more = {"result": result, "order": self._order, "number": row["id"]}
        replay = [row["replay"]] if row["replay"] and isinstance(row["replay"], bytes) else []
        self._add_end(row | more, ledger, replay)

    def _add_given_up(self, row: _Row, ledger: Ledger) -> None:
        self._add_end(row | {"mode": characters_game(), "name": "", "result": None}, ledger, [])

    def _add_end(self, row: _Row, ledger: Ledger, replay: list[bytes]) -> None:
        # The same game may have ended better on another computer. That counts as a later version.
        worth = 2 * row["treasure"] + (row["result"] is not None)
        fields = row | {
            "start": self._start(row["game"], row, row["ended_at"]),
            "version": Version(f"{row['game']} end", worth),
            "replay": "actions" if replay else "none",
        }
        self._ends[row["game"]] = end = msgspec.convert(msgspec.to_builtins(fields), End)
        if not ledger.archive.knows(end.version):
            write_record(self._folder, end, replay)

    def _add_unfinished(self, row: _Row, ledger: Ledger) -> None:
        game, version = row["id"], Version(row["id"], row["revision"])
        end = self._ends.get(game) if row["ended"] else None
        fields = row | {"version": version, "end": end}
        progress = msgspec.convert(msgspec.to_builtins(fields), Progress)
        here = ledger.files.get(ledger.playable.get(game, ""))
        is_behind = here is not None and here.progress.version.count >= version.count
        is_over = game in ledger.archive.over or (row["ended"] and not end)
        if is_behind or is_over or ledger.archive.is_deleted(version):
            return
        rows = self._rows("SELECT * FROM parts WHERE game = ? ORDER BY rowid", game)
        parts = {each["name"]: each["data"] for each in rows if _is_sound(each["name"], each)}
        if len(parts) < len(rows) or row["seal"] != sum(each["checksum"] for each in rows):
            raise ValueError("a part of the game is missing or damaged")
        rows = self._rows("SELECT * FROM log WHERE game = ? ORDER BY revision", game)
        log = [each["data"] if _is_sound("log", each) else b"" for each in rows]
        request, first = parts.pop("request"), parts.pop("first snapshot", None)
        origin = Origin(request, log, zlib.decompress(first) if first else b"")
        start = self._start(game, row, row["saved_at"])
        step = {"lines": [], "parts": {name: msgspec.Raw(part) for name, part in parts.items()}}
        write_game(self._folder, start, origin, progress, msgspec.json.encode(step))

    def _start(self, game: str, row: _Row, started: float) -> Start:
        first_try = self._first_tries.get(game)
        fields = row | {
            "game": game,
            "owner": self._owners[row["character"]] if row["character"] else None,
            "started": started,
            "is_first": bool(first_try or row.get("ranked")),
            "old_board": first_try["board"] if first_try else game,
        }
        return msgspec.convert({key: fields[key] for key in Start.__struct_fields__}, Start)

    def _rows(self, query: str, *values: object) -> list[_Row]:
        cursor = self._database.execute(query, values)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor]


def _is_sound(name: str, row: _Row) -> bool:
    data = row["data"]
    return isinstance(data, bytes) and row["checksum"] == zlib.crc32(name.encode() + data)

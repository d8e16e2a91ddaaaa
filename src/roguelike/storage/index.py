"""Lists the files of a save folder with what each holds, without reading them all every time.

The file `index` is only a cache. The folder is always listed, and a cached entry is used only for
a file of the same name, size and time. So an index that is stale, copied or lost costs only time.
"""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from roguelike.storage.files import (
    DAMAGED,
    FileFormatError,
    decode_file,
    digest,
    encode_file,
    locked,
    write_whole,
)
from roguelike.storage.games import GameFile, GameState
from roguelike.storage.records import MOST_BYTES, End, Record, decode_record
from roguelike.text.prose import printable

# A sync tool's second copy has words before the suffix or after it. A hidden file is a tool's own.
_RECORD_NAME = re.compile(r"[^.].*\.(record|replay)\b", re.IGNORECASE)
_GAME_NAME = re.compile(r"[^.].*\.(game|damaged)\b", re.IGNORECASE)


class Notice(Struct, frozen=True):
    """Something that the player must be told once."""

    key: str
    """The same for the same cause, in any folder."""
    text: str


class _Entry(Struct, frozen=True, array_like=True):
    stamp: tuple[int, ...]
    content: Record | GameState | None
    fault: Notice | None = None


_Entries = dict[str, _Entry]


class Index:
    """The contents of `records/` and `games/` as they were last listed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._records, self._games = self._saved = self._load()
        self._faults: dict[str, dict[str, Notice]] = {"records": {}, "games": {}}
        self._is_checked = False
        self._times: dict[str, int | None] = {}

    def records(self) -> dict[str, Record]:
        """The records that could be read, by file name."""
        entries = self._records.items()
        return {name: e.content for name, e in entries if isinstance(e.content, Record)}

    def games(self) -> dict[str, GameState]:
        entries = self._games.items()
        return {name: e.content for name, e in entries if isinstance(e.content, GameState)}

    def faults(self) -> dict[str, Notice]:
        """The files that cannot be read whole."""
        return self._faults["records"] | self._faults["games"]

    def expect_change(self, *folders: str) -> None:
        """Forces a new listing of these folders, as their times do not show every change."""
        for name in folders:
            self._times.pop(name, None)

    def list_records(self) -> bool:
        """Lists them again if their folder's time has changed. Returns whether any record has."""
        folder, before = self._folder / "records", self._records
        now = _settled_time(folder)
        if now and now == self._times.get("records") and not self._faults["records"]:
            return False
        # A record never changes, so one that this process has found sound needs no second look.
        self._records = _scan(folder, _RECORD_NAME, before, _record_entry, self._is_checked)
        self._faults["records"] = _faults(self._records)
        self._times["records"], self._is_checked = now, True
        return self._records != before

    def list_games(self) -> bool:
        folder, before = self._folder / "games", self._games
        if (now := _settled_time(folder)) and now == self._times.get("games"):
            return False
        self._games = _scan(folder, _GAME_NAME, before, _game_entry, trusted=False)
        self._times["games"], self._faults["games"] = now, _faults(self._games)
        return self._games != before

    def save(self) -> None:
        """Writes the cache, if it has changed and the disk allows."""
        sound = _sound(self._records), _sound(self._games)
        if sound != self._saved:
            with suppress(OSError):
                data = encode_file("index", [msgspec.msgpack.encode(sound)])
                write_whole(self._folder / "index", data)
                self._saved = sound

    def _load(self) -> tuple[_Entries, _Entries]:
        try:
            blocks, _ = decode_file((self._folder / "index").read_bytes(), "index")
            return msgspec.msgpack.decode(blocks[0], type=tuple[_Entries, _Entries])
        except (OSError, FileFormatError, ValueError):
            return {}, {}


def _settled_time(folder: Path) -> int | None:
    """When a folder last changed, unless another change now could leave that time the same."""
    with suppress(FileNotFoundError):
        changed = folder.stat().st_mtime_ns
        # Some drives keep a time only to two seconds.
        return changed if abs(time.time() - changed / 1e9) > 2.5 else None
    return None


def _faults(entries: _Entries) -> dict[str, Notice]:
    return {name: entry.fault for name, entry in entries.items() if entry.fault}


def _sound(entries: _Entries) -> _Entries:
    return {name: entry for name, entry in entries.items() if not entry.fault}


def _scan(
    folder: Path,
    pattern: re.Pattern[str],
    known: _Entries,
    entry_of: Callable[[os.DirEntry[str], _Entry | None], _Entry],
    trusted: bool,
) -> _Entries:
    """An entry for each file. With `trusted`, a known file is not looked at again."""
    try:
        files = list(os.scandir(folder))
    except FileNotFoundError:
        return {}
    found = {}
    for file in files:
        entry = known.get(file.name)
        # A damaged file is always read again, as it may have been half copied.
        entry = None if entry is None or entry.fault else entry
        try:
            if entry and trusted:
                found[file.name] = entry
            elif (entry or pattern.match(file.name)) and file.is_file():
                found[file.name] = entry_of(file, entry)
        except FileNotFoundError:
            continue
        except OSError as error:
            cause = f"cannot be read: {error.strerror}"
            found[file.name] = _Entry((), None, _fault(file, b"", cause))
    return found


def _record_entry(file: os.DirEntry[str], known: _Entry | None) -> _Entry:
    status = file.stat()
    stamp = status.st_size, status.st_mtime_ns
    if known and known.stamp == stamp:
        return known
    with Path(file).open("rb") as opened:
        data = opened.read(min(status.st_size, MOST_BYTES))
    try:
        record, replay = decode_record(data)
    except FileFormatError as error:
        return _Entry(stamp, None, _fault(file, data, str(error)))
    if replay is not None:
        return _Entry(stamp, record)
    if isinstance(record, End):
        record = structs.replace(record, replay="none")
    return _Entry(stamp, record, _fault(file, data, DAMAGED, "Only a replay is lost."))


def _game_entry(file: os.DirEntry[str], known: _Entry | None) -> _Entry:
    status = file.stat()
    # Two states of a game can have one size, and a copy can fake any time but the ctime.
    stamp = status.st_size, status.st_mtime_ns, status.st_ctime_ns
    if known and known.stamp == stamp:
        return known
    with locked(Path(file)) as opened:
        data = opened.read()
    try:
        game = GameFile(Path(file), data)
    except FileFormatError as error:
        return _Entry(stamp, None, _fault(file, data, str(error)))
    if not game.damaged_end:
        return _Entry(stamp, game.state)
    cost = f"Its game goes on from action {game.progress.version.count}."
    is_set_aside = file.name.endswith(".damaged")
    return _Entry(stamp, None if is_set_aside else game.state, _fault(file, data, DAMAGED, cost))


def _fault(
    file: os.DirEntry[str], data: bytes, cause: str, cost: str = "Only what it holds is missing."
) -> Notice:
    text = f"The save file {printable(file.path)} {cause}. It is kept. {cost}"
    # Any two empty files have the same content, so for the shortest the name counts too.
    return Notice(digest(data if len(data) > 100 else data + os.fsencode(file.name)), text)

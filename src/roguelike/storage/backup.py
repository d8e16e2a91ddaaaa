"""The rolling backup: making it, and restoring the whole file or one game from it."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection

from roguelike.errors import GameError
from roguelike.storage.drafts import flush, publish
from roguelike.storage.errors import DamagedSavesError, NewerSavesError, explained
from roguelike.storage.files import check, connect, drafted, reader, set_aside
from roguelike.storage.games import sound_parts
from roguelike.storage.holdings import holdings_in, holdings_of, in_words, kept_as
from roguelike.storage.home import backup_of


def backup_time(path: Path) -> datetime | None:
    """When the backup of this save file was made, or `None` if there is no sound one."""
    try:
        check(backup_of(path))
        return datetime.fromtimestamp(backup_of(path).stat().st_mtime)
    except (GameError, OSError):
        return None


def with_backup_time(error: DamagedSavesError) -> DamagedSavesError:
    """The same damage, with the backup that there is to offer for it now."""
    return DamagedSavesError(error.path, error.cause, backup_time(error.path))


def is_current(source: Connection, path: Path) -> bool:
    """Whether the backup holds just what the save file does. An empty file needs none."""
    live = holdings_of(source)
    if not backup_of(path).exists():
        return not live.amounts
    with suppress(GameError):
        return holdings_in(backup_of(path)) == live
    return False


def back_up(source: Connection, path: Path, notices: list[str] | None = None) -> None:
    """Replaces the backup with a copy of the open save file, if that copy is sound.

    A backup that has more is kept under another name, with a word to `notices`. Without anyone
    to tell it stays in its place, for the next start to find.
    """
    backup, old = backup_of(path), None
    with explained(path), drafted(backup, source, "DELETE") as draft:
        check(draft)
        if backup.exists():
            try:
                old = holdings_in(backup)
            except (DamagedSavesError, NewerSavesError):
                set_aside(backup, "unreadable")
        with closing(connect(draft, "rw")) as copy:
            for (game,) in copy.execute("SELECT id FROM games").fetchall():
                if sound_parts(copy, game) is None:
                    with copy:
                        copy.execute("BEGIN")
                        restore_game(copy, path, game)
            lost = old.lost_in(holdings_of(copy)) if old else None
        flush(draft)
        if lost:
            if notices is None:
                return
            notices.append(
                f"The backup holds what the save file has lost: {in_words(lost)}. "
                + kept_as(set_aside(backup, "kept"))
            )
        draft.replace(backup)


def holds_game(path: Path, game: str) -> bool:
    """Whether the backup has a sound copy of this game."""
    if backup_time(path):
        with suppress(GameError), explained(path), reader(backup_of(path)) as old:
            return sound_parts(old, game) is not None
    return False


def restore_game(connection: Connection, path: Path, game: str) -> bool:
    """Puts one game back as the backup has it. Treasure already banked stays banked, once."""
    if not holds_game(path, game):
        return False
    with reader(backup_of(path)) as old:
        for table, key in (("games", "id"), ("parts", "game"), ("log", "game")):
            connection.execute(f"DELETE FROM {table} WHERE {key} = ?", (game,))
            for row in old.execute(f"SELECT * FROM {table} WHERE {key} = ?", (game,)):
                connection.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
    return True


def recover(error: DamagedSavesError, from_backup: bool) -> str:
    """Moves a damaged file aside, for the backup or a fresh start, and says what it has done."""
    path, backup = error.path, backup_of(error.path)
    with explained(path):
        if path.exists():
            try:
                check(path)
            except DamagedSavesError:
                pass
            else:
                return "The save file has been mended in the meantime."
        if not from_backup:
            # Or else the empty file would soon be backed up over it.
            kept = [set_aside(backup, "old")] if backup.exists() else []
            return "Starting afresh." + _kept([*_moved(path), *kept])
        with reader(backup) as old, drafted(path, old, "WAL") as draft:
            kept = _moved(path)
            publish(draft, path)
        return "The backup has been restored." + _kept(kept)


def _moved(path: Path) -> list[Path]:
    aside = set_aside(path, "damaged")
    return [aside] if aside.exists() else []


def _kept(files: list[Path]) -> str:
    return "".join(f" The save folder keeps {file.name}." for file in files)

"""The open save file: its transactions, and putting it back if it is harmed during play."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from roguelike.errors import GameError
from roguelike.storage.drafts import publish
from roguelike.storage.errors import DamagedSavesError, explained
from roguelike.storage.files import beside, check, check_version, drafted, keep_copy, set_aside
from roguelike.storage.holdings import holdings_in, holdings_of, in_words, kept_as
from roguelike.storage.link import Link
from roguelike.storage.mirror import mirror_of, repeat
from roguelike.storage.wal import drop_wal, vet_wal
from roguelike.text.prose import printable


class Database:
    """The save file, which is created if there is none, and its mirror in memory."""

    _link: Link
    _mirror: sqlite3.Connection
    _mirrored: int | None
    """SQLite's count of other connections' commits, as of which the mirror is complete."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self._is_open = True
        self._is_linked = False
        with explained(path):
            self._place(None)
            self._vet_wal()
            self._connect()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A steady view of the file, whatever other copies of the game write meanwhile."""
        with explained(self.path), self._linked().transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self, settle: bool = True) -> Iterator[sqlite3.Connection]:
        """A transaction that is on the disk when the block ends, or has not happened at all.

        With `settle` it is in the file itself by then, and needs no WAL.
        """
        with explained(self.path):
            with self._locked() as link:
                statements = link.writer.statements = []
                link.writer.execute("UPDATE writes SET count = count + 1")
                yield link.writer
                # If anything comes between the commit and its repeat, the mirror is copied anew.
                version, self._mirrored = self._mirrored, None
            with suppress(sqlite3.Error):
                repeat(self._mirror, statements)
                self._mirrored = version
            if settle and link.is_intact_after_commit():
                link.settle()
            if not link.is_intact_after_commit():
                self._relink()

    @contextmanager
    def copying(self) -> Iterator[sqlite3.Connection]:
        """All that is saved, even if the file is damaged. Other copies wait meanwhile."""
        with explained(self.path):
            try:
                self._linked()
            except DamagedSavesError:
                yield self._mirror
            else:
                with self._locked():
                    yield self._mirror

    def close(self) -> None:
        if not self._is_open:
            return
        with suppress(GameError), explained(self.path):
            self._linked()
            check(self.path)
            self._link.close()
        self._link.abandon()
        self._mirror.close()
        self._is_open = False

    @contextmanager
    def _locked(self) -> Iterator[Link]:
        """A transaction that no other copy can write beside, with the mirror up to date."""
        link = self._linked()
        with link.transaction("BEGIN IMMEDIATE"):
            check_version(link.writer, self.path)
            version = link.writer.execute("PRAGMA data_version").fetchone()[0]
            if version != self._mirrored:
                old, self._mirror = self._mirror, mirror_of(link.guard)
                self._mirrored = version
                old.close()
            yield link

    def _linked(self) -> Link:
        """Notices what SQLite does not: that its files were deleted, or overwritten by another."""
        if not self._is_open:
            raise ValueError("The save file is closed.")
        if not (self._is_linked and self._link.is_intact()):
            self._relink()
        return self._link

    def _connect(self) -> None:
        self._link = link = Link(self.path)
        try:
            # Read first, so that a commit by another copy in between makes for a new mirror.
            self._mirrored = link.writer.execute("PRAGMA data_version").fetchone()[0]
            self._mirror = mirror_of(link.guard)
        except BaseException:
            link.abandon()
            raise
        self._is_linked = True

    def _relink(self) -> None:
        """Opens the file again, having made sure that nothing in the mirror is lost by that."""
        self._is_linked = False
        self._link.abandon()
        mirror, folder = self._mirror, printable(str(self.path.parent))
        if self._place(mirror):
            self.notices.append(
                f"The saves in {folder} had vanished. Everything has been saved there again."
            )
        else:
            self._reconcile(folder)
        self._connect()
        mirror.close()

    def _reconcile(self, folder: str) -> None:
        if is_older := self._link.is_undercut():
            check(self.path, alone=True)
            drop_wal(self.path)
        else:
            self._vet_wal()
        ours = holdings_of(self._mirror)
        found = holdings_in(self.path)
        lost = ours.lost_in(found)
        if is_older or ((lost or found.writes < ours.writes) and not found.lost_in(ours)):
            with drafted(self.path, self._mirror, "WAL") as draft:
                kept = set_aside(self.path, "older")
                publish(draft, self.path)
            self.notices.append(
                f"The save file in {folder} had gone back to an earlier state, which is kept as "
                f"{kept.name}. Everything has been saved there again."
            )
        elif lost:
            kept = keep_copy(self._mirror, self.path, "replaced")
            self.notices.append(
                f"The save file in {folder} was replaced by another. Only the old one has "
                f"{in_words(lost)}. {kept_as(kept)}"
            )

    def _vet_wal(self) -> None:
        if notice := vet_wal(self.path):
            self.notices.append(notice)

    def _place(self, source: sqlite3.Connection | None) -> bool:
        """Puts a copy of `source`, or an empty file, in place, unless a save file is there."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # In this order, because another copy that is starting makes the file and then the WAL.
        has_leftovers = any(beside(self.path, suffix).exists() for suffix in ("-wal", "-shm"))
        if self.path.exists():
            return False
        if has_leftovers:
            # SQLite would apply this WAL to the new file, which it does not belong to.
            set_aside(self.path, "orphaned")
        with drafted(self.path, source, "WAL") as draft:
            return publish(draft, self.path)

"""Everything that is saved, behind one object."""

import errno
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import structs

from roguelike.errors import GameError, OptionError
from roguelike.modes.registry import characters_game
from roguelike.storage.errors import DamagedGameError, GoneError, explained
from roguelike.storage.files import FileFormatError, digest, new_id, remove_old_drafts
from roguelike.storage.games import GameFile, GameState, Origin, Progress, write_game
from roguelike.storage.home import home_folder, old_folders
from roguelike.storage.index import Index, Notice
from roguelike.storage.ledger import (
    Archive,
    Character,
    FinishedGame,
    Ledger,
    SavedGame,
    deletion_of,
    key_of,
)
from roguelike.storage.old_saves import take_in_old_saves
from roguelike.storage.records import (
    End,
    Owner,
    Result,
    Start,
    Version,
    decode_record,
    write_end,
    write_record,
)
from roguelike.text.names import checked_name, name_key
from roguelike.text.prose import printable, quoted

_GONE = "This game has been finished or deleted in another copy, so it cannot go on here."


class Store:
    """The characters, high scores and saved games in one folder.

    It holds no file open, and whatever it saves is on the disk when the call returns. Each query
    takes in the files that other copies of the program, or a sync tool, have added or removed.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index = Index(folder)
        self._ledger: Ledger | None = None
        self._last_played: GameState | None = None
        self._notices: list[Notice] = []
        """Those about old saves and vanished games."""
        self._told: dict[str, bool] = {}
        """The notices that `take_notices` has given out, and whether each has been seen."""

    @classmethod
    def open(cls, folder: Path | None = None) -> Self:
        """The store in the player's home folder, or in another. The folder need not exist."""
        store = cls((folder or home_folder()).absolute())
        sources = [store.folder] if folder else [store.folder, *old_folders()]
        with explained(store.folder):
            # Windows would report the folder as missing, and so the saves as empty.
            if any(path.is_file() for path in (store.folder, *store.folder.parents)):
                raise OSError(errno.ENOTDIR, "Not a directory")
            store._notices = take_in_old_saves(sources, store.folder, store._refreshed)
        store._current()
        store._index.save()
        return store

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Tidies up, which only makes the next start quicker. Nothing is lost without it."""
        self._index.save()
        for folder in (self.folder, self.folder / "records", self.folder / "games"):
            remove_old_drafts(folder)

    # Notices

    def take_notices(self, most: int | None = None) -> list[str]:
        """The notices for the player, such as of a damaged file, that are not yet taken.

        Every later start gives them again, until `mark_notices_seen` is called.
        """
        texts: list[str] = []
        renamings = self._ledger.renamings if self._ledger else []
        for notice in (*self._notices, *self._index.faults().values(), *renamings):
            if notice.key not in self._told and len(texts) != most:
                self._told[notice.key] = os.path.lexists(self.folder / "seen" / notice.key)
                if not self._told[notice.key]:
                    texts.append(notice.text)
        return texts

    def mark_notices_seen(self) -> None:
        """Call it once the notices from `take_notices` have been shown to the player."""
        for key in [key for key, is_seen in self._told.items() if not is_seen]:
            self._told[key] = True
            # If this fails, the notice is shown once more.
            with suppress(OSError):
                (self.folder / "seen").mkdir(exist_ok=True)
                (self.folder / "seen" / key).touch()

    # Characters

    def characters(self) -> list[Character]:
        """Oldest first."""
        return list(self._current().characters.values())

    def character(self, name: str) -> Character | None:
        key = name_key(checked_name(name))
        return next((each for each in self.characters() if name_key(each.name) == key), None)

    def create_character(self, name: str, hero: str) -> Character:
        name = checked_name(name)
        if holder := self.character(name):
            raise OptionError(
                f"The name {quoted(name)} is taken by {holder.name} the {holder.hero}. "
                "Choose another."
            )
        return self._add_character(name, hero)

    def ensure_character(self, name: str, hero: str) -> Character:
        """The character of this name, whatever its hero. It is created if there is none."""
        return self.character(name) or self._add_character(checked_name(name), hero)

    def delete_character(self, name: str) -> None:
        """Removes a character with its treasure, its high scores and its unfinished games."""
        if character := self.character(name):
            with explained(self.folder):
                write_record(self.folder, self._refreshed().deletion_of(character))
            self._refreshed()

    # Finished games

    def finished_games(self, saved_id: str | None = None) -> list[FinishedGame]:
        """The whole history, newest first, or the entry of one saved game."""
        ledger = self._current()
        return [
            ledger.finished_game(number)
            for number, name in reversed(ledger.archive.history.items())
            if saved_id in (None, ledger.archive.ends[name].start.game)
        ]

    def high_scores(self, count: int = 10) -> list[FinishedGame]:
        """The largest ranked hauls that were carried out alive, `count` for each board."""
        ledger = self._current()
        return [ledger.finished_game(game) for game, rank in ledger.ranks.items() if rank <= count]

    def has_played(self, mode: str) -> bool:
        """Whether the saves hold any game of this kind, ended or not."""
        ledger = self._current()
        is_saved = any(game.start.mode == mode for game in ledger.games)
        return is_saved or any(end.start.mode == mode for end in ledger.archive.ends.values())

    def met(self, mode: str) -> frozenset[str]:
        """The names of the Book's entries that any finished game of this kind has met."""
        return frozenset(self._current().archive.met.get(mode, ()))

    def cleared(self, mode: str) -> dict[str, list[str]]:
        """By board, the heroes who have won on it, in the order in which they first did."""
        return self._current().archive.cleared.get(mode, {})

    def boards_ended(
        self, character: Character, mode: str, ending: str, without: str = ""
    ) -> frozenset[str]:
        """The boards on which a character has brought a game to that ending, `without` one game."""
        games = self._current().archive.endings.get((key_of(character.owner), mode, ending), {})
        return frozenset(board for game, board in games.items() if game != without)

    def replay(self, number: int) -> bytes:
        """The replay of the game with this number, in format 1 if it has not been converted."""
        archive = self._current().archive
        if number not in archive.history:
            raise GameError(f"There is no game {number} in the history. See: roguelike history")
        end = archive.ends[name := archive.history[number]]
        if end.replay == "none":
            raise GameError(
                f"Game {number} has no replay: it ended before replays were kept, "
                "was too long, or its file was damaged."
            )
        with explained(self.folder):
            data = (self.folder / "records" / name).read_bytes()
        with suppress(FileFormatError):
            if end.replay == "actions" and (blocks := decode_record(data)[1]):
                return blocks[0]
        return data

    def keep_recording(self, number: int, steps: Iterable[bytes]) -> None:
        """Stores these steps in place of a game's replay of format 1."""
        archive = self._current().archive
        with explained(self.folder):
            write_end(self.folder, archive.ends[archive.history[number]], steps)
        self._index.expect_change("records")

    # Unfinished games

    def saved_games(self, mode: str | None = None) -> list[SavedGame]:
        """The games that can be continued, the latest first."""
        ledger = self._refreshed("games")
        return [ledger.saved_game(each) for each in ledger.games if mode in (None, each.start.mode)]

    def latest_game(self, *modes: str) -> tuple[SavedGame | None, int]:
        """The latest saved game of these kinds, and how many there are, without listing them."""
        ledger = self._current()
        games = [each for each in ledger.games if each.start.mode in modes]
        count, own = len(games), self._last_played
        if own and own.start.mode in modes and own.start.game in ledger.playable:
            games = sorted([own, *games[:1]], key=lambda each: -each.progress.saved_at)
        return ledger.saved_game(games[0]) if games else None, count

    def begin_game(
        self,
        character: Character | None,
        *,
        mode: str,
        name: str,
        title: str,
        seed: int,
        request: bytes,
        step: bytes,
        status: str,
    ) -> str:
        """Saves a new game with its first step, beside any others, and returns its id."""
        ledger = self._refreshed()
        owner = character.owner if character else None
        if owner and key_of(owner) not in ledger.characters:
            raise GoneError(f"{name} has been deleted in another copy of the game.")
        is_first = not ledger.starts_on(mode, str(seed))
        start = Start(new_id(), mode, str(seed), name, title, owner, time.time(), is_first)
        progress = Progress(Version(new_id()), status, 0, self._saving_time())
        with explained(self.folder):
            write_game(self.folder, start, Origin(request), progress, step)
        self._index.expect_change("games")
        return start.game

    def load_game(self, saved_id: str) -> GameFile:
        """Opens a game for play, or raises `GoneError` or `DamagedGameError`."""
        if (name := self._refreshed("games").playable.get(saved_id)) is None:
            raise GoneError(_GONE)
        path = self.folder / "games" / name
        with explained(self.folder):
            try:
                return GameFile.read(path)
            except FileNotFoundError:
                raise GoneError(_GONE) from None
            except FileFormatError as error:
                raise DamagedGameError(f"The save file {printable(str(path))} {error}.") from None

    def player_of(self, game: GameFile) -> str:
        """What the game's player is called now. A merge may have renamed its character."""
        return self._current().name_of(game.start)

    def is_first_try(self, game: GameFile) -> bool:
        return self._current().is_first_try(game.start)

    def save_step(
        self,
        game: GameFile,
        step: bytes,
        status: str,
        treasure: int,
        result: Result | None = None,
        replay: Iterable[bytes] = (),
    ) -> None:
        """Appends a step. With a `result` it is the last, and is banked with its replay's steps."""
        version = Version(game.branch, game.progress.version.count + 1)
        end = self._end(game.start, version, treasure, result) if result else None
        progress = Progress(version, status, treasure, self._saving_time(), end)

        def bank() -> None:
            if end:
                write_end(self.folder, end, replay)
                self._index.expect_change("records")

        with explained(self.folder):
            try:
                game.append(progress, step, bank)
            except FileNotFoundError:
                self._put_back(game)
                game.append(progress, step, bank)
        self._last_played = game.state

    def delete_game(self, saved_id: str) -> None:
        """Removes a game. An adventure that is given up is banked as a defeat would be."""
        ledger = self._refreshed("games")
        copies = {name: game for name, game in ledger.files.items() if game.start.game == saved_id}
        if not copies:
            return
        game = ledger.files[ledger.playable[saved_id]]
        with explained(self.folder):
            if game.progress.end is None:
                self._give_up(game, ledger)
                write_record(self.folder, deletion_of(copies.values()))
            # The file of a game that is over can go once its end is among the records.
            for name, copy in copies.items():
                if copy.progress.end and ledger.archive.knows(copy.progress.end.version):
                    (self.folder / "games" / name).unlink(missing_ok=True)
        self._refreshed()

    def _add_character(self, name: str, hero: str) -> Character:
        newest = max((each.owner.created for each in self.characters()), default=0)
        owner = Owner(new_id(), name, hero, _later_than(newest))
        with explained(self.folder):
            write_record(self.folder, owner)
        return self._refreshed().characters[key_of(owner)]

    def _give_up(self, game: GameState, ledger: Ledger) -> None:
        start, progress = game.start, game.progress
        if start.owner is None:
            return
        if start.mode == characters_game() and progress.version.count:
            write_record(self.folder, self._end(start, Version(new_id()), progress.treasure, None))
        elif key_of(start.owner) not in map(key_of, ledger.archive.all_owners):
            # After a merge, this game may be all that there is of its character.
            write_record(self.folder, structs.replace(start.owner, id=new_id()))

    def _end(self, start: Start, version: Version, treasure: int, result: Result | None) -> End:
        archive = self._current().archive
        number = next(reversed(archive.history), 0)
        order = _later_than(archive.ends[archive.history[number]].order if number else 0)
        return End(start, version, treasure, result, _later_than(0), order, number + 1)

    def _put_back(self, game: GameFile) -> None:
        """Saves a game again whose file has vanished during play, unless that was on purpose."""
        if self._refreshed().archive.is_dropped(game.state):
            raise GoneError(_GONE)
        game.write_again()
        text = (
            f"The file of this game had vanished from {printable(str(self.folder))}. It has been "
            "saved there again. If other saves are missing, copy them back into that folder."
        )
        self._notices.append(Notice(digest(game.branch.encode()), text))

    def _saving_time(self) -> float:
        """Later than any other, so that "the latest game" survives a clock that is set back."""
        games = [self._last_played, *(self._ledger.games[:1] if self._ledger else [])]
        return _later_than(max((each.progress.saved_at for each in games if each), default=0))

    def _refreshed(self, *folders: str) -> Ledger:
        """The ledger, after listing these folders, or both, even if they seem unchanged."""
        self._index.expect_change(*(folders or ("records", "games")))
        return self._current()

    def _current(self) -> Ledger:
        """The ledger of the folder as it is now."""
        with explained(self.folder):
            if self._index.list_records():
                # A new record may drop a game, which must then be judged as it is now.
                self._ledger = None
                self._index.expect_change("games")
            if not self._index.list_games() and self._ledger:
                return self._ledger
        archive = self._ledger.archive if self._ledger else Archive(self._index.records())
        self._ledger = ledger = Ledger(archive, self._index.games())
        for folder, names in (("records", archive.deleted_files), ("games", ledger.dropped_files)):
            for name in set(names).difference(self._index.faults()):
                # The ledger hides such a file anyway.
                with suppress(OSError):
                    (self.folder / folder / name).unlink()
        return self._refreshed() if self._bank_ended_games(ledger) else ledger

    def _bank_ended_games(self, ledger: Ledger) -> bool:
        """Writes the record of any game that was killed at its end, or copied without it."""
        written = False
        for name, state in ledger.files.items():
            if (end := state.progress.end) and not ledger.archive.knows(end.version):
                with suppress(OSError, FileFormatError, ValueError):
                    game = GameFile.read(self.folder / "games" / name)
                    if game.progress.end == end:
                        write_end(self.folder, end, game.steps())
                        written = True
        return written


def _later_than(moment: float) -> float:
    """The time, unless the clock says that it is no later than that moment."""
    return min(max(time.time(), moment + 0.001, 86_400), 32e9)

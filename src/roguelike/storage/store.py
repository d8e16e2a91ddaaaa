"""Everything that is saved, behind one object."""

import os
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Self

from roguelike.errors import GameError
from roguelike.storage import backup, characters, games, history
from roguelike.storage.characters import Character
from roguelike.storage.database import Database
from roguelike.storage.drafts import sweep_drafts
from roguelike.storage.errors import DamagedGameError, DamagedSavesError, explained
from roguelike.storage.games import SavedContents, SavedGame, Step
from roguelike.storage.history import Board, FinishedGame
from roguelike.storage.home import home_folder
from roguelike.storage.stopping import undisturbed


class Store:
    """The characters, high scores and saved games in one folder."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._backup_is_old = False

    @classmethod
    def open(cls, folder: Path | None = None) -> Self:
        """The store in the player's home folder, or in another. Use it in a `with` statement."""
        path = (folder or home_folder()).absolute() / "saves.db"
        with explained(path):
            if path.is_symlink():
                # SQLite keeps the WAL beside the real file, so that is where to watch for it.
                path = Path(os.path.realpath(path))
        try:
            with explained(path):
                # Looked for twice, as another copy that starts now makes the file, then its backup.
                if not path.exists() and backup.backup_time(path) and not path.exists():
                    raise DamagedSavesError(path, "it is missing, though its backup is there")
                store = cls(Database(path))
                sweep_drafts(path.parent)
        except DamagedSavesError as error:
            raise backup.with_backup_time(error) from error
        # A copy that was killed had no time for the backup, and the file may have lost something.
        with suppress(GameError), store._database.copying() as saves:
            if not backup.is_current(saves, path):
                backup.back_up(saves, path, store._database.notices)
        return store

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with undisturbed():
            self.back_up()
            self._database.close()

    def take_notices(self) -> list[str]:
        """What the player should be told though nothing failed, each sentence once."""
        notices = self._database.notices.copy()
        self._database.notices.clear()
        return notices

    def back_up(self) -> None:
        """Brings the backup up to date. If that fails, the last good one stays."""
        if self._backup_is_old:
            with suppress(GameError), self._database.copying() as saves:
                backup.back_up(saves, self._database.path)
                self._backup_is_old = False

    def characters(self) -> list[Character]:
        with self._database.reading() as connection:
            return characters.select(connection)

    def character(self, name: str) -> Character | None:
        with self._database.reading() as connection:
            return next(iter(characters.select(connection, name)), None)

    def create_character(self, name: str, hero: str) -> Character:
        with self._writing() as connection:
            return characters.insert(connection, name, hero)

    def ensure_character(self, name: str, hero: str) -> Character:
        """The character of this name, whatever its hero. It is created if there is none."""
        with self._writing() as connection:
            found = characters.select(connection, name)
            return found[0] if found else characters.insert(connection, name, hero)

    def delete_character(self, name: str) -> None:
        """Removes a character with its treasure, its high scores and its unfinished adventures."""
        with self._writing() as connection:
            characters.delete(connection, name)

    def high_scores(self, count: int = 10) -> list[FinishedGame]:
        """The largest ranked hauls that were carried out alive, so many for each board."""
        with self._database.reading() as connection:
            return history.high_scores(connection, count)

    def finished_games(self, saved_id: str | None = None) -> list[FinishedGame]:
        """The whole history, newest first, or the entry of one saved game."""
        with self._database.reading() as connection:
            return history.select(connection, saved_id)

    def is_first_try(self, saved_id: str) -> bool:
        with self._database.reading() as connection:
            return history.is_first_try(connection, saved_id)

    def cleared(self, mode: str) -> dict[str, list[str]]:
        with self._database.reading() as connection:
            return history.cleared(connection, mode)

    def boards_ended(self, character: Character, mode: str, ending: str) -> frozenset[str]:
        """The boards on which a character has brought a game to that ending."""
        with self._database.reading() as connection:
            return history.boards_ended(connection, character.id, mode, ending)

    def replay(self, number: int) -> bytes:
        with self._database.reading() as connection:
            return history.replay_of(connection, number)

    def saved_games(self, mode: str | None = None) -> list[SavedGame]:
        """The games that can be continued, the latest first."""
        with self._database.reading() as connection:
            return games.select(connection, mode)

    def begin_game(
        self,
        character: Character | None,
        mode: str,
        name: str,
        title: str,
        seed: int,
        board: Board,
        step: Step,
    ) -> str:
        """Saves a new game at revision 0, beside any others, and gives its id."""
        with self._writing() as connection:
            owner = character.id if character else None
            game = games.insert(connection, owner, mode, name, title, seed)
            history.note_start(connection, game, board)
            games.advance(connection, game, -1, step)
            return game

    def save_step(self, game: str, revision: int, step: Step) -> None:
        with self._writing(settle=bool(step.result)) as connection:
            games.advance(connection, game, revision, step)

    def load_game(self, game: str) -> SavedContents:
        with self._database.reading() as connection:
            return games.load(connection, game)

    def delete_game(self, game: str) -> None:
        """Removes a game. An adventure that is given up is banked as a defeat would be."""
        with self._writing() as connection:
            games.delete(connection, game)

    def can_restore_game(self, game: str) -> bool:
        """Whether the backup has a sound copy of a game that is damaged."""
        with self._database.reading() as connection:
            is_damaged = games.sound_parts(connection, game) is None
        return is_damaged and backup.holds_game(self._database.path, game)

    def restore_game(self, game: str) -> None:
        with self._writing() as connection:
            if not backup.restore_game(connection, self._database.path, game):
                raise DamagedGameError("The backup has no sound copy of this game.")

    def _writing(self, settle: bool = True) -> AbstractContextManager[Connection]:
        self._backup_is_old = True
        return self._database.writing(settle)

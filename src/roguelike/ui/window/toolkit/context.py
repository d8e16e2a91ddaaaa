"""What all screens share: the settings, the tileset, the saves, the time and the sounds to play."""

from contextlib import suppress
from typing import TYPE_CHECKING

from roguelike.errors import GameError
from roguelike.modes.registry import GAME_NAMES
from roguelike.storage.settings import Settings, save_settings
from roguelike.ui.window.toolkit.keys import Bindings
from roguelike.ui.window.toolkit.tilesets.loading import DEFAULT_TILESET, load_tileset

if TYPE_CHECKING:
    from roguelike.storage.ledger import SavedGame
    from roguelike.storage.store import Store


class Context:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.keys = Bindings(settings.keys)
        self.tileset = DEFAULT_TILESET
        """The name of the one in use. The command line can make it differ from the setting."""
        self.art = load_tileset(DEFAULT_TILESET)
        self.now = 0.0
        """In seconds. Only the window's loop reads a clock, so tests can set their own time."""
        self._sounds: set[str] = set()
        self._store: Store | None = None
        self._unsaved_hints = False

    @property
    def store(self) -> "Store":
        """Opened when first needed, so that the title screen waits for no disk."""
        if self._store is None:
            from roguelike.storage.store import Store

            self._store = Store.open()
        return self._store

    def latest_game(self) -> "SavedGame | None":
        """It ignores an error in opening the saves, which is reported once a game is chosen."""
        with suppress(GameError):
            return self.store.latest_game(*GAME_NAMES)[0]
        return None

    def use_tileset(self, name: str) -> None:
        """A bad tileset raises a `GameError` with its cause, and leaves the default in use."""
        if name == self.tileset == DEFAULT_TILESET:
            return
        try:
            self.art, self.tileset = load_tileset(name), name
        except GameError:
            self.use_tileset(DEFAULT_TILESET)
            raise

    def take_notices(self, most: int) -> list[str]:
        return self._store.take_notices(most) if self._store else []

    def sound(self, name: str | None) -> None:
        if name and self.settings.volume:
            self._sounds.add(name)

    def take_sounds(self) -> set[str]:
        sounds, self._sounds = self._sounds, set()
        return sounds

    def save_settings(self) -> None:
        """Applies changed settings and saves them. They hold for now even if that fails."""
        self.keys = Bindings(self.settings.keys)
        save_settings(self.settings)

    def note_hint(self, key: str) -> None:
        self.settings.hints_seen.append(key)
        self._unsaved_hints = True

    def save_hints(self) -> None:
        """Saves which tips were seen. It runs after a frame, so that no key press waits for it."""
        if self._unsaved_hints:
            self._unsaved_hints = False
            # If this fails, a line of guidance is shown once more: no cause to interrupt a game.
            with suppress(GameError):
                save_settings(self.settings)

    def close_store(self) -> None:
        if self._store is not None:
            store, self._store = self._store, None
            store.close()

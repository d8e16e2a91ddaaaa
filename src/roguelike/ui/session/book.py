"""The Book: all that the player has met, as the history and the game in play tell it."""

from typing import NamedTuple

from roguelike.content.entries import Entry
from roguelike.modes.registry import GAME_NAMES, guide_of
from roguelike.storage.store import Store
from roguelike.view import View


class Chapter(NamedTuple):
    title: str
    known: list[Entry]
    unknown: int
    """How many of its entries have not been met yet."""

    @property
    def progress(self) -> str:
        return f"{len(self.known)} of {len(self.known) + self.unknown}"


def chapters(store: Store, playing: View | None = None) -> list[Chapter]:
    found = []
    for mode in GAME_NAMES:
        guide = guide_of(mode)
        met = store.met(mode).union(guide.met(playing) if playing and playing.mode == mode else ())
        for title, entries in guide.book().items():
            known = sorted((each for each in entries if each.name in met), key=lambda e: e.name)
            found.append(Chapter(title, known, len(entries) - len(known)))
    return found

"""Replays as files to pass on."""

from pathlib import Path

from roguelike.replay import SUFFIX
from roguelike.storage.errors import explained
from roguelike.storage.history import FinishedGame
from roguelike.storage.home import home_folder
from roguelike.storage.output import write_new
from roguelike.storage.store import Store


def export_replay(store: Store, game: FinishedGame) -> Path:
    """Writes a game's replay into `replays/` beside the saves, and gives its path."""
    path = home_folder() / "replays" / f"{game.mode}-{game.ended:%Y%m%d-%H%M%S}-{game.id}{SUFFIX}"
    with explained(path):
        path.parent.mkdir(exist_ok=True)
    write_new(store.replay(game.id), path)
    return path

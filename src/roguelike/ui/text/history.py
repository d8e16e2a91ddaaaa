"""The history of finished games, in text mode."""

from roguelike.modes.base.request import Choice
from roguelike.storage.history import FinishedGame
from roguelike.storage.store import Store
from roguelike.ui.session import wording
from roguelike.ui.session.watching import Watching, export_replay
from roguelike.ui.text.menu import choose
from roguelike.ui.text.replay import watch
from roguelike.ui.text.terminal import Terminal

_PAGE = 15


def browse_history(terminal: Terminal, store: Store) -> None:
    """Lists the games a page at a time, and lets the player watch one or write it to a file."""
    games = store.finished_games()
    if not games:
        terminal.say(wording.NO_HISTORY)
    for first in range(0, len(games), _PAGE):
        page = {f"game {game.id}": game for game in games[first : first + _PAGE]}
        entries = [
            Choice(key, wording.finished_game_label(game), wording.finished_game_facts(game))
            for key, game in page.items()
        ]
        older = [Choice("older", "Older games")] * (first + _PAGE < len(games))
        choice = choose(terminal, "History", entries + older)
        if choice and choice.id in page:
            _offer_replay(terminal, store, page[choice.id])
        if choice is None or choice.id != "older":
            return


def _offer_replay(terminal: Terminal, store: Store, game: FinishedGame) -> None:
    data = store.replay(game.id)
    deeds = [Choice("watch", "Watch it"), Choice("write", "Write it to a file to share")]
    deed = choose(terminal, wording.finished_game_label(game), deeds)
    if deed and deed.id == "watch":
        watch(terminal, Watching(data))
    elif deed:
        terminal.say(f"Wrote {export_replay(store, game)}.")

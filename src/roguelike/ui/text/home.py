"""Text mode's entry point, its home menu, and the menus under that."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from roguelike.errors import GameError, OptionError
from roguelike.modes.base.options import parse_seed
from roguelike.modes.base.request import Choice, Request
from roguelike.modes.registry import characters_game, map_rules_of
from roguelike.storage.errors import SaveError
from roguelike.storage.home import maps_folder, typed_path
from roguelike.storage.ledger import FinishedGame, SavedGame
from roguelike.storage.store import Store
from roguelike.text.prose import sentence
from roguelike.ui.session import choices, wording
from roguelike.ui.session.book import chapters
from roguelike.ui.session.questions import game_to_resume
from roguelike.ui.session.replay import stored_replay
from roguelike.ui.session.standing import score_tables
from roguelike.ui.session.starting import daily_request, daily_seed, request_for_map
from roguelike.ui.session.watching import Watching, export_replay
from roguelike.ui.text.book import browse_book
from roguelike.ui.text.menu import choose, confirmed, retried, show_notices, typed_in
from roguelike.ui.text.replay import watch
from roguelike.ui.text.start import play_on, resumed, started
from roguelike.ui.text.terminal import Terminal

_GAMES = [
    Choice(mode, title, wording.GAME_BLURBS[mode]) for mode, title in wording.GAME_TITLES.items()
]
_OTHERS = [
    Choice(
        "daily", "The daily game", "The same dungeon and hero for everyone, and one ranked try."
    ),
    Choice("seed", "Play a seed"),
    Choice("map", "Play a map"),
    Choice("saved", "Saved games"),
    Choice("characters", "Characters"),
    Choice("scores", "High scores"),
    Choice("history", "History", "Finished games, and their replays."),
    Choice("book", "The Book", "All that you have met in The Descent."),
]
_QUIT = Choice("quit", "Quit")
_HISTORY_PAGE = 15


def run_text(terminal: Terminal, request: Request | None) -> None:
    """Plays the requested game, or shows the home menu, until `quit` or the end of input."""
    with retried(terminal, Store.open) as store:
        try:
            with suppress(EOFError):
                _open(terminal, store, request)
        finally:
            terminal.say_all(store.take_notices(), "bad")
        terminal.say("Everything is saved. Goodbye.")
        terminal.flush()
        store.mark_notices_seen()


def _open(terminal: Terminal, store: Store, request: Request | None) -> None:
    show_notices(terminal, store)
    if request is None:
        _HomeMenu(terminal, store).show()
    elif request.resume:
        session = resumed(store, game_to_resume(store, request))
        play_on(terminal, session, offer_again=terminal.live)
    else:
        play_on(terminal, started(terminal, store, request), offer_again=terminal.live)


class _HomeMenu:
    """The home menu, with a method for each menu under it."""

    def __init__(self, terminal: Terminal, store: Store) -> None:
        self._terminal = terminal
        self._store = store

    def show(self) -> None:
        """Offers the menu until the player quits."""
        while True:
            entries = self._menu()
            show_notices(self._terminal, self._store)
            choice = choose(self._terminal, "Three Doors", entries)
            if choice is None or choice.id == "quit":
                return
            try:
                self._follow(choice.id)
            except SaveError:
                raise
            except GameError as error:
                self._terminal.say(str(error), "bad")

    def _menu(self) -> list[Choice]:
        latest = [
            Choice(
                "continue", f"Continue {wording.saved_game_label(s)}", wording.saved_game_facts(s)
            )
            for s in self._store.saved_games()[:1]
        ]
        if self._terminal.reader:
            # Continue comes and goes, and must not move numbers that a listener knows by heart.
            return [*_GAMES, *_OTHERS, *latest, _QUIT]
        return [*_GAMES, *latest, *_OTHERS, _QUIT]

    def _follow(self, entry: str) -> None:
        match entry:
            case "continue":
                for saved in self._store.saved_games()[:1]:
                    self._continue(saved)
            case "saved":
                self._saved_games()
            case "characters":
                self._characters()
            case "scores":
                self._high_scores()
            case "daily":
                if game := choose(self._terminal, f"Seed {daily_seed()}, in which game?", _GAMES):
                    self._play(daily_request(game.id))
            case "history":
                _browse_history(self._terminal, self._store)
            case "book":
                browse_book(self._terminal, chapters(self._store))
            case "seed":
                seed = typed_in(self._terminal, "Type a seed: any whole number.", parse_seed)
                if seed is not None:
                    self._play_seed(seed)
            case "map":
                self._play_map()
            case mode:
                rules = map_rules_of(mode)
                self._play(Request(mode, pick_map=bool(rules and rules.default_map())))

    def _play(self, request: Request) -> None:
        play_on(self._terminal, started(self._terminal, self._store, request), offer_again=True)

    def _continue(self, saved: SavedGame) -> None:
        play_on(self._terminal, resumed(self._store, saved), offer_again=True)

    def _play_seed(self, seed: int) -> None:
        if game := choose(self._terminal, f"Seed {seed}, in which game?", _GAMES):
            self._play(Request(game.id, seed=seed))

    def _play_map(self) -> None:
        title = f"Choose a map. Your own are listed if you put them in {maps_folder()}."
        maps = [*choices.maps(self._store, None), Choice("file", "Another file")]
        choice = choose(self._terminal, title, maps)
        if choice and choice.id == "file":
            if request := typed_in(self._terminal, "Type the file's path.", _request_for_path):
                self._play(request)
        elif choice:
            self._play(request_for_map(Path(choice.id)))

    def _saved_games(self) -> None:
        games = {f"game {n}": saved for n, saved in enumerate(self._store.saved_games(), 1)}
        entries = [
            Choice(key, wording.saved_game_label(saved), wording.saved_game_facts(saved))
            for key, saved in games.items()
        ]
        if not entries:
            self._terminal.say("There are no saved games.")
        elif choice := choose(self._terminal, "Saved games", entries):
            saved = games[choice.id]
            options = [Choice("continue", "Continue"), Choice("delete", "Give it up")]
            option = choose(self._terminal, choice.label, options)
            if option and option.id == "continue":
                self._continue(saved)
            elif option and confirmed(self._terminal, wording.delete_game_warning(saved)):
                retried(self._terminal, partial(self._store.delete_game, saved.id))
                self._terminal.say("The game has been given up.")

    def _characters(self) -> None:
        saved = self._store.characters()
        entries = choices.characters(saved)
        choice = choose(self._terminal, "Characters", entries)
        if choice and choice.id == "new":
            self._play(Request(characters_game(), new_character=True))
        elif choice:
            character = saved[entries.index(choice) - 1]
            options = [Choice("play", "Start an adventure"), Choice("delete", "Delete")]
            option = choose(self._terminal, choice.label, options)
            if option and option.id == "play":
                self._play(Request.of(characters_game(), name=character.name))
            elif option and confirmed(self._terminal, wording.delete_character_warning(character)):
                retried(self._terminal, partial(self._store.delete_character, character.name))
                self._terminal.say(f"{character.name} has been deleted.")

    def _high_scores(self) -> None:
        say, tables = self._terminal.say, score_tables(self._store)
        say()
        say(f"High scores. {wording.RANKED}" if tables else wording.NO_HIGH_SCORES)
        for board, scores in tables.items():
            say(f"{sentence(board)}:", "heading")
            for score in scores:
                say(f"Rank {score.rank}, {wording.high_score_line(score)}")


def _request_for_path(typed: str) -> Request:
    # A file dragged into a terminal arrives in quotes, and no shell has seen this line.
    if not (path := typed.strip("\"'")):
        raise OptionError("That line names no file.")
    return request_for_map(typed_path(path))


def _browse_history(terminal: Terminal, store: Store) -> None:
    """Lists the games a page at a time, and lets the player watch one or write it to a file."""
    games = store.finished_games()
    if not games:
        terminal.say(wording.NO_HISTORY)
    for first in range(0, len(games), _HISTORY_PAGE):
        page = {f"game {game.id}": game for game in games[first : first + _HISTORY_PAGE]}
        entries = [
            Choice(key, wording.finished_game_label(game), wording.finished_game_facts(game))
            for key, game in page.items()
        ]
        if first + _HISTORY_PAGE < len(games):
            entries.append(Choice("older", "Older games"))
        choice = choose(terminal, "History", entries)
        if choice and choice.id in page:
            _offer_replay(terminal, store, page[choice.id])
        if choice is None or choice.id != "older":
            return


def _offer_replay(terminal: Terminal, store: Store, game: FinishedGame) -> None:
    data = stored_replay(store, game.id)
    options = [Choice("watch", "Watch it"), Choice("write", "Write it to a file to share")]
    option = choose(terminal, wording.finished_game_label(game), options)
    if option and option.id == "watch":
        watch(terminal, Watching(data))
    elif option:
        terminal.say(f"Wrote {export_replay(store, game)}.")

"""Text mode's home screen and the menus under it."""

from functools import partial
from pathlib import Path

from roguelike.errors import GameError, OptionError
from roguelike.modes.base.options import parse_seed
from roguelike.modes.base.request import Choice, Request
from roguelike.modes.registry import characters_game, map_rules_of
from roguelike.storage.errors import DamagedSavesError, SaveError
from roguelike.storage.games import SavedGame
from roguelike.storage.home import maps_folder, typed_path
from roguelike.storage.store import Store
from roguelike.text.prose import sentence
from roguelike.ui.session import choices, wording
from roguelike.ui.session.standing import score_tables
from roguelike.ui.session.starting import daily_request, daily_seed, request_for_map
from roguelike.ui.text.history import browse_history
from roguelike.ui.text.menu import choose, confirmed, retried, typed_in
from roguelike.ui.text.start import play_on, resumed, started
from roguelike.ui.text.terminal import Terminal

_GAMES = [
    Choice(mode, title, wording.GAME_BLURBS[mode]) for mode, title in wording.GAME_TITLES.items()
]
_DOORS = 3
"""So many games head the menu. Any further one is an entry that was added."""
_OTHERS = [
    Choice("saved", "Saved games"),
    Choice("characters", "Characters"),
    Choice("scores", "High scores"),
    Choice(
        "daily", "The daily game", "The same dungeon and hero for everyone, and one ranked try."
    ),
    Choice("seed", "Play a seed"),
    Choice("map", "Play a map"),
    Choice("quit", "Quit"),
    # Entries that are added come last, so that scripts keep their numbers.
    Choice("history", "History", "Finished games, and their replays."),
    *_GAMES[_DOORS:],
]


class HomeMenu:
    """Leads from menu to menu, and into the games."""

    def __init__(self, terminal: Terminal, store: Store) -> None:
        self._terminal = terminal
        self._store = store

    def show(self) -> None:
        """Offers the menu until the player quits."""
        while True:
            entries = self._menu()
            self._terminal.say_all(self._store.take_notices(), "bad")
            choice = choose(self._terminal, "Three Doors", entries)
            if choice is None or choice.id == "quit":
                return
            try:
                self._follow(choice.id)
            except (SaveError, DamagedSavesError):
                raise
            except GameError as error:
                self._terminal.say(str(error), "bad")

    def _menu(self) -> list[Choice]:
        # Continue comes after the games, so that their numbers never change.
        latest = [
            Choice(
                "continue", f"Continue {wording.saved_game_label(s)}", wording.saved_game_facts(s)
            )
            for s in self._store.saved_games()[:1]
        ]
        if self._terminal.reader:
            return [*_GAMES[:_DOORS], *_OTHERS, *latest]
        return [*_GAMES[:_DOORS], *latest, *_OTHERS]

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
                browse_history(self._terminal, self._store)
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
        play_on(self._terminal, resumed(self._terminal, self._store, saved), offer_again=True)

    def _play_seed(self, seed: int) -> None:
        if game := choose(self._terminal, f"Seed {seed}, in which game?", _GAMES):
            self._play(Request(game.id, seed=seed))

    def _play_map(self) -> None:
        title = f"Choose a map. Your own are listed if you put them in {maps_folder()}."
        reorder = self._terminal.live or self._terminal.reader
        maps = choices.maps(self._store, None, reorder, [Choice("file", "Another file")])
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
            deeds = [Choice("continue", "Continue"), Choice("delete", "Give it up")]
            deed = choose(self._terminal, choice.label, deeds)
            if deed and deed.id == "continue":
                self._continue(saved)
            elif deed and confirmed(self._terminal, wording.delete_game_warning(saved)):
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
            deeds = [Choice("play", "Start an adventure"), Choice("delete", "Delete")]
            deed = choose(self._terminal, choice.label, deeds)
            if deed and deed.id == "play":
                self._play(Request.of(characters_game(), name=character.name))
            elif deed and confirmed(self._terminal, wording.delete_character_warning(character)):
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

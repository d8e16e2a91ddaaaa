"""The entries of the menus that lead into a game."""

import itertools
import secrets
from collections.abc import Mapping, Sequence

from roguelike.modes.base.questions import Choice, figure_choices
from roguelike.modes.registry import characters_game, guide_of
from roguelike.names import name_key
from roguelike.prose import counted, listed, printable
from roguelike.shipped import shipped
from roguelike.storage.characters import Character
from roguelike.storage.history import Board
from roguelike.storage.home import maps_folder
from roguelike.storage.store import Store
from roguelike.ui.boards import RANDOM, board_of_map
from roguelike.ui.wording import character_facts

_NAMES = ("Alda", "Bram", "Corin", "Edda", "Finn", "Greta", "Ivo", "Juna", "Maud", "Osric", "Wren")


def heroes(mode: str) -> list[Choice]:
    return figure_choices(guide_of(mode).heroes())


def characters(saved: Sequence[Character]) -> list[Choice]:
    pictures = {hero.id: hero.picture for hero in heroes(characters_game())}
    return [Choice("new", "A new character")] + [
        Choice(
            f"load {each.name}",
            f"{each.name} the {each.hero}",
            character_facts(each),
            pictures.get(each.hero, each.hero),
        )
        for each in saved
    ]


def suggested_name(saved: Sequence[Character]) -> str:
    """A name that no character has."""
    taken = {name_key(each.name) for each in saved}
    endings = itertools.chain([""], (f" {number}" for number in itertools.count(2)))
    rounds = ([n + end for n in _NAMES if name_key(n + end) not in taken] for end in endings)
    return secrets.choice(next(free for free in rounds if free))


def maps(store: Store, mode: str | None, reorder: bool = False) -> list[Choice]:
    """The shipped maps and the player's own, of one game or of all. A file's id is its path.

    With `reorder`, a random map comes first once any map has been won.
    """
    # Imported here to keep the map parsers out of the game's start.
    from roguelike.maps.loading import map_files
    from roguelike.modes.maps import check_map, map_games

    games = map_games()
    cleared = {name: store.cleared(name) for name in games}
    own = games.get(mode or "")
    found = [Choice("usual", own.usual_map)] if own and own.usual_map else []
    for path in (*map_files(shipped("data", "maps")), *map_files(maps_folder())):
        layout = check_map(path).layout
        if layout is None:
            found.append(Choice(str(path), printable(path.name), "It has mistakes to mend."))
        elif mode in (None, layout.mode):
            game = games[layout.mode]
            about = f"{game.title}, {counted(layout.room_count, 'room')}."
            about += _cleared_by(cleared[game.name], board_of_map(layout))
            choice = Choice(str(path), printable(layout.title or path.name), about)
            found.insert(0 if path == game.default_map() else len(found), choice)
    if own and own.random_map:
        fresh = Choice("random", own.random_map, _cleared_by(cleared[own.name], RANDOM).lstrip())
        found.insert(0 if reorder and cleared[own.name] else len(found), fresh)
    return found


def _cleared_by(cleared: Mapping[str, Sequence[str]], board: Board) -> str:
    heroes = cleared.get(board.name)
    return f" Cleared by {listed(f'the {hero}' for hero in heroes)}." if heroes else ""

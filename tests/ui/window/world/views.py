"""Views of small games whose every room is known to the test."""

from roguelike import new_game
from roguelike.modes.maps import check_text


def game_on(text, *actions, mode="keep", seed=1, **options):
    options = {"hero": "paladin"} | options if mode == "keep" else options
    game = new_game(mode, map=check_text(text).playable(), seed=seed, **options)
    for action in actions:
        game.act(action)
    return game

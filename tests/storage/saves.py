"""Saved games to test with, and ways to harm them."""

import sqlite3
from contextlib import closing

from roguelike.game import new_game
from roguelike.modes.base.request import Request
from roguelike.storage.home import home_folder
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session

ADA = Request.of("run", name="Ada", hero="knight", size="small", corner="top-left", seed=7)


def save_file():
    return home_folder() / "saves.db"


def sql(statement, *values, file=None):
    with closing(sqlite3.connect(file or save_file())) as connection, connection:
        return connection.execute(statement, values).fetchall()


def play(game, actions=10_000):
    """Takes the first option of a game or a session, and gives the ids that it took."""
    taken = []
    while game.outcome is None and len(taken) < actions:
        taken.append(game.actions()[0].id)
        game.act(taken[-1])
    return taken


def adas_game():
    """The game of `ADA`, through the Python interface."""
    return new_game("run", name="Ada", hero="knight", size="small", corner="top-left", seed=7)


def leave_unfinished(request=ADA, actions=3):
    """Saves a game in the middle of play, closes the store, and gives the game's id."""
    with Store.open() as store:
        session = Session.start(store, request)
        play(session, actions)
        return session.id


def seed_where(wanted, hero="knight"):
    """The first seed at which taking the first option every time gives such an outcome."""
    for seed in range(500):
        game = new_game("run", hero=hero, size="small", corner="top-left", seed=seed)
        play(game)
        if wanted(game.outcome):
            return seed, game.outcome.treasure
    raise AssertionError("no such seed")

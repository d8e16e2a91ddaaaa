"""Saved games to test with, and ways to harm them."""

import json
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from roguelike.game import new_game
from roguelike.modes.base.request import Request
from roguelike.storage.files import encode_file, pack
from roguelike.storage.home import home_folder
from roguelike.storage.records import Board, Result
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session

SAMPLES = Path(__file__).parents[1] / "samples" / "saves"
RELEASED = Path(__file__).parents[1] / "released" / "1.1.0" / "replays"
ADA = Request.of("run", name="Ada", hero="knight", size="small", corner="top-left", seed=7)


def saved_files(pattern):
    """The records and games in the home folder whose names match."""
    return sorted(home_folder().glob(f"*/{pattern}"))


def sql(file, statement, *values):
    with closing(sqlite3.connect(file, uri=True)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def sealed(body):
    """A snapshot of this JSON, with the right checksum."""
    return b"Three Doors snapshot 1 %08x\n%s" % (zlib.crc32(body), body)


def replay_file(*blocks, actions=4):
    """A replay of format 2 with right checksums. Each block is the JSON of a list of steps."""
    start = {"game": "a", "mode": "run", "seed": "7", "name": "Ada", "title": "small"}
    start |= {"owner": None, "started": 1e9, "is_first": True}
    end = {"type": "end", "start": start, "version": ["a", 1], "treasure": 0, "result": None}
    end |= {"ended_at": 1e9, "replay": "recording", "actions": actions}
    first = json.dumps({"record": end, "blocks": len(blocks)}).encode()
    return encode_file("replay", [first, *map(pack, blocks)])


# A store does not look into steps, so these need no engine.


def begin(store, name, seed, mode="run"):
    """Starts a game for that character, or for none, and gives its file."""
    character = name and store.character(name)
    facts = {"mode": mode, "name": name or "Bo", "title": "small", "seed": seed, "status": "on"}
    return store.load_game(store.begin_game(character, request=b"{}", step=b"{}", **facts))


def advance(store, game, treasure=0):
    store.save_step(game, b"{}", "going", treasure)
    return game


def finish(store, game, treasure, won=True, ending="", board="small"):
    """Ends a game, and gives its file. Its ending has been shown."""
    result = Result(Board(board, is_ranked=True), "knight", won, "The end.", ending)
    store.save_step(game, b"{}", "over", treasure, result, [*game.steps(), b"{}"])
    store.delete_game(game.start.game)
    return game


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

"""Typing lines into text mode, and reading the reply to each."""

from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from tests.program import run

KEEP = "play keep --hero ranger --seed 2"
RUN = "play run --name Ada --hero thief --size small --corner top-right --seed 2"
MANSION = "play mansion --players 3 --bots 2 --seed 2"
INTO_THE_KITCHEN = ["n", "w", "w"]
"""The way to the first fight of `KEEP`, with two goblins."""


def saved():
    """The game that was saved last."""
    with Store.open() as store:
        return Session.resume(store, store.saved_games()[0].id)


def replies(command, *lines, map=None):
    """What is said before the first line, and then after each."""
    words = [*command.split(), *(["--map", map] if map else [])]
    result = run(words, *lines)
    assert result.status == 0, result.err
    return [part.strip("\n") for part in result.out.split("\n> ")]

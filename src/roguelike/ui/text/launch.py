"""The way into text mode."""

from functools import partial

from roguelike.storage.backup import recover
from roguelike.storage.errors import DamagedSavesError
from roguelike.storage.store import Store
from roguelike.ui.choices import Choice
from roguelike.ui.questions import game_to_resume
from roguelike.ui.request import Request
from roguelike.ui.text.home import Home
from roguelike.ui.text.menu import choose, retried
from roguelike.ui.text.start import play_on, resumed, started
from roguelike.ui.text.terminal import Terminal
from roguelike.ui.wording import recovery_choices


def run_text(terminal: Terminal, request: Request | None) -> None:
    """Plays the requested game, or shows the home screen, until the player or the input is done."""
    with _opened(terminal) as store:
        for notice in store.take_notices():
            terminal.say(notice, "bad")
        try:
            if request is None:
                Home(terminal, store).show()
            elif request.resume:
                session = resumed(terminal, store, game_to_resume(store, request))
                play_on(terminal, session, offer_again=terminal.live)
            else:
                play_on(terminal, started(terminal, store, request), offer_again=terminal.live)
        except EOFError:
            pass
        else:
            if request is not None and not terminal.live:
                return
    terminal.say("Everything is saved. Goodbye.")


def _opened(terminal: Terminal) -> Store:
    while True:
        try:
            return retried(terminal, Store.open)
        except DamagedSavesError as error:
            terminal.say(retried(terminal, partial(recover, error, _wants_backup(terminal, error))))


def _wants_backup(terminal: Terminal, error: DamagedSavesError) -> bool:
    """Which way out of the damage the player takes. Raises the error again if they take none."""
    # The harmless answer is first, since a script that types 1 has not read the question.
    offer = [Choice("quit", "Quit, and change nothing")] + [
        Choice("restore" if from_backup else "afresh", label)
        for from_backup, label in recovery_choices(error).items()
    ]
    try:
        choice = choose(terminal, str(error), offer)
    except EOFError:
        choice = None
    if choice is None or choice.id == "quit":
        raise error
    return choice.id == "restore"

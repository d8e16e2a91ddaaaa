"""The way into text mode, and the way out of a damaged save file."""

from contextlib import suppress
from functools import partial

from roguelike.modes.base.request import Choice, Request
from roguelike.storage.backup import recover, with_backup_time
from roguelike.storage.errors import DamagedSavesError
from roguelike.storage.store import Store
from roguelike.ui.session.questions import game_to_resume
from roguelike.ui.session.wording import recovery_choices
from roguelike.ui.text.home import HomeMenu
from roguelike.ui.text.menu import offered, retried
from roguelike.ui.text.start import play_on, resumed, started
from roguelike.ui.text.terminal import Terminal


def run_text(terminal: Terminal, request: Request | None) -> None:
    """Plays the requested game, or shows the home screen, until the player or the input is done."""
    while True:
        try:
            with retried(terminal, Store.open) as store, suppress(EOFError):
                # Damage met from here on leads home afterwards, not into a second new game.
                wanted, request = request, None
                _follow(terminal, store, wanted)
        except DamagedSavesError as error:
            _mend(terminal, with_backup_time(error))
        else:
            terminal.say("Everything is saved. Goodbye.")
            return


def _follow(terminal: Terminal, store: Store, request: Request | None) -> None:
    terminal.say_all(store.take_notices(), "bad")
    try:
        if request is None:
            HomeMenu(terminal, store).show()
        elif request.resume:
            session = resumed(terminal, store, game_to_resume(store, request))
            play_on(terminal, session, offer_again=terminal.live)
        else:
            play_on(terminal, started(terminal, store, request), offer_again=terminal.live)
    finally:
        terminal.say_all(store.take_notices(), "bad")


def _mend(terminal: Terminal, error: DamagedSavesError) -> None:
    """Takes the player's way out of the damage. Raises the error again if they take none."""
    ways_out = [
        Choice("restore" if from_backup else "afresh", label)
        for from_backup, label in recovery_choices(error).items()
    ]
    choice = offered(terminal, str(error), Choice("quit", "Quit, and change nothing"), ways_out)
    if choice is None:
        raise error
    terminal.say(retried(terminal, partial(recover, error, choice.id == "restore")))

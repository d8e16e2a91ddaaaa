"""Getting into a game in text mode: the questions before it, and Play again after it."""

from functools import partial

from roguelike.errors import GameError
from roguelike.modes.base.request import Choice, Question, Request
from roguelike.storage.errors import DamagedGameError, DamagedSavesError, SaveError
from roguelike.storage.games import SavedGame
from roguelike.storage.store import Store
from roguelike.text.prose import counted
from roguelike.ui.session.playing import Session
from roguelike.ui.session.questions import answered, character_of, next_question, prepared
from roguelike.ui.text.map_warnings import map_warnings
from roguelike.ui.text.menu import choose, offered, retried, typed_in
from roguelike.ui.text.play import TextGame
from roguelike.ui.text.terminal import Terminal

_KEPT = "It has been left as it is. Your other games are under Saved games on the home screen."
_AGAIN = [
    Choice("done", "Done"),
    Choice("new", "Play again with a new seed"),
    Choice("same", "Play again with the same seed"),
]


def started(
    terminal: Terminal, store: Store, request: Request, again: bool = False
) -> Session | None:
    """Asks what the request lacks and starts the game, unless the player backs out."""
    trail = [retried(terminal, partial(prepared, store, request))]
    while question := next_question(store, trail[-1], reorder=terminal.live or terminal.reader):
        answer = _ask(terminal, question)
        if answer is None:
            trail.pop()
            if not trail:
                return None
            continue
        try:
            trail.append(retried(terminal, partial(answered, store, trail[-1], question, answer)))
        except (SaveError, DamagedSavesError):
            raise
        except GameError as error:
            terminal.say(str(error), "bad")
        else:
            if question.topic == "name":
                # The character now exists, so going back must not ask for its name again.
                del trail[1:-1]
    request = trail[-1]
    if not again:
        terminal.say_all(map_warnings(request), "bad")
    character = character_of(store, request)
    if character and character.unfinished:
        kept = counted(character.unfinished, "unfinished adventure")
        terminal.say(f"{character.name} also has {kept}, kept among the saved games.")
    return retried(terminal, partial(Session.start, store, request))


def resumed(terminal: Terminal, store: Store, saved: SavedGame) -> Session:
    """Opens a saved game. If it is damaged, the backup's copy of it is offered."""
    try:
        return Session.resume(store, saved.id)
    except DamagedGameError as error:
        if not store.can_restore_game(saved.id):
            raise DamagedGameError(f"{error} {_KEPT}") from error
        problem = f"{error} The backup has an earlier, sound copy."
        leave, restore = Choice("leave", "Leave it as it is"), Choice("restore", "Restore it")
        if not offered(terminal, problem, leave, [restore]):
            raise
    retried(terminal, partial(store.restore_game, saved.id))
    return Session.resume(store, saved.id)


def play_on(terminal: Terminal, session: Session | None, offer_again: bool) -> None:
    """Plays a game, and then as many more like it as the player wants."""
    while session and TextGame(terminal, session).play() and offer_again:
        choice = choose(terminal, "What now?", _AGAIN)
        if choice is None or choice.id == "done":
            return
        request = session.again(same_seed=choice.id == "same")
        session = started(terminal, session.store, request, again=True)


def _ask(terminal: Terminal, question: Question) -> str | None:
    if question.choices:
        choice = choose(terminal, question.title, question.choices)
        return choice.id if choice else None
    return typed_in(terminal, f"{question.title} Press Enter for {question.suggestion}.", str)

"""Getting into a game in text mode: the questions before it, and Play again after it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from roguelike.errors import GameError
from roguelike.modes.base.request import Choice, Question, Request
from roguelike.storage.errors import DamagedGameError, SaveError
from roguelike.storage.ledger import SavedGame
from roguelike.storage.settings import peek_settings
from roguelike.storage.store import Store
from roguelike.text.prose import counted
from roguelike.ui.session import choices
from roguelike.ui.session.playing import Session
from roguelike.ui.session.questions import (
    answered,
    character_of,
    next_question,
    prepared,
    rules_chosen,
    with_remembered_rules,
)
from roguelike.ui.session.starting import daily_request, is_outdated
from roguelike.ui.text.menu import change_settings, choose, retried, typed_in
from roguelike.ui.text.play import TextGame
from roguelike.ui.text.terminal import Terminal

_KEPT = "It has been left as it is. Your other games are under Saved games on the home screen."
_AGAIN = [
    Choice("done", "Done"),
    Choice("new", "Play again with a new seed"),
    Choice("same", "Play again with the same seed"),
]
_RULES_UNSAVED = "These rules will not be remembered for the next game."
_MOST_WARNINGS = 5


def started(
    terminal: Terminal, store: Store, request: Request, again: bool = False
) -> Session | None:
    """Asks what the request lacks and starts the game. Returns `None` on going back."""
    request = retried(terminal, partial(prepared, store, request))
    # The request as it stood after each answer, so that `back` can undo one.
    steps = [with_remembered_rules(store, request, peek_settings())]
    if not again:
        _offer_lesson(terminal, store, request)
    while question := next_question(store, steps[-1]):
        answer = _ask(terminal, steps[-1], question)
        if answer is None:
            steps.pop()
            if not steps:
                return None
            continue
        try:
            steps.append(retried(terminal, partial(answered, store, steps[-1], question, answer)))
        except SaveError:
            raise
        except GameError as error:
            terminal.say(str(error), "bad")
        else:
            if question.topic == "name":
                # The character now exists, so going back must not ask for its name again.
                del steps[1:-1]
            elif any(answer == each.id for each in question.rules):
                # The same question comes again, and going back leaves it.
                del steps[-2]
                terminal.say_all(change_settings(_RULES_UNSAVED, mansion_rules=answer), "bad")
    request = steps[-1]
    if is_outdated(request):
        terminal.say("A new day has begun, with a new daily game.")
        return started(terminal, store, daily_request(request.mode), again)
    if not again:
        terminal.say_all(_map_warnings(request), "bad")
    character = character_of(store, request)
    if character and character.unfinished:
        kept = counted(character.unfinished, "unfinished adventure")
        terminal.say(f"{character.name} also has {kept}, kept among the saved games.")
    return retried(terminal, partial(Session.start, store, request))


def _offer_lesson(terminal: Terminal, store: Store, request: Request) -> None:
    """Points a newcomer to the game's lesson. It asks nothing, so a script loses no line to it."""
    is_particular = request.map or request.random_map or request.seed is not None
    if not is_particular and (lesson := choices.lesson(store, request.mode)):
        how = "Type its name" if request.pick_map else "It is under Play a map, in roguelike --text"
        terminal.say()
        terminal.say(f"New to this game? Try {lesson.label}. {lesson.about} {how}.", "hint")


def _rule_switches(request: Request, question: Question) -> Iterator[Choice]:
    if not question.rules:
        return
    chosen = rules_chosen(request, question)
    yield replace(chosen, label=f"The rules are {chosen.id}")
    for other in question.rules:
        if other != chosen:
            yield replace(other, label=f"Type {other.id} to change them")


def _ask(terminal: Terminal, request: Request, question: Question) -> str | None:
    if question.choices:
        switches = list(_rule_switches(request, question))
        choice = choose(terminal, question.title, question.choices, unnumbered=switches)
        return choice.id if choice else None
    return typed_in(terminal, f"{question.title} Press Enter for {question.suggestion}.", str)


def _map_warnings(request: Request) -> Iterator[str]:
    """The checker's first warnings on the request's map file, one to a line."""
    # Anything but a regular file, such as a pipe, cannot be read a second time.
    if request.map is None or not request.map.is_file():
        return
    # Imported here to keep the map parsers out of the game's start.
    from roguelike.modes.maps import check_map

    problems = check_map(request.map, request.mode).problems
    warnings = [each for each in problems if each.severity == "warning"]
    for each in warnings[:_MOST_WARNINGS]:
        place = f"line {each.line}, column {each.column}"
        yield f"Map warning, {place}: {each.message.rstrip('.')}. {each.suggestion}"
    if len(warnings) > _MOST_WARNINGS:
        yield f"For {counted(len(warnings) - _MOST_WARNINGS, 'more warning')}, use roguelike check."


def resumed(store: Store, saved: SavedGame) -> Session:
    """Opens a saved game. If it is damaged, the error says where the others are."""
    try:
        return Session.resume(store, saved.id)
    except DamagedGameError as error:
        raise DamagedGameError(f"{error} {_KEPT}") from error


def play_on(terminal: Terminal, session: Session | None, offer_again: bool) -> None:
    """Plays a game, and then as many more like it as the player wants."""
    while session and TextGame(terminal, session).play() and offer_again:
        choice = choose(terminal, "What now?", _AGAIN)
        if choice is None or choice.id == "done":
            return
        request = session.again(same_seed=choice.id == "same")
        session = started(terminal, session.store, request, again=True)

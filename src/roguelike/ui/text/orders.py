"""From a typed line to the actions that it asks for: one, a walk, or a fight's next rounds."""

from collections.abc import Generator, Iterator, Mapping

from roguelike.errors import GameError
from roguelike.grid.directions import ways_along
from roguelike.text.prose import listed, quoted
from roguelike.ui.session.playing import Session
from roguelike.ui.session.repeating import FightOn, best_attack
from roguelike.ui.text.hints import SHORT_WAYS, reason
from roguelike.ui.text.menu import normal
from roguelike.ui.text.places import NoWayError, path_to
from roguelike.ui.text.short_forms import actions_like
from roguelike.view import Action

_NOT_SHORT = {*SHORT_WAYS, "f"}
"""These mean something else in other games, and a slip must not end a round or flee."""


class OrderError(GameError):
    """Why an order cannot be carried out, or carried any further."""


def actions_meant(session: Session, numbered: Mapping[str, Action], typed: str) -> Iterator[str]:
    """Each action's id, once the one before it is taken. A line that is no order gives none."""
    words = SHORT_WAYS.get(normal(typed), normal(typed))
    named = (each for each in session.actions() if words in (normal(each.id), normal(each.label)))
    if action := numbered.get(typed.removesuffix(".")) or next(named, None):
        yield action.id
        return
    if session.view().battle and (yield from _placements(session, typed)):
        return
    match words.split():
        case ["f" | "fight"] | ["fight", "on"]:
            yield from _fight_on(session)
        case ["go", "to", first, *rest] | ["goto", first, *rest]:
            yield from _walk(session, " ".join([first, *rest]))


def _placements(session: Session, typed: str) -> Generator[str, None, bool]:
    """The actions of a line such as `p 4 5, s orc 6, end`, and whether it was such a line."""
    parts = [words for part in typed.split(",") if (words := normal(part))]
    for number, words in enumerate(parts):
        view, actions = session.view(), session.actions()
        meant = [] if words in _NOT_SHORT else actions_like(view, actions, words)
        if len(meant) == 1:
            yield meant[0].id
        elif meant:
            raise OrderError(f"Did you mean {listed((quoted(each.id) for each in meant), 'or')}?")
        elif len(parts) == 1:
            return False
        elif view.battle:
            raise OrderError(f"{reason(session, words)} The rest of the line was not done.")
        else:
            return True
        # What was typed before a roll was not meant for the dice that it brings.
        if number + 1 < len(parts) and any(line.dice for line in session.latest):
            raise OrderError("Dice were rolled, so the rest of the line was not done.")
    return bool(parts)


def _fight_on(session: Session) -> Iterator[str]:
    order = FightOn(session.view(), session.actions())
    if best_attack(session.actions()) is None:
        raise OrderError(session.refusal("attack") or "There is no fight to go on with.")
    if order.next_attack(session.view(), session.actions()) is None:
        raise OrderError("Your attack cannot hit, so fighting on would never end.")
    while attack := order.next_attack(session.view(), session.actions()):
        yield attack


def _walk(session: Session, place: str) -> Iterator[str]:
    try:
        path = path_to(session.view(), session.known_rooms(), place)
    except NoWayError as error:
        raise OrderError(str(error)) from error
    for way in ways_along(path):
        steps = [a.id for a in session.actions() if (a.verb, a.target) == ("go", way.word)]
        if not steps:
            raise OrderError(session.refusal("go", way.word) or "You cannot walk just now.")
        yield steps[0]
        if any(line.kind != "enter" for line in session.latest):
            return

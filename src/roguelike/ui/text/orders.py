"""From a typed line to the actions that it asks for: one, a walk, or a fight's next rounds."""

from collections.abc import Iterator, Mapping

from roguelike.errors import GameError
from roguelike.grid.directions import ways_along
from roguelike.ui.fight_on import FightOn, best_attack
from roguelike.ui.session import Session
from roguelike.ui.text.hints import SHORT_WAYS
from roguelike.ui.text.menu import normal
from roguelike.ui.text.places import NoWayError, path_to
from roguelike.view import Action


class OrderError(GameError):
    """Why an order cannot be carried out, or carried any further."""


def actions_meant(session: Session, numbered: Mapping[str, Action], typed: str) -> Iterator[str]:
    """Each action's id, once the one before it is taken. A line that is no order gives none."""
    words = SHORT_WAYS.get(normal(typed), normal(typed))
    named = (each for each in session.actions() if words in (normal(each.id), normal(each.label)))
    if action := numbered.get(typed.removesuffix(".")) or next(named, None):
        yield action.id
        return
    match words.split():
        case ["f" | "fight"] | ["fight", "on"]:
            yield from _fight_on(session)
        case ["go", "to", first, *rest] | ["goto", first, *rest]:
            yield from _walk(session, " ".join([first, *rest]))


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

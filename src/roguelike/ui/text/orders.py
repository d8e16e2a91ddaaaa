"""From a typed line to the actions that it asks for, or to the reason why it does nothing.

An order is one action, a walk, the next rounds of a fight, or in The Descent several actions in
short form, joined by commas.
"""

from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import get_args

from roguelike.components.dice_battle import Colour
from roguelike.errors import GameError
from roguelike.grid.directions import DIRECTIONS, STAIR_SYMBOLS, STAIR_VERBS, ways_along
from roguelike.text.prose import listed, quoted
from roguelike.ui.session.playing import Session
from roguelike.ui.session.repeating import FightOn, best_attack
from roguelike.ui.text.dice_battle import (
    DIE_VERBS,
    in_full,
    names_attacker,
    names_colour,
    placement,
)
from roguelike.ui.text.menu import normal, not_an_option
from roguelike.ui.text.places import NoWayError, path_to
from roguelike.view import Action, Battle

_SHORT_WAYS = {short: f"go {way.word}" for way in DIRECTIONS for short in (way.word[0], way.word)}
_NOT_SHORT = {*_SHORT_WAYS, "f"}
"""Never short forms: out of habit from other games, "e" must not end a round, nor "f" flee."""
_SHORT_STAIRS = {
    short: verb
    for way, verb in STAIR_VERBS.items()
    for short in (STAIR_SYMBOLS[way], way[0], way, f"go {way}")
}
"""Only for stairs that go both ways. In The Descent, one letter must not leave a floor for good."""
SHORT_FORMS = (
    "Type strike orc with 6, parry 4 with 5, power with 1 or reroll 2. The start of each word "
    "will do, and commas join actions: p 4 5, s orc 6, end. "
    "A die's colour names it too: r blue."
)


class OrderError(GameError):
    """Why an order cannot be carried out, or carried any further."""


def actions_meant(session: Session, numbered: Mapping[str, Action], typed: str) -> Iterator[str]:
    """Yields the id of each action that a line asks for, and none if the line is no order.

    The caller takes each action before asking for the next. Raises `OrderError` where the order
    cannot go on.
    """
    words = _in_full(session, normal(typed))
    named = (each for each in session.actions() if words in (normal(each.id), normal(each.label)))
    if action := numbered.get(typed.removesuffix(".")) or next(named, None):
        yield action.id
        return
    if session.view().floor and (yield from _short_forms(session, typed)):
        return
    match words.split():
        case ["f" | "fight"] | ["fight", "on"]:
            yield from _fight_on(session)
        case ["go", "to", first, *rest] | ["goto", first, *rest]:
            yield from _walk(session, " ".join([first, *rest]))


def _in_full(session: Session, words: str) -> str:
    """The id that a short form of a step stands for. Other words stay as they are."""
    stairs = _SHORT_STAIRS if session.view().floor_name else {}
    return stairs.get(words) or _SHORT_WAYS.get(words, words)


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
        steps = [a.id for a in session.actions() if a.way == way.word and a.verb != "avoid"]
        if not steps:
            raise OrderError(session.refusal("go", way.word) or "You cannot walk just now.")
        yield steps[0]
        if any(line.kind != "enter" for line in session.latest):
            return


def _short_forms(session: Session, typed: str) -> Generator[str, None, bool]:
    """The actions of a line such as `p 4 5, s orc 6, end`, and whether it was such a line."""
    parts = [words for part in typed.split(",") if (words := normal(part))]
    began_in_battle = session.view().battle is not None
    for number, words in enumerate(parts):
        battle, actions = session.view().battle, session.actions()
        if battle:
            meant = [] if words in _NOT_SHORT else _actions_like(battle, actions, words)
        elif began_in_battle or not actions:
            return True
        else:
            meant = _room_actions_like(actions, words)
        if len(meant) == 1:
            yield meant[0].id
        elif meant:
            raise OrderError(f"Did you mean {listed((quoted(each.id) for each in meant), 'or')}?")
        elif len(parts) == 1:
            return False
        else:
            raise OrderError(
                f"{why_nothing_happened(session, words)} The rest of the line was not done."
            )
        # What was typed before a roll was not meant for the dice that it brings.
        if number + 1 < len(parts) and any(line.dice for line in session.latest):
            raise OrderError("Dice were rolled, so the rest of the line was not done.")
    return bool(parts)


def _actions_like(battle: Battle, actions: Sequence[Action], words: str) -> list[Action]:
    """The actions that a short form could mean. Numbers must be exact, and words may be cut."""
    typed = words.replace("undo", "take back").split()
    # A typed "w" is more likely a wraith than the word "with".
    fits = [action for action in actions if _fits(typed, action.id.replace(" with ", " "))]
    fits = fits or [action for action in actions if _fits(typed, action.id)]
    # An id that names a die's colour or a blow's monster is meant only if no other fits.
    fits = [action for action in fits if not names_colour(action)] or fits
    fits = [action for action in fits if not names_attacker(battle, action)] or fits
    if len(fits) > 1:
        # The reply lists the candidates, so add monsters with a number in their name.
        uses = {(action.verb, action.face) for action in fits}
        alike = [a for a in actions if (a.verb, a.face) in uses and _has_words(typed, a.id)]
        return [action for action in alike if not names_colour(action)] or alike
    return fits or [a for a in actions if any(_ends_alike(typed, n) for n in in_full(battle, a))]


def _ends_alike(typed: list[str], name: str) -> bool:
    """Whether the words fit this name, and the last of them, after the verb, is its die."""
    return len(typed) > 1 and name.split()[-1].startswith(typed[-1]) and _fits(typed, name)


def _room_actions_like(actions: Sequence[Action], words: str) -> list[Action]:
    """The same between battles. A whole id means just that action, and a label's words do too."""
    meant = [each for each in actions if each.id == words.replace("undo", "take back")]
    meant = meant or [each for each in actions if _fits_in_a_room(words, each.id)]
    return meant or [
        each for each in actions if each.verb == "descend" and _fits_in_a_room(words, each.title)
    ]


def _fits_in_a_room(words: str, id: str) -> bool:
    """Nothing is taken back outside a battle, so a bare verb or a letter or two is not enough."""
    typed = [word for word in _SHORT_WAYS.get(words, words).split() if word != "the"]
    is_enough = len(typed) > 1 or (len(typed) == 1 and len(typed[0]) > 2 and " " not in id)
    return is_enough and _fits(typed, normal(id))


def _fits(typed: list[str], name: str) -> bool:
    numbers = [word for word in name.split() if word.isdecimal()]
    return [word for word in typed if word.isdecimal()] == numbers and _has_words(typed, name)


def _has_words(typed: list[str], name: str) -> bool:
    """Whether each typed word begins a word of the name, in order and from the verb on."""
    rest = iter(normal(name).split())
    return name.startswith(typed[0]) and all(
        any(word.startswith(start) for word in rest) for start in typed
    )


def why_nothing_happened(session: Session, typed: str) -> str:
    """Why a line did nothing, or "" for an empty one."""
    if not (words := normal(typed)):
        return ""
    if battle := session.view().battle:
        if meant := _lacking_a_die(battle, session.actions(), words):
            return f"Say with which die: {listed((quoted(each.id) for each in meant), 'or')}."
        words = _spelled_out(words)
    elif floor := session.view().floor:
        # A ware that is too expensive is not among the actions, but the pedlar can say its price.
        words = next((w.action for w in floor.wares if _fits_in_a_room(words, w.action)), words)
    refusal = why_not(session, _in_full(session, words))
    return refusal or not_an_option(typed, (action.id for action in session.actions()))


def why_not(session: Session, words: str) -> str:
    """Why the rules refuse a typed action, or "" if the words mean nothing in this game."""
    verb, _, target = words.partition(" ")
    alike = [quoted(each.id) for each in session.actions() if each.verb == verb and each.target]
    if alike and (not target or verb in {"attack", "answer"}):
        return f"Did you mean {listed(alike, 'or')}?"
    if words in {"leave", "stay", "exit"} and (refusal := session.refusal("leave")):
        return f"{refusal} To stop for now, type back."
    return session.refusal(verb, target)


def _lacking_a_die(battle: Battle, actions: Sequence[Action], words: str) -> list[Action]:
    """The placements that the words name in full, except for the die."""
    placements = [each for each in actions if each.die is not None and each.verb != "reroll"]
    return [
        action
        for action in placements
        if words == placement(battle, action, name_attacker=True)
        or words == placement(battle, action, names_attacker(battle, action))
    ]


def _spelled_out(words: str) -> str:
    """Expands a short form that fits no action, so that the rules can say why it is refused."""
    first, *rest = words.replace(" with ", " ").split()
    verbs = [verb for verb in DIE_VERBS if verb.startswith(first)]
    if not (verbs and rest and rest[-1].isdecimal()):
        return words
    verb = "power" if first == "p" and len(rest) == 1 else verbs[0]
    *target, die = rest
    if target and target[-1] in get_args(Colour):
        die = f"{target.pop()} {die}"
    return " ".join([verb, *target, die] if verb == "reroll" else [verb, *target, "with", die])

"""Numbers that keep their meaning from the first turn to the last."""

from roguelike.grid.directions import DIRECTIONS
from roguelike.modes.registry import guide_of
from roguelike.text.prose import listed
from roguelike.ui.session.item_slots import item_slots
from roguelike.view import Action, View

_WAYS = {way.word: number for number, way in enumerate(DIRECTIONS, 1)}
# Of two verbs in one game that share a number, the later has it. Leaving takes two keys, so that
# no slip does it.
_VERBS = {
    "attack": 5,
    "roll": 5,
    "flee": 6,
    "end": 6,
    "search": 7,
    "stay": 7,
    "rest": 8,
    "traverse": 9,
    "leave": 10,
    "push": 7,
    "light": 8,
    "snuff": 9,
    "dig": 10,
}
_ANSWERS, _ITEMS, _FOES = 10, 20, 51
_AIMED = {"scout": 30, "slam": 40}
"""A direction's number is added to these."""


def numbered(view: View, actions: list[Action]) -> dict[int, Action]:
    """The actions by their numbers, in order. The best target has two, and `show` has none."""
    items = {name: _ITEMS + slot for name, slot in item_slots(view).items()}
    foes = {foe.name: _FOES + foe.slot for foe in view.foes}
    verbs = _verbs_of(view.mode).values()
    found: dict[int, Action] = {}
    for action in actions:
        verb, target = action.verb, action.target
        if verb in ("go", "avoid"):
            found[_WAYS[target]] = action
        elif verb in _AIMED:
            found[_AIMED[verb] + _WAYS[target]] = action
        elif verb in ("answer", "choose"):
            found[_ANSWERS + int(target)] = action
        elif verb == "use" and target in items:
            found[items[target]] = action
        elif verb == "attack" and target in foes:
            found[foes[target]] = action
        if verb in verbs:
            found.setdefault(_VERBS[verb], action)
    return dict(sorted(found.items()))


def meanings(mode: str) -> dict[int, str]:
    """What each of a game's numbers asks for, whether or not it is possible now."""
    guide = guide_of(mode)
    found = {number: f"go {word}" for word, number in _WAYS.items()}
    found |= _verbs_of(mode)
    return found | {_ITEMS + slot: f"use {item.name}" for slot, item in guide.hotkeys().items()}


def numbers_in_words(mode: str) -> str:
    verbs = guide_of(mode).verbs
    words = [f"{number} {word}" for word, number in _WAYS.items()]
    words += [f"{number} {verb}" for number, verb in _verbs_of(mode).items()]
    words += [f"{_ANSWERS + 1} to {_ANSWERS + 4} a riddle's answers"] * ("answer" in verbs)
    words += [f"{_ANSWERS + 1} and {_ANSWERS + 2} an event's two ways"] * ("choose" in verbs)
    words += [f"from {_ITEMS + 1} the items"] * ("use" in verbs)
    words += [f"{n + 1} to {n + 4} {verb}" for verb, n in _AIMED.items() if verb in verbs]
    words += [f"from {_FOES} each monster in the room"] * ("attack" in verbs)
    return f"The numbers never change: {listed(words)}."


def _verbs_of(mode: str) -> dict[int, str]:
    return {number: verb for verb, number in _VERBS.items() if verb in guide_of(mode).verbs}

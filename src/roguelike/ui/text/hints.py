"""What to say to a line that names something which cannot be done just now."""

from collections.abc import Sequence

from roguelike.grid.directions import DIRECTIONS
from roguelike.prose import listed, quoted
from roguelike.view import Action, Table, View

_WAYS = {way.word for way in DIRECTIONS}
_NO_MONSTERS = "There are no monsters here."
_NO_EXIT = "This room has no exit. To stop for now, type back."


def why_not(view: View, actions: Sequence[Action], words: str) -> str:
    """The reason in a sentence or two, or "" for words that mean nothing in this game."""
    ids = [action.id for action in actions]
    verb, _, rest = words.partition(" ")
    alike = [quoted(each) for each in ids if each.startswith(f"{verb} ")]
    if alike and (not rest or verb in {"attack", "answer"}):
        return f"Did you mean {listed(alike, 'or')}?"
    if view.table:
        return _in_mansion(view, view.table, verb, rest)
    if view.mode == "keep":
        return _in_keep(view, verb, rest) or _in_dungeon(view, verb, rest)
    if words in {"leave", "stay", "exit"} and "leave" not in ids:
        return _NO_EXIT
    if verb == "go" and "leave" in ids:
        return "First choose whether to leave or stay."
    return _in_dungeon(view, verb, rest)


def _in_dungeon(view: View, verb: str, rest: str) -> str:
    match verb:
        case "go" if view.monsters:
            return "You cannot simply walk out of a fight."
        case "go":
            return _door(view, rest)
        case "attack" | "flee" if not view.monsters:
            return _NO_MONSTERS
        case "flee" if not view.room.came_from:
            return "There is no room to flee back to."
    return ""


def _in_keep(view: View, verb: str, rest: str) -> str:
    match verb:
        case "rest" if view.figure.health == view.figure.full_health:
            return "You are unhurt, so there is no need to rest."
        case "search" | "traverse" if view.monsters:
            return "The monsters come first."
        case "search" if not rest:
            return "There is nothing to search here. Only empty rooms are searched, each once."
        case "traverse" if not rest:
            return "No obstacle is in your way."
        case "answer" if not view.room.riddle:
            return "No riddle is waiting for an answer."
        case "avoid" if not view.monsters:
            return _NO_MONSTERS
        case "avoid" if rest in _WAYS or not rest:
            return _door(view, rest) or "There is no slipping past in this room."
        case "use":
            return _item(view, rest)
    return ""


def _in_mansion(view: View, table: Table, verb: str, rest: str) -> str:
    match verb:
        case "go" | "end" if table.card:
            return "The event waits for your roll."
        case "go" | "end" if table.steps is None:
            return "Roll for your steps first."
        case "go":
            return _door(view, rest)
        case "roll" if table.steps is not None:
            return "You have already rolled for this turn."
    return ""


def _door(view: View, way: str) -> str:
    for door in view.room.doors:
        if door.direction == way:
            return door.why_shut
    return f"There is no door to the {way}." if way in _WAYS else ""


def _item(view: View, name: str) -> str:
    for thing in view.inventory:
        if thing.name.casefold() == name:
            return f"You cannot use that: {thing.note}." if thing.note else "That works by itself."
    carried = listed(thing.name for thing in view.inventory)
    return (
        f"You have no {quoted(name)}. Your items: {carried}."
        if name
        else "Nothing can be used now."
    )

"""The options in few words, under their steady numbers."""

from collections.abc import Iterator

from roguelike.grid.directions import WAYS
from roguelike.text.prose import listed, percent, sentence, the_room
from roguelike.ui.session.mansion import seeks_a_hatch
from roguelike.ui.session.repeating import opponents_rooms
from roguelike.ui.text.reader.numbers import numbered
from roguelike.ui.text.scene import door_notes
from roguelike.view import Action, Door, View


def option_lines(view: View, actions: list[Action]) -> Iterator[tuple[str, str]]:
    """Each line, after the verb that it is about."""
    by_number = numbered(view, actions)
    doors = {door.direction: door for door in view.room.doors}
    listed_already = set()
    avoiding = []
    aimed: dict[str, list[str]] = {}
    for number, action in by_number.items():
        if action.verb == "go":
            door = doors.get(action.target)
            way = _way(view, door) if door else f"{action.target}, through the wall"
            is_forced = door and door.barred and action.chance is not None
            yield "go", f"{number}. {sentence(way)}{_chance(action) if is_forced else ''}."
        elif action.verb == "avoid":
            avoiding.append((f"{number} {_way(view, doors[action.target])}", action))
        elif action.target in WAYS:
            aimed.setdefault(action.verb, []).append(f"{number} {action.target}")
        elif action.id not in listed_already:
            stakes = f" {action.about}" if view.table and view.table.card else ""
            yield action.verb, f"{number}. {_label(action)}.{stakes}"
        listed_already.add(action.id)
    yield from ((verb, f"{sentence(verb)}: {', '.join(ways)}.") for verb, ways in aimed.items())
    if avoiding:
        ways = "; ".join(way for way, _ in avoiding)
        yield "avoid", f"Avoid{_chance(avoiding[0][1])}: {ways}."
    for action in actions:
        # The commands status and map tell all that `show` would.
        if action.id not in listed_already and action.verb != "show":
            yield action.verb, f"{_label(action)}: type {action.id}."


def shut_doors(view: View) -> Iterator[str]:
    doors = view.room.doors
    for reason in dict.fromkeys(door.why_shut for door in doors if door.why_shut):
        ways = listed(door.direction for door in doors if door.why_shut == reason)
        yield f"{sentence(ways)}: {reason}"


def _label(action: Action) -> str:
    return action.label.rstrip(".") + _chance(action)


def _chance(action: Action) -> str:
    return "" if action.chance is None else f", {percent(action.chance)}"


def _way(view: View, door: Door) -> str:
    """A direction, and the most useful thing to know of the room that way."""
    beyond = WAYS[door.direction].beyond(view.position)
    seats = view.table.seats if view.table else []
    notes = ["danger"] if door.danger else ["back"] * (door.direction == view.room.came_from)
    signs = door_notes(view, door)
    if beyond in opponents_rooms(view):
        there = listed(s.figure.name for s in seats if s.alive and s.position == beyond)
        notes.append(f"into a fight with {there}")
    elif door.lock:
        notes.append(f"takes the {door.lock}")
    elif seeks_a_hatch(view, beyond):
        notes.append("unsearched")
    elif not door.explored:
        notes.append("unexplored")
    elif not (notes or signs) and view.map and (name := view.map.names.get(beyond)):
        notes += [the_room(name)] * (name != view.room.name)
    return ", ".join([door.direction, *notes, *signs])

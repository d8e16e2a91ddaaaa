"""The ways out of a room, as four buttons."""

from collections.abc import Sequence
from functools import partial

from roguelike.grid.directions import DIRECTIONS, Cell
from roguelike.text.prose import percent, sentence
from roguelike.ui.session.mansion import marks_at, seeks_a_hatch, signs_of
from roguelike.ui.session.repeating import opponents_rooms
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import Bindings
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.play.options import Choose, way_out
from roguelike.ui.window.theme import Theme
from roguelike.ui.window.tips import action_tip, door_tip
from roguelike.ui.window.widgets import key_name, slab, slot
from roguelike.view import Action, Door, View

_LOCKS = {"small key": "lock", "boss key": "boss lock"}


def draw_compass(
    frame: Frame,
    box: Box,
    doors: Sequence[Door],
    actions: Sequence[Action],
    choose: Choose,
    keys: Bindings,
) -> None:
    theme, cells = frame.theme, box.grid(3, 3, 3)
    by_direction = {door.direction: door for door in doors}
    for way in DIRECTIONS:
        place, door = cells[4 + way.dx + 3 * way.dy], by_direction.get(way.word)
        action = way_out(actions, way.word)
        if action is not None and door is not None:
            codes, tip = keys.of(way.word), action_tip(action) or door_tip(door)
            lit = frame.offer(Spot(action.id, place, partial(choose, action), codes, tip))
            label = f"{key_name(frame, codes)} {sentence(way.word)}".lstrip()
            frame.group(place, theme.night, _way, lit, label, *_note(door, action.chance, theme))
        elif door is not None and door.why_shut:
            slot(frame, place)
            frame.picture(_LOCKS.get(door.lock, "action traverse"), place)
            frame.explain(place, door_tip(door), f"{way.word} shut")
        else:
            frame.picture(f"arrow {way.word}", place, 2, theme.button)
    verbs = {action.verb for action in actions}
    word = "Avoid" if "avoid" in verbs else "Go" if "go" in verbs else ""
    frame.text(cells[4], word, theme.faint, align="centre")


def _way(frame: Frame, box: Box, lit: bool, label: str, note: str, colour: Colour) -> None:
    slab(frame, box, lit)
    top, bottom = box.inset(2).grid(1, 2)
    frame.text(top, label, size=frame.small, align="centre")
    frame.text(bottom, note, colour, size=frame.small, align="centre")


def _note(door: Door, chance: float | None, theme: Theme) -> tuple[str, Colour]:
    if chance is not None:
        return percent(chance), theme.for_chance(chance)
    if door.danger:
        return "danger", theme.bad
    if door.lock:
        return "unlock", theme.gold
    return ("visited", theme.faint) if door.explored else ("new", theme.gold)


def draw_aimed_compass(
    frame: Frame, box: Box, view: View, actions: Sequence[Action], choose: Choose, keys: Bindings
) -> None:
    """For a house, where a way need not be a door. The actions all have one verb."""
    theme, cells = frame.theme, box.grid(3, 3, 3)
    doors = {door.direction: door for door in view.room.doors}
    for way in DIRECTIONS:
        place, door = cells[4 + way.dx + 3 * way.dy], doors.get(way.word)
        if action := next((each for each in actions if each.target == way.word), None):
            codes, tip = keys.of(way.word), action_tip(action) or (door_tip(door) if door else "")
            lit = frame.offer(Spot(action.id, place, partial(choose, action), codes, tip))
            label = f"{key_name(frame, codes)} {sentence(way.word)}".lstrip()
            note = _house_note(view, way.beyond(view.position), door, action.chance, theme)
            frame.group(place, theme.night, _way, lit, label, *note)
        elif door is not None and door.why_shut:
            slot(frame, place)
            marks = marks_at(view, way.beyond(view.position))
            frame.picture(marks[0].picture if marks else "barred", place)
            frame.explain(place, door_tip(door), f"{way.word} shut")
        else:
            frame.picture(f"arrow {way.word}", place, 2, theme.button)
    frame.text(cells[4], sentence(actions[0].verb) if actions else "", theme.faint, align="centre")


def _house_note(
    view: View, beyond: Cell, door: Door | None, chance: float | None, theme: Theme
) -> tuple[str, Colour]:
    if chance is not None:
        return percent(chance), theme.for_chance(chance)
    if beyond in opponents_rooms(view):
        return "fight", theme.bad
    marks, sign = signs_of(view, door, beyond)
    if seeks_a_hatch(view, beyond) and not any(mark.goal for mark in marks):
        return "hatch?", theme.gold
    for mark in marks:
        colour = {"good": theme.good, "bad": theme.bad}.get(mark.tone, theme.accent)
        return mark.kind.split()[-1] if len(mark.kind) > 7 else mark.kind, colour
    if door is None:
        return "wall", theme.faint
    if door.barred:
        return "barred", theme.gold
    return (sign, theme.text) if sign else _note(door, None, theme)

"""Badges along the edge of the house, for the goals and the players that are out of sight."""

from collections.abc import Iterator
from typing import NamedTuple

from roguelike.text.prose import sentence
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.world.guests import token_of
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.view import Table

_WIDE, _HIGH = 58, 40


class Badge(NamedTuple):
    name: str
    picture: str
    colour: Colour
    target: Point
    corner: str = ""
    """A small picture above its arrow."""


def draw_badges(frame: Frame, room: Box, world: WorldPicture, table: Table) -> None:
    """Each is as near its target as it can be within that room, and covers no other."""
    box, area = world.box, room.inset(2)
    beyond = [each for each in _badges(frame, world, table) if not box.holds(each.target)]
    taken: list[Box] = []
    for badge in beyond:
        x, y = badge.target
        aside = not box.x <= x < box.right
        arrow = ("←" if x < box.x else "→") if aside else ("↑" if y < box.y else "↓")
        nearest = Box(x - _WIDE // 2, y - _HIGH // 2, _WIDE, _HIGH).within(area)
        dx, dy = (0, _HIGH + 2) if aside else (_WIDE + 2, 0)
        steps = sorted(range(-len(beyond), len(beyond) + 1), key=abs)
        places = (nearest.moved(step * dx, step * dy).within(area) for step in steps)
        if place := next((each for each in places if not any(map(each.overlap, taken))), None):
            taken.append(place)
            frame.group(place, frame.theme.night, _badge, *badge[1:3], badge.corner, arrow)
            tip = "Is out of sight, that way. The large map shows more of the house."
            frame.explain(place, f"{badge.name}\n{tip}", f"toward {badge.name} {len(taken)}")


def _badges(frame: Frame, world: WorldPicture, table: Table) -> Iterator[Badge]:
    """The most pressing first, since the last may find no room."""
    for mark in table.marks:
        if mark.goal:
            middle = world.rooms.box_of(mark.cell).middle
            yield Badge(sentence(mark.kind), mark.picture, frame.theme.text, middle)
    for seat in sorted(table.seats, key=lambda seat: not seat.insane):
        if seat.alive:
            slot, name, picture = seat.figure.slot, seat.figure.name, seat.figure.picture
            middle = world.seats[slot].middle
            yield Badge(name, picture, SEAT_COLOURS[slot], middle, token_of(table, seat))


def _badge(frame: Frame, box: Box, picture: str, colour: Colour, corner: str, arrow: str) -> None:
    frame.border("lit", box, colour, frame.theme.night)
    face, rest = box.inset(4).cut_left(32, 2)
    frame.picture(picture, face)
    if corner:
        mark, rest = rest.cut_top(16)
        frame.picture(corner, mark)
    frame.text(rest, arrow, colour, size=16, align="centre")

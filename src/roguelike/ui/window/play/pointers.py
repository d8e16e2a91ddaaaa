"""Badges along the edge of the house, for the players who are out of sight."""

from collections.abc import Sequence

from roguelike.ui.pictures.sheet import sprite
from roguelike.ui.window.canvas import Canvas
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.view import Seat

_WIDE, _HIGH = 58, 40
_LABEL = 30
"""The height of the room's name at the top right, and of the line of guidance at the foot."""


def draw_pointers(canvas: Canvas, box: Box, beyond: Sequence[tuple[Seat, Point]]) -> None:
    """Each badge is as near to its player's place as it can be without covering another."""
    name = box.cut_top(_LABEL)[0].cut_right(32 * canvas.unit)[0]
    whole, taken = box.inset(2).cut_bottom(_LABEL)[1], [name]
    for seat, (x, y) in beyond:
        area = whole.cut_top(_LABEL)[1] if x + _WIDE // 2 > name.x else whole
        aside = not box.x <= x < box.right
        arrow = ("←" if x < box.x else "→") if aside else ("↑" if y < box.y else "↓")
        nearest = Box(x - _WIDE // 2, y - _HIGH // 2, _WIDE, _HIGH).within(area)
        dx, dy = (0, _HIGH + 2) if aside else (_WIDE + 2, 0)
        steps = sorted(range(-2 * len(beyond), 2 * len(beyond) + 1), key=abs)
        places = (nearest.moved(step * dx, step * dy).within(area) for step in steps)
        place = next((each for each in places if not any(map(each.overlap, taken))), nearest)
        taken.append(place)
        _badge(canvas, place, seat, arrow)


def _badge(canvas: Canvas, box: Box, seat: Seat, arrow: str) -> None:
    figure = seat.figure
    canvas.plate(box, SEAT_COLOURS[figure.slot])
    canvas.plate(box.inset(2), canvas.theme.night)
    face, rest = box.inset(4).cut_left(32, 2)
    canvas.sprite(sprite(figure.picture), face)
    if seat.insane:
        mark, rest = rest.cut_top(16)
        canvas.sprite(sprite("insane"), mark)
    canvas.text(rest, arrow, SEAT_COLOURS[figure.slot], size=16, align="centre")
    tip = f"{figure.name}\nIs out of sight, that way. The large map shows more of the house."
    canvas.explain(box, tip, f"toward {figure.slot}")

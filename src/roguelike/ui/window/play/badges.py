"""Badges along the edge of the house, for the players who are out of sight."""

from collections.abc import Sequence

from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.view import Seat

_WIDE, _HIGH = 58, 40


def draw_badges(frame: Frame, box: Box, beyond: Sequence[tuple[Seat, Point]], clear: int) -> None:
    """Each is as near its player as it can be, covering no other and nothing above `clear`."""
    area = box.inset(2).cut_top(clear - box.y)[1]
    taken: list[Box] = []
    for seat, (x, y) in beyond:
        aside = not box.x <= x < box.right
        arrow = ("←" if x < box.x else "→") if aside else ("↑" if y < box.y else "↓")
        nearest = Box(x - _WIDE // 2, y - _HIGH // 2, _WIDE, _HIGH).within(area)
        dx, dy = (0, _HIGH + 2) if aside else (_WIDE + 2, 0)
        steps = sorted(range(-2 * len(beyond), 2 * len(beyond) + 1), key=abs)
        places = (nearest.moved(step * dx, step * dy).within(area) for step in steps)
        place = next((each for each in places if not any(map(each.overlap, taken))), nearest)
        taken.append(place)
        _badge(frame, place, seat, arrow)


def _badge(frame: Frame, box: Box, seat: Seat, arrow: str) -> None:
    figure = seat.figure
    frame.border("lit", box, SEAT_COLOURS[figure.slot], frame.theme.night)
    face, rest = box.inset(4).cut_left(32, 2)
    frame.picture(figure.picture, face)
    if seat.insane:
        mark, rest = rest.cut_top(16)
        frame.picture("insane", mark)
    frame.text(rest, arrow, SEAT_COLOURS[figure.slot], size=16, align="centre")
    tip = f"{figure.name}\nIs out of sight, that way. The large map shows more of the house."
    frame.explain(box, tip, f"toward {figure.slot}")

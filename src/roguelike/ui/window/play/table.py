"""The panels of a table: the current player, and everyone else."""

from collections.abc import Sequence

from roguelike.content.palette import TILE
from roguelike.text.prose import sentence
from roguelike.ui.session.mansion import states_of
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play.sidebar import draw_things
from roguelike.ui.window.stats import draw_stats
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.tips import figure_tip
from roguelike.ui.window.widgets import panel
from roguelike.ui.window.world.guests import picture_of
from roguelike.ui.window.wrapping import width_of
from roguelike.view import Seat, Table, View


def _role(seat: Seat) -> str:
    who = "Computer" if seat.bot else f"Player {seat.figure.slot + 1}"
    return ", ".join([who, *(word for word, _ in states_of(seat))][:2])


def draw_hand_over(frame: Frame, box: Box, seat: Seat) -> None:
    """Whose turn it is, in their own colour."""
    figure = seat.figure
    picture = picture_of(seat)
    frame.group(box, frame.theme.night, _hand_over, picture, figure.name, figure.slot)


def _hand_over(frame: Frame, box: Box, picture: str, name: str, seat: int) -> None:
    frame.border("lit", box, SEAT_COLOURS[seat], frame.theme.night)
    words, face = box.inset(4).cut_bottom(3 * frame.unit)
    frame.portrait(picture, face)
    frame.text(words, f"{name}'s turn", SEAT_COLOURS[seat], size=frame.line + 4, align="centre")


def draw_table(frame: Frame, box: Box, view: View, table: Table) -> Box:
    """The current player's sheet, and a row for each seat. Gives the room left below."""
    unit, figure, pitch = frame.unit, view.figure, frame.small + 2
    sheet, rest = box.cut_top(3 * frame.line + 3 * unit + 46)
    identity, inner = panel(frame, sheet).cut_top(frame.line + 8, unit // 2)
    name, role = identity.cut_left(width_of(figure.name, frame.line + 8), unit)
    frame.text(name, figure.name, SEAT_COLOURS[figure.slot], size=frame.line + 8)
    frame.text(role, _role(table.seats[figure.slot]), frame.theme.faint, align="right")
    frame.explain(identity, figure_tip(figure), "player")
    stats, pack = inner.cut_top(2 * frame.line + 4, unit // 2)
    draw_stats(frame, stats, view.mode, view.stats, 2)
    draw_things(frame, pack, max(7, len(view.inventory)), 1, view.inventory)
    seats, rest = rest.cut_top(pitch * (len(table.seats) + 1) + 12)
    panel(frame, seats)
    heading, *rows = seats.inset(unit + 2, 6).grid(1, len(table.seats) + 1)
    frame.group(heading, frame.theme.panel, _headings, tuple(view.stats))
    for seat, row in zip(table.seats, rows, strict=True):
        _seat(frame, row, seat, seat.figure.slot == figure.slot)
    return rest


def _headings(frame: Frame, box: Box, stats: Sequence[str]) -> None:
    for stat, place in zip(stats, _stat_places(frame, box), strict=False):
        frame.picture(f"stat {stat}", place)


def _stat_places(frame: Frame, row: Box) -> list[Box]:
    return row.cut_right(12 * frame.unit)[0].grid(4, 1)


def _seat(frame: Frame, row: Box, seat: Seat, current: bool) -> None:
    figure, ground = seat.figure, frame.theme.lit if current else frame.theme.panel
    states = dict(states_of(seat))
    state = f" is {[*states][-1]}" if states and seat.alive else " (computer)" * seat.bot
    stats = tuple(figure.stats.values()) if seat.alive else "ghost" if seat.ghost else "dead"
    looks = figure.slot, picture_of(seat), figure.name + state, stats
    frame.group(row.inset(-3, 0), ground, _seat_row, *looks)
    carried = ", ".join(thing.name for thing in seat.inventory)
    tip = f"{figure_tip(figure)}\n{_role(seat)}." + f" Carries: {carried}." * bool(carried)
    tip += "".join(f" {sentence(word)}: {about}" for word, about in states.items())
    frame.explain(row, tip, f"seat {figure.slot}")


def _seat_row(
    frame: Frame, box: Box, seat: int, picture: str, label: str, stats: Sequence[int] | str
) -> None:
    """The dead have a word in place of their stats."""
    theme, size, row = frame.theme, frame.small, box.inset(3, 0)
    numbers, rest = row.cut_right(12 * frame.unit)
    icon, name = rest.cut_left(TILE, 4)
    frame.picture(picture, icon)
    frame.text(name, label, SEAT_COLOURS[seat] if stats != "dead" else theme.faint, size=size)
    if isinstance(stats, str):
        frame.text(numbers, stats, theme.faint, size=size, align="centre")
        return
    for value, place in zip(stats, _stat_places(frame, row), strict=False):
        frame.text(place, str(value), size=size, align="centre")

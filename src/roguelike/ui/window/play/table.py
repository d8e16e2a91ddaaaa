"""The panels of a table: the current player, how near the haunt is, and everyone else."""

from roguelike.prose import counted
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play import sidebar
from roguelike.ui.window.play.tips import figure_tip
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.tilesets.sheet import TILE
from roguelike.ui.window.widgets import panel
from roguelike.view import Seat, Table, View

_HUNT = "The haunt has begun.\nHunt down the others."
_ESCAPE = "Find a hidden hatch.\nRooms marked × have none."


def _role(seat: Seat) -> str:
    who = "Computer" if seat.bot else f"Player {seat.figure.slot + 1}"
    return f"{who}, insane" if seat.insane else who


def draw_hand_over(frame: Frame, box: Box, seat: Seat) -> None:
    """Whose turn it is, in their own colour."""
    figure, colour = seat.figure, SEAT_COLOURS[seat.figure.slot]
    frame.border("lit", box, colour, frame.theme.night)
    words, face = box.inset(4).cut_bottom(3 * frame.unit)
    frame.portrait(figure.picture, face)
    frame.text(words, f"{figure.name}'s turn", colour, size=frame.line + 4, align="centre")


def draw_table(frame: Frame, box: Box, view: View, table: Table) -> Box:
    """The current player's sheet, and a row for each seat. Gives the room left below."""
    unit, figure, pitch = frame.unit, view.figure, frame.small + 2
    sheet, rest = box.cut_top(66 + 34 + 2 * frame.line + 3 * unit + 4)
    identity, inner = panel(frame, sheet).cut_top(66, unit // 2)
    role = _role(table.seats[figure.slot])
    sidebar.draw_identity(frame, identity, figure, role, SEAT_COLOURS[figure.slot])
    stats, pack = inner.cut_top(2 * frame.line + 4, unit // 2)
    sidebar.draw_stats(frame, stats, view.mode, view.stats, 2)
    sidebar.draw_things(frame, pack.grid(max(7, len(view.inventory)), 1, 2), view.inventory)
    seats, rest = rest.cut_top(pitch * (len(table.seats) + 1) + 12)
    panel(frame, seats)
    heading, *rows = seats.inset(unit + 2, 6).grid(1, len(table.seats) + 1)
    for stat, place in zip(view.stats, _stat_places(frame, heading), strict=False):
        frame.picture(f"stat {stat}", place)
    for seat, row in zip(table.seats, rows, strict=True):
        _seat(frame, row, seat, seat.figure.slot == figure.slot)
    return rest


def draw_haunt_counter(frame: Frame, stage: Box, view: View, table: Table) -> Box:
    """In the top left corner of the world. Gives its place."""
    box = Box(stage.x + 4, stage.y + 4, max(252, 25 * frame.unit), 46)
    frame.plate(box, frame.theme.night)
    inner = box.inset(6, 4)
    if any(seat.insane for seat in table.seats):
        goal = _HUNT if table.seats[view.figure.slot].insane else _ESCAPE
        icon, words = inner.cut_left(2 * TILE, 6)
        frame.picture("insane", icon)
        frame.text(words, goal, frame.theme.accent, size=16)
    else:
        words, skulls = inner.cut_top(20, 2)
        left = counted(max(table.haunt_at - table.events, 0), "event")
        frame.text(words, f"The haunt in {left}", align="centre")
        for at, place in enumerate(skulls.grid(table.haunt_at, 1)):
            frame.picture("skull", place, silhouette=None if at < table.events else frame.theme.lit)
    frame.explain(box, f"The haunt\n{view.goal}")
    return box


def _stat_places(frame: Frame, row: Box) -> list[Box]:
    return row.cut_right(12 * frame.unit)[0].grid(4, 1)


def _seat(frame: Frame, row: Box, seat: Seat, current: bool) -> None:
    theme, size, figure = frame.theme, frame.small, seat.figure
    if current:
        frame.plate(row.inset(-3, -1), theme.lit)
    numbers, rest = row.cut_right(12 * frame.unit)
    icon, name = rest.cut_left(TILE, 4)
    frame.picture(figure.picture if seat.alive else "skull", icon)
    label = figure.name + (" is insane" if seat.insane else " (computer)" if seat.bot else "")
    frame.text(name, label, SEAT_COLOURS[figure.slot] if seat.alive else theme.faint, size=size)
    if seat.alive:
        for value, place in zip(figure.stats.values(), _stat_places(frame, row), strict=False):
            frame.text(place, str(value), size=size, align="centre")
    else:
        frame.text(numbers, "dead", theme.faint, size=size, align="centre")
    carried = ", ".join(thing.name for thing in seat.inventory)
    tip = f"{figure_tip(figure)}\n{_role(seat)}." + f" Carries: {carried}." * bool(carried)
    frame.explain(row, tip, f"seat {figure.slot}")

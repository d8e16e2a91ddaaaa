"""The panels of a table: the current player, how near the haunt is, and everyone else."""

from collections.abc import Sequence

from roguelike.prose import counted
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play.sidebar import draw_things
from roguelike.ui.window.stats import draw_stats
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.tilesets.sheet import TILE
from roguelike.ui.window.tips import figure_tip
from roguelike.ui.window.widgets import panel
from roguelike.ui.window.wrapping import width_of
from roguelike.view import Seat, Table, View

_HUNT = "The haunt has begun.\nHunt down the others."
_ESCAPE = "Find a hidden hatch.\nRooms marked × have none."


def _role(seat: Seat) -> str:
    who = "Computer" if seat.bot else f"Player {seat.figure.slot + 1}"
    return f"{who}, insane" if seat.insane else who


def draw_hand_over(frame: Frame, box: Box, seat: Seat) -> None:
    """Whose turn it is, in their own colour."""
    figure = seat.figure
    frame.group(box, frame.theme.night, _hand_over, figure.picture, figure.name, figure.slot)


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
        frame.group(inner, frame.theme.night, _skulls, table.events, table.haunt_at)
    frame.explain(box, f"The haunt\n{view.goal}")
    return box


def _skulls(frame: Frame, box: Box, events: int, haunt_at: int) -> None:
    words, skulls = box.cut_top(20, 2)
    frame.text(words, f"The haunt in {counted(max(haunt_at - events, 0), 'event')}", align="centre")
    for at, place in enumerate(skulls.grid(haunt_at, 1)):
        frame.picture("skull", place, silhouette=None if at < events else frame.theme.lit)


def _headings(frame: Frame, box: Box, stats: Sequence[str]) -> None:
    for stat, place in zip(stats, _stat_places(frame, box), strict=False):
        frame.picture(f"stat {stat}", place)


def _stat_places(frame: Frame, row: Box) -> list[Box]:
    return row.cut_right(12 * frame.unit)[0].grid(4, 1)


def _seat(frame: Frame, row: Box, seat: Seat, current: bool) -> None:
    figure, ground = seat.figure, frame.theme.lit if current else frame.theme.panel
    label = figure.name + (" is insane" if seat.insane else " (computer)" if seat.bot else "")
    stats = tuple(figure.stats.values()) if seat.alive else ()
    frame.group(row.inset(-3, 0), ground, _seat_row, figure.slot, figure.picture, label, stats)
    carried = ", ".join(thing.name for thing in seat.inventory)
    tip = f"{figure_tip(figure)}\n{_role(seat)}." + f" Carries: {carried}." * bool(carried)
    frame.explain(row, tip, f"seat {figure.slot}")


def _seat_row(
    frame: Frame, box: Box, seat: int, picture: str, label: str, stats: Sequence[int]
) -> None:
    """The dead have no stats."""
    theme, size, row = frame.theme, frame.small, box.inset(3, 0)
    numbers, rest = row.cut_right(12 * frame.unit)
    icon, name = rest.cut_left(TILE, 4)
    frame.picture(picture if stats else "skull", icon)
    frame.text(name, label, SEAT_COLOURS[seat] if stats else theme.faint, size=size)
    for value, place in zip(stats, _stat_places(frame, row), strict=False):
        frame.text(place, str(value), size=size, align="centre")
    if not stats:
        frame.text(numbers, "dead", theme.faint, size=size, align="centre")

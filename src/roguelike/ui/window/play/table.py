"""The mansion's side panel: the current player, how near the haunt is, and everyone else."""

from roguelike.prose import counted
from roguelike.ui.pictures.sheet import portrait, sprite
from roguelike.ui.window.canvas import Canvas
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play import sidebar
from roguelike.ui.window.play.tips import figure_tip
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.widgets import TILE, panel
from roguelike.view import Seat, Table, View

_HUNT = "The haunt has begun.\nHunt down the others."
_ESCAPE = "Find a hidden hatch.\nRooms marked × have none."


def _role(seat: Seat) -> str:
    who = "Computer" if seat.bot else f"Player {seat.figure.slot + 1}"
    return f"{who}, insane" if seat.insane else who


def draw_hand_over(canvas: Canvas, box: Box, seat: Seat) -> None:
    """Whose turn it is, in their own colour."""
    figure = seat.figure
    canvas.patch(box, _paint_hand_over, figure.slot, figure.picture, figure.name)


def _paint_hand_over(canvas: Canvas, box: Box, slot: int, picture: str, name: str) -> None:
    canvas.plate(box, SEAT_COLOURS[slot])
    canvas.plate(box.inset(3), canvas.theme.night)
    words, face = box.inset(6).cut_bottom(4 * canvas.unit)
    canvas.sprite(portrait(picture), face)
    canvas.text(words, f"{name}'s turn", SEAT_COLOURS[slot], size=canvas.line + 8, align="centre")


def draw_table(canvas: Canvas, box: Box, view: View, table: Table) -> None:
    unit, figure = canvas.unit, view.figure
    sheet, rest = box.cut_top(66 + 36 + 8.5 * unit)
    identity, inner = panel(canvas, sheet).cut_top(66, unit // 2)
    role = _role(table.seats[figure.slot])
    sidebar.draw_identity(canvas, identity, figure, role, SEAT_COLOURS[figure.slot])
    stats, pack = inner.cut_top(5 * unit, unit // 2)
    sidebar.draw_stats(canvas, stats, view.mode, view.stats, 2)
    places = pack.grid(max(7, len(view.inventory)), 1, 2)
    sidebar.draw_things(canvas, places, view.inventory, lambda _: None)
    counter, seats = rest.cut_top(4.25 * unit + 32)
    _counter(canvas, panel(canvas, counter), view, table)
    rows = panel(canvas, seats).inset(0, -4).grid(1, 7)
    for stat, place in zip(view.stats, _stat_places(canvas, rows[0]), strict=False):
        canvas.sprite(sprite(f"stat {stat}"), place)
    for seat, row in zip(table.seats, rows[1:], strict=False):
        _seat(canvas, row, seat, seat.figure.slot == figure.slot)


def _counter(canvas: Canvas, box: Box, view: View, table: Table) -> None:
    if any(seat.insane for seat in table.seats):
        goal = _HUNT if table.seats[view.figure.slot].insane else _ESCAPE
        icon, words = box.cut_left(2 * TILE, canvas.unit)
        canvas.sprite(sprite("insane"), icon)
        canvas.text(words, goal, canvas.theme.accent)
    else:
        canvas.patch(box, _paint_skulls, table.events, table.haunt_at)
    canvas.explain(box, f"The haunt\n{view.goal}")


def _paint_skulls(canvas: Canvas, box: Box, events: int, haunt_at: int) -> None:
    words, skulls = box.cut_top(canvas.line, 2)
    left = counted(max(haunt_at - events, 0), "event")
    canvas.text(words, f"The haunt in {left}", align="centre")
    for at, place in enumerate(skulls.grid(haunt_at, 1)):
        canvas.sprite(sprite("skull"), place, tint=None if at < events else canvas.theme.button)


def _stat_places(canvas: Canvas, row: Box) -> list[Box]:
    return row.cut_right(12 * canvas.unit)[0].grid(4, 1)


def _seat(canvas: Canvas, row: Box, seat: Seat, current: bool) -> None:
    figure = seat.figure
    label = figure.name + (" is insane" if seat.insane else " (computer)" if seat.bot else "")
    stats = tuple(figure.stats.values()) if seat.alive else ()
    canvas.patch(row.inset(-3, 0), _paint_seat, figure.slot, figure.picture, label, stats, current)
    carried = ", ".join(thing.name for thing in seat.inventory)
    tip = f"{figure_tip(figure)}\n{_role(seat)}." + f" Carries: {carried}." * bool(carried)
    canvas.explain(row, tip, f"seat {figure.slot}")


def _paint_seat(
    canvas: Canvas,
    box: Box,
    slot: int,
    picture: str,
    label: str,
    stats: tuple[int, ...],
    current: bool,
) -> None:
    """The dead have no stats."""
    theme, size, row = canvas.theme, canvas.small, box.inset(3, 0)
    if current:
        canvas.plate(box, theme.lit)
    numbers, rest = row.cut_right(12 * canvas.unit)
    icon, name = rest.cut_left(TILE, 4)
    canvas.sprite(sprite(picture if stats else "skull"), icon)
    canvas.text(name, label, SEAT_COLOURS[slot] if stats else theme.faint, size=size)
    for value, place in zip(stats, _stat_places(canvas, row), strict=False):
        canvas.text(place, str(value), size=size, align="centre")
    if not stats:
        canvas.text(numbers, "dead", theme.faint, size=size, align="centre")

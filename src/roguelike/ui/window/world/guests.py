"""The players in a house, and the marks on its rooms and doors."""

from collections.abc import Sequence

from roguelike.grid.directions import Cell
from roguelike.ui.session.mansion import is_in_play
from roguelike.ui.window.geometry import Point
from roguelike.ui.window.layers import WHITE, Colour
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.ui.window.world.plans import HOUSE_ROOM
from roguelike.view import Seat, Table

_MARK_PLACES = ((36, 44), (12, 44), (60, 44), (10, 15), (62, 15))
"""The middle of an empty room's floor, beside a lone guest, and the wall above a crowd."""
_FAINT = 200


def picture_of(seat: Seat) -> str:
    return seat.figure.picture if seat.alive else "ghost" if seat.ghost else "skull"


def token_of(table: Table, seat: Seat) -> str:
    """The picture for what matters most about a player, such as carrying what the haunt counts."""
    if seat.insane or not seat.alive:
        return "stunned" if seat.stunned else "insane" * seat.insane
    counted = {count.picture for count in table.progress}
    carried = (thing.picture for thing in seat.inventory if thing.picture in counted)
    return next(carried, "stat defence" * seat.safe)


def seat_foot(table: Table, seat: Seat) -> Point:
    """Those in one room stand in rows of three, and to the sides of a hatch."""
    group = [each.figure.slot for each in table.seats if each.position == seat.position]
    row, column = divmod(group.index(seat.figure.slot), 3)
    if seat.position == table.hatch:
        across, down = (-23, 23)[(row + column) % 2], (2, 2, -10, -10, 11, 11)[3 * row + column]
    else:
        across = (2 * column + 1 - min(len(group) - 3 * row, 3)) * 8
        down = 0 if len(group) <= 3 else row * 14 - 5
    return _in_world(seat.position, HOUSE_ROOM.middle[0] + across, HOUSE_ROOM.middle[1] + down)


def _in_world(cell: Cell, x: int, y: int) -> Point:
    return cell[0] * HOUSE_ROOM.size[0] + x, cell[1] * HOUSE_ROOM.size[1] + y


def add_guests(
    world: WorldPicture, table: Table, slot: int, foot: Point, colours: Sequence[Colour]
) -> None:
    """The player of that slot has the turn, and is at `foot`."""
    _add_marks(world, table)
    feet = {seat.figure.slot: seat_foot(table, seat) for seat in table.seats} | {slot: foot}
    for seat in sorted(table.seats, key=lambda each: (each.alive, feet[each.figure.slot][1])):
        own = seat.figure.slot
        (x, y), colour = feet[own], colours[own % len(colours)] if colours else WHITE
        # Where the house is seen from afar, a guest who has room stands larger, like a pawn.
        alone = sum(each.position == seat.position for each in table.seats) == 1
        larger = int(alone and is_in_play(seat) and world.scale < 3)
        head = y - 16 * (world.scale + larger) // world.scale
        if is_in_play(seat):
            world.put("seat ring", (x, y + 3), silhouette=colour, larger=larger)
        alpha = _FAINT if seat.ghost else 255
        world.seats[own] = world.put(picture_of(seat), (x, y), alpha=alpha, larger=larger)
        if token := token_of(table, seat):
            world.put(token, (x, head + 3), larger=-(seat.safe and not alone))
        if own == slot:
            world.put("turn marker", (x, head - 11 * bool(token)), silhouette=colour)
    world.hero = world.seats[slot]


def _add_marks(world: WorldPicture, table: Table) -> None:
    seen = world.rooms.cells_in(world.box)
    marks: dict[Cell, list[str]] = {}
    goals = {mark.cell for mark in table.marks if mark.goal}
    for mark in table.marks:
        # A room that is gone is drawn so, and needs no sign.
        if mark.tone != "gone" and seen.holds(mark.cell):
            marks.setdefault(mark.cell, []).append(mark.picture)
    for cell in filter(seen.holds, table.searched):
        marks.setdefault(cell, []).append("no hatch")
    if table.hatch is not None and all("hatch" in each for each in marks.get(table.hatch, ())):
        marks.pop(table.hatch, None)
        world.put("open hatch", _in_world(table.hatch, HOUSE_ROOM.middle[0], 46))
    for cell, pictures in marks.items():
        guests = sum(seat.position == cell for seat in table.seats)
        for picture, place in zip(
            pictures, _MARK_PLACES[(0, 1, 3)[min(guests, 2)] :], strict=False
        ):
            larger = cell in goals and not guests and world.scale < 3
            world.put(picture, _in_world(cell, *place), larger=larger)
    for rooms in table.bars:
        first, second = sorted(rooms)
        x, y = (0, 44) if first[1] == second[1] else (HOUSE_ROOM.middle[0], 12)
        world.put("barred", _in_world(second, x, y))

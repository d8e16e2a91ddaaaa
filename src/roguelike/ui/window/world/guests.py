"""The players in a house, and the marks of their search for a hatch."""

from collections.abc import Sequence

from roguelike.grid.directions import Cell
from roguelike.ui.window.geometry import Point
from roguelike.ui.window.layers import WHITE, Colour
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.ui.window.world.plans import HOUSE_ROOM
from roguelike.view import Seat, Table

_CROSS, _CROSS_ASIDE = (36, 44), (13, 44)
"""In the middle of the floor, which has no furniture, or beside whoever stands there."""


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
    left, top, columns, rows = world.rooms.cells_in(world.box)
    for cell in ((left + x, top + y) for x in range(columns) for y in range(rows)):
        if cell == table.hatch:
            world.put("open hatch", _in_world(cell, HOUSE_ROOM.middle[0], 46))
        elif cell in table.searched:
            taken = any(seat.position == cell for seat in table.seats)
            world.put("no hatch", _in_world(cell, *(_CROSS_ASIDE if taken else _CROSS)))
    feet = {seat.figure.slot: seat_foot(table, seat) for seat in table.seats} | {slot: foot}
    for seat in sorted(table.seats, key=lambda each: (each.alive, feet[each.figure.slot][1])):
        own = seat.figure.slot
        (x, y), colour = feet[own], colours[own % len(colours)] if colours else WHITE
        # Where the house is seen from afar, a guest who has room stands larger, like a pawn.
        alone = sum(each.position == seat.position for each in table.seats) == 1
        larger = int(alone and seat.alive and world.scale < 3)
        head = y - 16 * (world.scale + larger) // world.scale
        if seat.alive:
            world.put("seat ring", (x, y + 3), silhouette=colour, larger=larger)
        picture = seat.figure.picture if seat.alive else "skull"
        world.seats[own] = world.put(picture, (x, y), larger=larger)
        if seat.alive and seat.insane:
            world.put("insane", (x, head + 3))
        if own == slot:
            world.put("turn marker", (x, head - 11 * seat.insane), silhouette=colour)
    world.hero = world.seats[slot]

"""Dijkstra's search between rooms. It is lazy, so a caller that stops early pays for no more."""

from collections.abc import Callable, Container, Iterable, Iterator
from heapq import heapify, heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from roguelike.grid.directions import Cell, Direction
from roguelike.grid.layout import Layout


class Reached(NamedTuple):
    """A room, with the cheapest way to it."""

    cell: Cell
    cost: float
    """The number of steps to it, plus any penalties."""
    before: "Reached | None"

    @property
    def path(self) -> list[Cell]:
        """The rooms from a start to this one, both included."""
        cells, room = [self.cell], self
        while room.before:
            room = room.before
            cells.append(room.cell)
        return cells[::-1]


def search(
    starts: Iterable[Cell],
    ways: Callable[[Cell], Iterable[Direction]],
    enters: Callable[[Cell], bool] | None = None,
    penalty: Callable[[Cell, Cell], float] | None = None,
) -> Iterator[Reached]:
    """Yields each room that can be reached, the cheapest first.

    `ways` gives the doors by which a room may be left, and `enters` whether a room may be entered.
    A step costs 1, plus any `penalty` for that pair of rooms. Ties are broken by the order of
    discovery, or by the rooms' coordinates if there is a `penalty`.
    """
    found = count(step=0 if penalty else 1)
    # Each entry is a cost, what breaks a tie, a room, and the room before it.
    queue = [(0.0, next(found), cell, cell) for cell in starts]
    heapify(queue)
    reached: dict[Cell, Reached] = {}
    while queue:
        cost, _, cell, before = heappop(queue)
        if cell in reached:
            continue
        room = reached[cell] = Reached(cell, cost, reached.get(before))
        yield room
        for way in ways(cell):
            beyond = cell[0] + way.dx, cell[1] + way.dy
            if beyond not in reached and (enters is None or enters(beyond)):
                extra = penalty(cell, beyond) if penalty else 0
                heappush(queue, (cost + 1 + extra, next(found), beyond, cell))


def nearest_rooms(
    layout: Layout, centre: Cell, most: int, avoiding: Container[Cell] = ()
) -> list[Cell]:
    """Up to that many rooms, nearest first, without the centre itself."""
    rooms = search([centre], layout.ways, (lambda cell: cell not in avoiding) if avoiding else None)
    return [room.cell for room in islice(rooms, 1, most + 1)]


def connected(layout: Layout, starts: Iterable[Cell], among: Container[Cell]) -> set[Cell]:
    """The rooms that can be reached from any of the starts without leaving `among`."""
    return {room.cell for room in search(starts, layout.ways, among.__contains__)}

"""Places on the grid, and the ways between them: four doors, and stairs."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

Cell = tuple[int, int]
"""A room's place as `(x, y)` from the top left. Grids are indexed `[y, x]`."""


class Direction(NamedTuple):
    """A way out of a room, and its bit in a grid of doors."""

    word: str
    dx: int
    dy: int
    bit: int

    def beyond(self, cell: Cell) -> Cell:
        """The cell one step this way."""
        return cell[0] + self.dx, cell[1] + self.dy


NORTH = Direction("north", 0, -1, 1)
SOUTH = Direction("south", 0, 1, 2)
EAST = Direction("east", 1, 0, 4)
WEST = Direction("west", -1, 0, 8)
DIRECTIONS = (NORTH, SOUTH, EAST, WEST)
DOORS = tuple(tuple(way for way in DIRECTIONS if bits & way.bit) for bits in range(16))
"""The directions that each value in a grid of doors stands for."""
WAYS = {way.word: way for way in DIRECTIONS}
"""The directions by their words."""
_BY_STEP = {(way.dx, way.dy): way for way in DIRECTIONS}

DOWN, UP = "down", "up"
"""The words of the directions that stairs have."""
STAIR_VERBS = {DOWN: "descend", UP: "ascend"}
STAIR_SYMBOLS = {DOWN: ">", UP: "<"}


def stair_between(cell: Cell, beyond: Cell) -> Direction:
    """The stair from a room to one on another floor. Lower floors lie further down the grid.

    It is a direction whose one step reaches that room, so whatever follows doors can follow it.
    """
    dx, dy = beyond[0] - cell[0], beyond[1] - cell[1]
    return Direction(DOWN if dy > 0 else UP, dx, dy, 16)


def way_between(cell: Cell, beyond: Cell | None) -> Direction | None:
    """The direction from a cell to another, if they lie side by side."""
    return _BY_STEP.get((beyond[0] - cell[0], beyond[1] - cell[1])) if beyond else None


def way_to(cell: Cell, beyond: Cell) -> Direction:
    """The direction of one step of a walk: through a door, or else by a stair."""
    return way_between(cell, beyond) or stair_between(cell, beyond)


def ways_along(path: Sequence[Cell]) -> list[Direction]:
    """The direction of each step of a path."""
    return [way_to(*step) for step in pairwise(path)]

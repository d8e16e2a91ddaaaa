"""Grows the tree of rooms that a keep is built on."""

from dataclasses import dataclass
from math import isqrt

from roguelike.dice.rolls import Dice
from roguelike.grid.directions import DIRECTIONS, Cell

_WINDING = 45
"""Percent of new rooms that carry on from the last one. The rest branch off somewhere else."""


@dataclass(frozen=True, slots=True)
class Tree:
    """Rooms with one way between any two. Every dictionary lists parents before their children."""

    start: Cell
    parent: dict[Cell, Cell]
    children: dict[Cell, list[Cell]]
    depth: dict[Cell, int]

    def steps_between(self, one: Cell, other: Cell, most: int) -> int:
        """How far apart two rooms are, counted no further than `most`."""
        for steps in range(most):
            if one == other:
                return steps
            if self.depth[one] < self.depth[other]:
                one, other = other, one
            one = self.parent[one]
        return most

    def path_to(self, cell: Cell) -> list[Cell]:
        """The rooms from the start to that one."""
        path = [cell]
        while path[-1] != self.start:
            path.append(self.parent[path[-1]])
        return path[::-1]


def carve(rooms: int, dice: Dice) -> Tree:
    """A tree that starts at the west edge of a rectangle, and fills about three quarters of it."""
    height = isqrt(rooms)
    width = rooms * 4 // (3 * height) + 1
    start = 0, dice.below(height)
    tree = Tree(start, {}, {start: []}, {start: 0})
    growing = [start]
    while len(tree.depth) < rooms:
        index = len(growing) - 1 if dice.d100() <= _WINDING else dice.below(len(growing))
        cell = growing[index]
        free = [
            (x, y)
            for x, y in (way.beyond(cell) for way in DIRECTIONS)
            if 0 <= x < width and 0 <= y < height and (x, y) not in tree.depth
        ]
        if not free:
            del growing[index]
            continue
        room = dice.pick(free)
        tree.parent[room] = cell
        tree.children[cell].append(room)
        tree.children[room] = []
        tree.depth[room] = tree.depth[cell] + 1
        growing.append(room)
    return tree

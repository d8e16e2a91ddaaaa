"""Lays out the floors of a descent, one below another in one map.

Each floor is a tree of rooms with a few loops added. Its boss room and its locked rooms take the
dead ends farthest from the start. No room lies behind a lock, so every key can be reached.
"""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

import numpy as np

from roguelike.components.exploration import Floors
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import Cell, way_between
from roguelike.grid.layout import Detail, Kind, Layout
from roguelike.maps.generator import grow_tree
from roguelike.modes.descent.description import DESCRIPTION
from roguelike.modes.descent.table import DescentRules, FloorEntry, Rooms

_Doors = list[tuple[Cell, Cell]]
_FEWEST_STEPS = 4
"""The least grid distance from a floor's start to its end, which no loop can shorten."""


class _FloorRoom(NamedTuple):
    kind: Kind
    contents: tuple[str, ...]


class _FloorPlan(NamedTuple):
    rooms: dict[Cell, _FloorRoom]
    doors: _Doors
    start: Cell
    end: Cell


def lay_out(rules: DescentRules, dice: Dice, title: str) -> tuple[Layout, Floors]:
    """The map of all the floors, and the start and the end of each."""
    rooms: dict[Cell, _FloorRoom] = {}
    doors: _Doors = []
    names: dict[Cell, str] = {}
    starts, ends, top = [], [], 0
    for depth, floor in enumerate(rules.floors):
        own, joined, start, end = _floor(floor, rules.loops, dice.apart(f"floor {depth}"))
        # Exactly one row of rock must part two floors, and a floor's first row may be unused.
        top -= min(y for _, y in own)
        rooms |= {(x, y + top): room for (x, y), room in own.items()}
        doors += [((x, y + top), (u, v + top)) for (x, y), (u, v) in joined]
        starts.append((start[0], start[1] + top))
        ends.append((end[0], end[1] + top))
        if floor.is_house and rules.house:
            spare = [room.name for wing in rules.house.wings for room in wing.rooms]
            titles = [rules.house.entrance.name, *dice.apart(f"names {depth}").shuffled(spare)]
            names |= {(x, y + top): name for (x, y), name in zip(own, titles, strict=False)}
        top = max(y for _, y in rooms) + 2
    kinds, bits = np.zeros((2, top - 1, max(x for x, _ in rooms) + 1), np.uint8)
    for (x, y), (kind, _) in rooms.items():
        kinds[y, x] = kind
    for cell, beyond in (*doors, *((b, a) for a, b in doors)):
        if way := way_between(cell, beyond):
            bits[cell[1], cell[0]] |= way.bit
    details = {cell: Detail(names.get(cell, ""), held) for cell, (_, held) in sorted(rooms.items())}
    layout = Layout(DESCRIPTION.name, kinds, bits, starts[0], title, details=details)
    return layout, Floors(tuple(starts), tuple(ends))


def _floor(floor: FloorEntry, loops: int, dice: Dice) -> _FloorPlan:
    """Lays out one floor, growing trees until one has enough dead ends and places for loops."""
    dealt = [room for rooms in floor.rooms for room in _dealt(rooms, dice)]
    shut = [*_dealt(floor.end, dice), *(room for room in dealt if room.kind is Kind.LOCKED)]
    others = dice.shuffled([room for room in dealt if room.kind is not Kind.LOCKED])
    while True:
        tree = grow_tree(1 + len(shut) + len(others), dice)
        leaves = [cell for cell in tree.parent if not tree.children[cell]]
        leaves = sorted(leaves, key=lambda cell: -_distance(cell, tree.start))[: len(shut)]
        spare = tree.walls_between([cell for cell in tree.depth if cell not in leaves])
        is_far = _distance(leaves[0], tree.start) >= _FEWEST_STEPS
        if is_far and len(leaves) == len(shut) and len(spare) >= loops:
            break
    rooms = {tree.start: _FloorRoom(Kind.EMPTY, ()), **dict(zip(leaves, shut, strict=True))}
    rooms |= zip([cell for cell in tree.parent if cell not in rooms], others, strict=True)
    doors = [*tree.parent.items(), *dice.shuffled(spare)[:loops]]
    return _FloorPlan(rooms, doors, tree.start, end=leaves[0])


def _dealt(rooms: Rooms, dice: Dice) -> Iterator[_FloorRoom]:
    """The rooms of one table entry, each with the next of its shuffled dangers and rewards."""
    dangers, rewards = cycle(dice.shuffled(rooms.danger)), cycle(dice.shuffled(rooms.reward))
    for _ in range(rooms.count):
        yield _FloorRoom(Kind[rooms.kind.upper()], (*next(dangers), *next(rewards)))


def _distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])

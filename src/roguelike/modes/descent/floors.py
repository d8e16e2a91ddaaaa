"""Lays out the floors of a run, one below another in one map."""

from collections.abc import Iterator
from itertools import cycle

import numpy as np

from roguelike.components.exploration import Floors
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import EAST, SOUTH, Cell, way_between
from roguelike.grid.layout import Detail, Kind, Layout
from roguelike.maps.generator.carving import Tree, carve
from roguelike.modes.descent.description import DESCRIPTION
from roguelike.modes.descent.table import DescentRules, FloorEntry, Rooms

Room = tuple[Kind, tuple[str, ...]]
"""A room's kind, and the names of what it holds."""
Doors = list[tuple[Cell, Cell]]
_FEWEST_STEPS = 4
"""From a floor's start to its end, as the crow flies. No loop can cut the way shorter."""


def lay_out(rules: DescentRules, dice: Dice, title: str) -> tuple[Layout, Floors]:
    rooms: dict[Cell, Room] = {}
    doors: Doors = []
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


def _floor(floor: FloorEntry, loops: int, dice: Dice) -> tuple[dict[Cell, Room], Doors, Cell, Cell]:
    """Its rooms, its doors, its start and its end. Only dead ends lock, so any key can be had."""
    dealt = [room for rooms in floor.rooms for room in _dealt(rooms, dice)]
    shut = [*_dealt(floor.end, dice), *(room for room in dealt if room[0] is Kind.LOCKED)]
    others = dice.shuffled([room for room in dealt if room[0] is not Kind.LOCKED])
    while True:
        tree = carve(1 + len(shut) + len(others), dice)
        leaves = [cell for cell in tree.parent if not tree.children[cell]]
        leaves = sorted(leaves, key=lambda cell: -_distance(cell, tree.start))[: len(shut)]
        spare = _spare_doors(tree, leaves)
        is_far = _distance(leaves[0], tree.start) >= _FEWEST_STEPS
        if is_far and len(leaves) == len(shut) and len(spare) >= loops:
            break
    rooms = {tree.start: (Kind.EMPTY, ()), **dict(zip(leaves, shut, strict=True))}
    rooms |= zip([cell for cell in tree.parent if cell not in rooms], others, strict=True)
    return rooms, [*tree.parent.items(), *dice.shuffled(spare)[:loops]], tree.start, leaves[0]


def _dealt(rooms: Rooms, dice: Dice) -> Iterator[Room]:
    dangers, rewards = cycle(dice.shuffled(rooms.danger)), cycle(dice.shuffled(rooms.reward))
    for _ in range(rooms.count):
        yield Kind[rooms.kind.upper()], (*next(dangers), *next(rewards))


def _spare_doors(tree: Tree, shut: list[Cell]) -> Doors:
    """The walls between open rooms that have no door yet."""
    rooms = [cell for cell in tree.depth if cell not in shut]
    walls = [(cell, way.beyond(cell)) for cell in rooms for way in (EAST, SOUTH)]
    return [
        (cell, beyond)
        for cell, beyond in walls
        if beyond in rooms and tree.parent.get(cell) != beyond and tree.parent.get(beyond) != cell
    ]


def _distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])

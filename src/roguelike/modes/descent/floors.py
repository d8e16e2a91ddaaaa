"""Lays out every floor of a descent, one below another in one map.

Each floor takes one of the table's shapes, and its rooms are dealt onto that. A run visits only one
floor of each depth, but all are laid out at the start, so that a stair can show what lies below.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from roguelike.components.exploration import Floors
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import Cell, way_between
from roguelike.grid.layout import Detail, Kind, Layout
from roguelike.modes.descent.description import DESCRIPTION
from roguelike.modes.descent.table import DescentRules, FloorEntry, Rooms, Shape

Names = tuple[str, ...]


class _FloorRoom(NamedTuple):
    kind: Kind
    contents: Names


class _FloorPlan(NamedTuple):
    rooms: dict[Cell, _FloorRoom]
    """The start comes first, and the end last."""
    doors: list[tuple[Cell, Cell]]


def lay_out(rules: DescentRules, dice: Dice, title: str) -> tuple[Layout, Floors]:
    """The map of all the floors, and the start and the end of each."""
    rooms: dict[Cell, _FloorRoom] = {}
    doors: list[tuple[Cell, Cell]] = []
    names: dict[Cell, str] = {}
    starts, ends, top, choices = [], [], 0, dice.apart("floors")
    shapes, bosses = cycle(choices.shuffled(rules.shapes)), _bosses(rules.floors, choices)
    for index, floor in enumerate(rules.floors):
        plan = _floor(floor, next(shapes), bosses[index], top, dice.apart(f"floor {index}"))
        rooms |= plan.rooms
        doors += plan.doors
        start, *_, end = plan.rooms
        starts.append(start)
        ends.append(end)
        if floor.is_house and rules.house:
            spare = [room.name for wing in rules.house.wings for room in wing.rooms]
            titles = [rules.house.entrance.name, *dice.apart(f"names {index}").shuffled(spare)]
            names |= zip(plan.rooms, titles, strict=False)
        # One row of rock parts each floor from the next.
        top = max(y for _, y in rooms) + 2
    kinds, bits = np.zeros((2, top - 1, max(x for x, _ in rooms) + 1), np.uint8)
    for (x, y), (kind, _) in rooms.items():
        kinds[y, x] = kind
    for cell, beyond in (*doors, *((b, a) for a, b in doors)):
        if way := way_between(cell, beyond):
            bits[cell[1], cell[0]] |= way.bit
    details = {cell: Detail(names.get(cell, ""), held) for cell, (_, held) in sorted(rooms.items())}
    first = choices.pick(
        [i for i, floor in enumerate(rules.stair_rules.floors) if floor.depth == 1]
    )
    layout = Layout(DESCRIPTION.name, kinds, bits, starts[first], title, details=details)
    return layout, Floors(tuple(starts), tuple(ends), first)


def _bosses(floors: Sequence[FloorEntry], dice: Dice) -> dict[int, Names]:
    """By a floor's index, what waits at its end. No two get the same while there is a choice."""
    dealt: dict[int, Names] = {}
    for index in dice.shuffled(range(len(floors))):
        options = floors[index].end.danger
        dealt[index] = dice.pick(
            [each for each in options if each not in dealt.values()] or options
        )
    return dealt


def _floor(floor: FloorEntry, shape: Shape, boss: Names, top: int, dice: Dice) -> _FloorPlan:
    """One floor, mirrored at random, with its first row at `top`."""
    cells = [cell for symbol in "@B*." for cell in shape.cells(symbol)]
    right, bottom = max(x for x, _ in cells), max(y for _, y in cells)
    flips_x, flips_y = dice.below(2), dice.below(2)

    def placed(cell: Cell) -> Cell:
        x, y = cell
        return right - x if flips_x else x, top + (bottom - y if flips_y else y)

    rooms = {placed(shape.cells("@")[0]): _FloorRoom(Kind.EMPTY, ())}
    decks: dict[Sequence[Names], Iterator[Names]] = {}
    for symbol in "*.":
        groups = [group for group in floor.rooms if group.is_prize == (symbol == "*")]
        held = [room for group in groups for room in dealt(group, decks, dice)]
        rooms |= zip(map(placed, shape.cells(symbol)), dice.shuffled(held), strict=True)
    end = _FloorRoom(Kind[floor.end.kind.upper()], (*boss, *dice.pick(floor.end.reward)))
    rooms[placed(shape.cells("B")[0])] = end
    return _FloorPlan(rooms, [(placed(one), placed(other)) for one, other in shape.doors()])


def dealt(
    rooms: Rooms, decks: dict[Sequence[Names], Iterator[Names]], dice: Dice
) -> Iterator[_FloorRoom]:
    """The rooms of one group. Groups with the same list share its deck, so that none repeats."""
    for options in (rooms.danger, rooms.reward):
        if options not in decks:
            decks[options] = cycle(dice.shuffled(options))
    for _ in range(rooms.count):
        contents = (*next(decks[rooms.danger]), *next(decks[rooms.reward]))
        yield _FloorRoom(Kind[rooms.kind.upper()], contents)

"""Changing the `ExploredMap`, and showing as much of it as a player may see."""

import numpy as np
from msgspec import structs

from roguelike.components.exploration import RoomNames
from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.content.room_looks import dungeon_look
from roguelike.ecs.world import the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Grid, Kind
from roguelike.view import FoggedMap


def reveal(explored: ExploredMap, cell: Cell, looks: Kind, memory: RoomMemory) -> None:
    """Lifts the fog from a room, and thins it behind the room's doors."""
    x, y = cell
    remember(explored, cell, memory)
    explored.frontier.discard(cell)
    explored.visited[y, x] = explored.glimpsed[y, x] = 1
    if decor := dungeon_look(explored.layout.detail(cell)):
        explored.decors[cell] = decor
    for way in explored.layout.ways(cell):
        beyond = x + way.dx, y + way.dy
        if beyond not in explored.rooms:
            explored.frontier.add(beyond)
            explored.glimpsed[beyond[1], beyond[0]] = 1
    show_as(explored, cell, looks)


def show_as(explored: ExploredMap, cell: Cell, looks: Kind) -> None:
    explored.looks[cell[1], cell[0]] = int(looks)
    _note_edit(explored, cell)


def mark_danger(explored: ExploredMap, cell: Cell, danger: bool) -> None:
    if explored.danger.item(cell[1], cell[0]) != danger:
        explored.danger[cell[1], cell[0]] = danger
        _note_edit(explored, cell)


def remember(explored: ExploredMap, cell: Cell, memory: RoomMemory) -> None:
    explored.rooms[cell] = memory
    _note_edit(explored, cell)


def _note_edit(explored: ExploredMap, cell: Cell) -> None:
    explored.edits += 1
    explored.unsaved.add(cell)


def fogged_map(explored: ExploredMap) -> FoggedMap:
    """The visited rooms and their doors, and that there are rooms behind those."""
    doors = explored.layout.doors * explored.visited
    return _packed(explored, explored.glimpsed, explored.looks, doors)


def outlined_map(explored: ExploredMap) -> FoggedMap:
    """The visited rooms and their doors, and where all the other rooms are."""
    doors = explored.layout.doors * explored.visited
    return _packed(explored, explored.layout.rooms, explored.looks, doors)


def charted_map(explored: ExploredMap) -> FoggedMap:
    """Every room, door and lock, as a chart shows them. What lies in a room is not on it."""
    looks = np.maximum(explored.looks, explored.layout.locks)
    return _packed(explored, explored.layout.rooms, looks, explored.layout.doors)


def named_map(explored: ExploredMap) -> FoggedMap:
    """The `fogged_map` of a house, with the names and decors of its visited rooms."""
    known = the(RoomNames)
    return structs.replace(
        fogged_map(explored), names=known.names.copy(), decors=known.decors.copy()
    )


def whole_map(explored: ExploredMap) -> FoggedMap:
    """Every room as it truly is."""
    kinds = explored.layout.kinds
    return _packed(explored, explored.layout.rooms, kinds, explored.layout.doors)


def remembered_map(explored: ExploredMap, chart: FoggedMap | None) -> FoggedMap:
    """The player's map, or without one the rooms and locks that were seen, with rooms' names."""
    if chart is None:
        looks = np.maximum(explored.looks, explored.layout.locks * explored.glimpsed)
        doors = explored.layout.doors * explored.visited
        chart = _packed(explored, explored.glimpsed, looks, doors)
    names = {cell: name for cell in explored.rooms if (name := explored.layout.detail(cell).name)}
    return structs.replace(chart, names=names | chart.names)


def _packed(explored: ExploredMap, known: Grid, looks: Grid, doors: Grid) -> FoggedMap:
    # Each mask lies within the one before it, so their sum counts up through `Sight`.
    sights = known + explored.visited + explored.danger
    layout = explored.layout
    # A stair is known wherever the room's doors are.
    is_charted = doors is layout.doors
    stairs = {at: to for at, to in layout.stairs.items() if is_charted or at in explored.rooms}
    grids = sights.tobytes(), looks.tobytes(), doors.tobytes()
    return FoggedMap(layout.width, layout.height, *grids, floors=layout.floors, stairs=stairs)

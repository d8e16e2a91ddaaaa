"""Uncovering the map."""

from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind


def reveal(explored: ExploredMap, cell: Cell, looks: Kind, memory: RoomMemory) -> None:
    """Lifts the fog from a room, and thins it behind the room's doors."""
    x, y = cell
    explored.rooms[cell] = memory
    explored.visited[y, x] = explored.glimpsed[y, x] = 1
    explored.looks[y, x] = looks.value
    for way in explored.layout.ways(cell):
        explored.glimpsed[y + way.dy, x + way.dx] = 1

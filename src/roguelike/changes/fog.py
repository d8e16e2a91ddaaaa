"""Uncovering the map."""

from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind


def reveal(explored: ExploredMap, cell: Cell, looks: Kind, memory: RoomMemory) -> None:
    """Lifts the fog from a room, and thins it behind the room's doors."""
    x, y = cell
    explored.rooms[cell] = memory
    explored.frontier.discard(cell)
    explored.visited[y, x] = explored.glimpsed[y, x] = 1
    for way in explored.layout.ways(cell):
        beyond = x + way.dx, y + way.dy
        if beyond not in explored.rooms:
            explored.frontier.add(beyond)
            explored.glimpsed[beyond[1], beyond[0]] = 1
    show_as(explored, cell, looks)


def show_as(explored: ExploredMap, cell: Cell, looks: Kind) -> None:
    explored.looks[cell[1], cell[0]] = int(looks)
    explored.changes += 1


def mark_danger(explored: ExploredMap, cell: Cell, danger: bool) -> None:
    if explored.danger.item(cell[1], cell[0]) != danger:
        explored.danger[cell[1], cell[0]] = danger
        explored.changes += 1

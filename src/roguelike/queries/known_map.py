"""The map as a player may see it."""

from dataclasses import replace

import numpy as np

from roguelike.components.game import ExploredMap
from roguelike.grid.layout import Grid
from roguelike.view import FoggedMap


def fogged_map(explored: ExploredMap, outline: Grid | None = None) -> FoggedMap:
    """The visited rooms and their doors, within a mask of the rooms that are known to exist."""
    known = explored.glimpsed if outline is None else outline
    return _packed(explored, known, explored.looks, explored.layout.doors * explored.visited)


def charted_map(explored: ExploredMap) -> FoggedMap:
    """Every room, door and lock, as a chart shows them. What lies in a room is not on it."""
    looks = np.maximum(explored.looks, explored.layout.locks)
    return _packed(explored, explored.layout.rooms, looks, explored.layout.doors)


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
    return replace(chart, names=names | chart.names)


def _packed(explored: ExploredMap, known: Grid, looks: Grid, doors: Grid) -> FoggedMap:
    # Each mask lies within the one before it, so their sum counts up through `Sight`.
    sights = known + explored.visited + explored.danger
    layout = explored.layout
    return FoggedMap(
        layout.width, layout.height, sights.tobytes(), looks.tobytes(), doors.tobytes()
    )

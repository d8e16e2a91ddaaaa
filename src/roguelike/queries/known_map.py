"""The map as a player may see it."""

from dataclasses import replace
from itertools import islice
from operator import attrgetter

import numpy as np

from roguelike.components.exploration import RoomNames
from roguelike.components.game import ExploredMap
from roguelike.frozen import later, maker_of
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Grid
from roguelike.queries.keeping import kept_while
from roguelike.view import FoggedMap
from roguelike.world import the

_changes = attrgetter("changes")
_fogged_map = maker_of(FoggedMap)


@kept_while(_changes)
def fogged_map(explored: ExploredMap) -> FoggedMap:
    """The visited rooms and their doors, and that there are rooms behind those."""
    doors = explored.layout.doors * explored.visited
    return _packed(explored, explored.glimpsed, explored.looks, doors)


@kept_while(_changes)
def outlined_map(explored: ExploredMap) -> FoggedMap:
    """The visited rooms and their doors, and where all the other rooms are."""
    doors = explored.layout.doors * explored.visited
    return _packed(explored, explored.layout.rooms, explored.looks, doors)


@kept_while(_changes)
def charted_map(explored: ExploredMap) -> FoggedMap:
    """Every room, door and lock, as a chart shows them. What lies in a room is not on it."""
    looks = np.maximum(explored.looks, explored.layout.locks)
    return _packed(explored, explored.layout.rooms, looks, explored.layout.doors)


@kept_while(_changes)
def named_map(explored: ExploredMap) -> FoggedMap:
    """The `fogged_map` of a house, with the names and decors of its visited rooms."""
    chart, known = fogged_map(explored), the(RoomNames)
    names, decors = (later(_first, each, len(each)) for each in (known.names, known.decors))
    return _fogged_map(
        chart.width, chart.height, chart.sights, chart.kinds, chart.doors, names, decors
    )


def _first(words: dict[Cell, str], count: int) -> dict[Cell, str]:
    # A restored game meets its rooms in another order, and must show the same view.
    return dict(sorted(islice(words.items(), count)))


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
    return _fogged_map(
        layout.width, layout.height, sights.tobytes(), looks.tobytes(), doors.tobytes()
    )

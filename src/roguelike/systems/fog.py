"""What is known of the map."""

import numpy as np

from roguelike.components.figures import Position
from roguelike.components.shared import Atlas, Memory
from roguelike.components.signals import Arrived
from roguelike.maps.layout import Cell, Grid, Kind
from roguelike.view import FoggedMap
from roguelike.world import System, each, get, the


class FogSystem(System):
    """Marks a room as visited, and notes when."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        atlas = the(Atlas)
        for walker, _ in each(Arrived):
            cell = get(walker, Position).cell
            if cell not in atlas.rooms:
                kind = atlas.layout.kind(cell)
                reveal(atlas, cell, Kind.EMPTY if kind is Kind.SECRET else kind, Memory(0))
            atlas.visits += 1
            atlas.rooms[cell].last_visit = atlas.visits
            atlas.unsaved.add(cell)


def reveal(atlas: Atlas, cell: Cell, looks: Kind, memory: Memory) -> None:
    """Lifts the fog from a room, and thins it behind the room's doors."""
    x, y = cell
    atlas.rooms[cell] = memory
    atlas.visited[y, x] = atlas.glimpsed[y, x] = 1
    atlas.looks[y, x] = looks.value
    for way in atlas.layout.ways(cell):
        atlas.glimpsed[y + way.dy, x + way.dx] = 1


def fogged_map(atlas: Atlas, outline: Grid | None = None) -> FoggedMap:
    """The visited rooms and their doors, within a mask of the rooms that are known to exist."""
    known = atlas.glimpsed if outline is None else outline
    return _packed(atlas, known, atlas.looks, atlas.layout.doors * atlas.visited)


def charted_map(atlas: Atlas) -> FoggedMap:
    """Every room, door and lock, as a chart shows them. What lies in a room is not on it."""
    kinds = atlas.layout.kinds
    locks = (kinds == Kind.LOCKED.value) | (kinds == Kind.BOSS.value)
    looks = np.maximum(atlas.looks, kinds * locks.view(np.uint8))
    return _packed(atlas, (kinds != 0).view(np.uint8), looks, atlas.layout.doors)


def _packed(atlas: Atlas, known: Grid, looks: Grid, doors: Grid) -> FoggedMap:
    # Each mask lies within the one before it, so their sum counts up through `Sight`.
    sights = known + atlas.visited + atlas.danger
    layout = atlas.layout
    return FoggedMap(
        layout.width, layout.height, sights.tobytes(), looks.tobytes(), doors.tobytes()
    )

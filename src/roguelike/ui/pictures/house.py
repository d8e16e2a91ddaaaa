"""The mansion from above, as a furnished floor plan under the moon."""

import numpy as np

from roguelike.grid.directions import DIRECTIONS, Cell
from roguelike.ui.pictures import house_cells, house_outside
from roguelike.ui.pictures.decors import DECORS
from roguelike.ui.pictures.house_cells import HOUSE_CELL
from roguelike.ui.pictures.sheet import Picture, frozen
from roguelike.view import FoggedMap, Sight

__all__ = ["HOUSE_CELL", "house_picture"]


def house_picture(fogged: FoggedMap, left: int, top: int, columns: int, rows: int) -> Picture:
    """A window on the house, which may reach past its edges. Only that window is read."""
    house = np.empty((rows, HOUSE_CELL, columns, HOUSE_CELL, 4), np.uint8)
    for row in range(rows):
        for column in range(columns):
            house[row, :, column] = _cell(fogged, (left + column, top + row))
    return frozen(house.reshape(rows * HOUSE_CELL, columns * HOUSE_CELL, 4))


def _cell(fogged: FoggedMap, cell: Cell) -> Picture:
    x, y = cell
    variant = (x * 5 + y * 3 + x * y) % 7
    if not (0 <= x < fogged.width and 0 <= y < fogged.height):
        below_house = y == fogged.height and 0 <= x < fogged.width
        return house_outside.garden(variant, below_house, fogged.decors.get((x, y - 1)) == "hall")
    sight = fogged.sight(cell)
    if sight == Sight.NONE:
        return house_outside.roof(variant, moonward=(fogged.height - y) % 2 == 1)
    if sight == Sight.UNVISITED:
        return house_cells.unvisited(_doors_seen_from_outside(fogged, cell))
    decor, ways = fogged.decors.get(cell, ""), fogged.ways(cell)
    if decor not in DECORS or decor == "corridor":
        joined = tuple(way for way in ways if fogged.decors.get(way.beyond(cell)) == "corridor")
        return house_cells.corridor(ways, joined, variant)
    return house_cells.furnished(decor, ways, flipped=(x + y) % 2 == 1)


def _doors_seen_from_outside(fogged: FoggedMap, cell: Cell) -> house_cells.Ways:
    return tuple(
        way
        for way in DIRECTIONS
        if fogged.sight(beyond := way.beyond(cell)) > Sight.UNVISITED
        and any(back.beyond(beyond) == cell for back in fogged.ways(beyond))
    )

"""The fogged map of a dungeon, a tile to a room."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from roguelike.grid.directions import DOORS
from roguelike.grid.layout import Kind
from roguelike.ui.pictures.palette import BONE, COLOURS, INK, SLATE, STEEL, STONE
from roguelike.ui.pictures.sheet import TILE, Picture, coloured, drawing, frozen, recoloured
from roguelike.view import FoggedMap, Sight

CHART_CELL = 20
_GAP = (CHART_CELL - TILE) // 2
_DOORWAYS = {
    "north": np.s_[: _GAP + 1, 8:12],
    "south": np.s_[-_GAP - 1 :, 8:12],
    "east": np.s_[8:12, -_GAP - 1 :],
    "west": np.s_[8:12, : _GAP + 1],
}
_GOALS = (Kind.EXIT, Kind.BOSS)
# Once a room is dealt with, its emblem fades to the tones of its floor.
_ENGRAVED = np.array([STONE[min(1 + sum(colour) // 130, 4)] for colour in COLOURS], np.uint8)


def chart_picture(
    mode: str, fogged: FoggedMap, left: int, top: int, columns: int, rows: int
) -> Picture:
    """A window on the map, which may reach past its edges. Only that window is read."""
    sights, kinds, doors = (
        _window(fogged, grid, left, top, columns, rows)
        for grid in (fogged.sights, fogged.kinds, fogged.doors)
    )
    looks, which = np.unique(sights << 16 | kinds << 8 | doors, return_inverse=True)
    cells = np.stack([_cell(mode == "keep", *look.to_bytes(3)) for look in looks.tolist()])
    chart = cells[which.reshape(rows, columns)].swapaxes(1, 2)
    return frozen(chart.reshape(rows * CHART_CELL, columns * CHART_CELL, 4))


def _window(
    fogged: FoggedMap, grid: bytes, left: int, top: int, columns: int, rows: int
) -> NDArray[np.int32]:
    whole = np.frombuffer(grid, np.uint8).reshape(fogged.height, fogged.width)
    part = whole[max(top, 0) : max(top + rows, 0), max(left, 0) : max(left + columns, 0)]
    window = np.zeros((rows, columns), np.int32)
    x, y = max(-left, 0), max(-top, 0)
    window[y : y + part.shape[0], x : x + part.shape[1]] = part
    return window


@cache
def _cell(cold: bool, sight: int, kind: int, doors: int) -> Picture:
    cell = np.full((CHART_CELL, CHART_CELL), INK, np.uint8)
    if sight == Sight.NONE:
        cell[CHART_CELL // 2, CHART_CELL // 2] = STEEL[0]
        return coloured(cell)
    tile = cell[_GAP:-_GAP, _GAP:-_GAP]
    if sight == Sight.DANGER:
        tile[:] = drawing("room danger")
    elif kind == Kind.ROCK:
        tile[:] = drawing("room unknown")
    else:
        tile[:] = drawing(f"room {Kind(kind).word}")
        if sight == Sight.UNVISITED:
            # The room's emblem stays, on a dark floor with a dashed edge.
            np.copyto(tile, drawing("room unvisited"), where=tile == drawing("room empty"))
        elif kind not in _GOALS:
            np.copyto(tile, _ENGRAVED[tile], where=tile != drawing("room empty"))
    for way in DOORS[doors]:
        cell[_DOORWAYS[way.word]] = STEEL[2] if sight == Sight.UNVISITED else BONE[0]
    return coloured(recoloured(cell, STONE, SLATE) if cold else cell)

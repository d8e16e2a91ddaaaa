"""Draws a whole map for its author: rooms and doors, then deaths, the route and problems."""

from bisect import bisect_right
from collections.abc import Mapping
from functools import cache
from itertools import pairwise

import numpy as np

from roguelike.grid.directions import DOORS, Cell
from roguelike.grid.layout import Layout
from roguelike.ui.pictures.palette import CLEAR, FIRE, GOLD, INK, RED, STEEL, TEAL
from roguelike.ui.pictures.sheet import TILE, Drawing, drawing, sprite_names

CELL = 24
GAP = (CELL - TILE) // 2
HEAT = (RED[0], RED[1], FIRE[0], FIRE[1], FIRE[2])
"""From few deaths to many. Each is lighter than the last, so the order needs no colour vision."""
ROUTE = TEAL[2]
MARKS = {"error": RED[2], "warning": GOLD[2]}

_MIDDLE = slice(CELL // 2 - 3, CELL // 2 + 3)
_DOORWAYS = {
    "north": np.s_[:GAP, _MIDDLE],
    "south": np.s_[-GAP:, _MIDDLE],
    "east": np.s_[_MIDDLE, -GAP:],
    "west": np.s_[_MIDDLE, :GAP],
}
_ACROSS, _ALONG = np.abs(np.arange(-7, 8, 2))[:, None], np.arange(2 * GAP)
_ARROW = np.where(np.where(_ALONG < 3, _ACROSS < 2, _ACROSS < 2 * (7 - _ALONG) + 1), ROUTE, INK)
_TWO_LANES = np.where((_ACROSS > 1) & (_ACROSS < 7), ROUTE, INK)


def heat_steps(deaths: Mapping[Cell, int]) -> list[int]:
    """The fewest deaths of each step of heat. Steps grow by a factor, as one room often leads."""
    most = max(deaths.values(), default=0)
    return sorted({round(most ** (step / len(HEAT))) for step in range(len(HEAT))}) if most else []


def heat_colour(step: int, steps: list[int]) -> int:
    """The worst step is always the hottest colour."""
    return HEAT[len(HEAT) - len(steps) + step]


def is_large(layout: Layout) -> bool:
    """Whether the map is drawn unenlarged, with no space for numbers."""
    return max(layout.width, layout.height) > 48


def map_drawing(layout: Layout, route: list[Cell], deaths: Mapping[Cell, int]) -> Drawing:
    """The map in the palette's colours, `CELL` pixels to a room."""
    picture = np.full((layout.height * CELL, layout.width * CELL), INK, np.uint8)
    steps = heat_steps(deaths)
    for y, x in zip(*(each.tolist() for each in layout.kinds.nonzero()), strict=True):
        name = "start" if (x, y) == layout.start else layout.kind((x, y)).word
        contents = layout.detail((x, y)).contents
        find = contents[0] if contents and name == "empty" else None
        step = bisect_right(steps, deaths.get((x, y), 0)) - 1
        heat = heat_colour(step, steps) if step >= 0 else None
        _room(picture, (x, y))[:] = _cell(name, find, layout.doors.item(y, x), heat)
    if is_large(layout):
        # Arrows alone vanish when all of such a map is in view.
        for cell in set(route):
            room = _room(picture, cell)
            room[:GAP] = room[-GAP:] = room[:, :GAP] = room[:, -GAP:] = ROUTE
    walked = set(pairwise(route))
    for cell, beyond in walked:
        _draw_step(picture, cell, beyond, both_ways=(beyond, cell) in walked)
    return picture


def mark_problem(picture: Drawing, cell: Cell, severity: str) -> None:
    """Frames a room: an error with a whole line, a warning with a broken one."""
    room = _room(picture, cell)[1:-1, 1:-1]
    frame = np.ones(room.shape, np.bool_)
    frame[2:-2, 2:-2] = False
    if severity == "warning":
        frame[6:-6] = frame[:, 6:-6] = False
    room[frame] = MARKS[severity]


def _room(picture: Drawing, cell: Cell) -> Drawing:
    x, y = cell
    return picture[y * CELL : (y + 1) * CELL, x * CELL : (x + 1) * CELL]


@cache
def _cell(name: str, find: str | None, doors: int, heat: int | None) -> Drawing:
    cell = np.full((CELL, CELL), INK, np.uint8)
    for way in DOORS[doors]:
        cell[_DOORWAYS[way.word]] = STEEL[2]
    tile = drawing(f"room {name}").copy()
    if heat is not None:
        tile[tile == drawing("room empty")] = heat
        cell[GAP - 1 : 1 - GAP, GAP - 1 : 1 - GAP] = heat
    if find and find in sprite_names():
        np.copyto(tile, drawing(find), where=drawing(find) != CLEAR)
    cell[GAP:-GAP, GAP:-GAP] = tile
    return cell


def _draw_step(picture: Drawing, cell: Cell, beyond: Cell, both_ways: bool) -> None:
    """Lights a doorway, with an arrow unless the route also comes back through it."""
    dx, dy = beyond[0] - cell[0], beyond[1] - cell[1]
    x, y = ((here + there + 1) * CELL // 2 for here, there in zip(cell, beyond, strict=True))
    square = picture[y - GAP : y + GAP, x - GAP : x + GAP]
    # Turned so that the step runs to the right.
    (square if dx else square.T)[:, :: dx + dy] = _TWO_LANES if both_ways else _ARROW

"""The mansion from above, as a furnished floor plan under the moon."""

from functools import cache, lru_cache

import numpy as np

from roguelike.maps.layout import DOORS, NORTH
from roguelike.ui.pictures.canvas import Canvas
from roguelike.ui.pictures.decors import DECORS, Decor
from roguelike.ui.pictures.light import BAND, MOONLIT, beam
from roguelike.ui.pictures.palette import INK, RED, STEEL, WOOD
from roguelike.ui.pictures.sheet import Picture, drawing, frozen, recoloured
from roguelike.view import FoggedMap, Sight

HOUSE_CELL = 48
_WALL = 3
_FLOOR_TOP = 16
_DOORWAYS = {
    "north": (18, 0, 12, _FLOOR_TOP),
    "south": (18, HOUSE_CELL - _WALL, 12, _WALL),
    "east": (HOUSE_CELL - _WALL, 24, _WALL, 12),
    "west": (0, 24, _WALL, 12),
}
_CORNERS = ((10, 23), (38, 23), (10, 46), (38, 46))
_LAMPS = frozenset({"candles", "fireplace", "stove", "shrine", "laid table", "desk", "side table"})


def house_picture(fogged: FoggedMap, left: int, top: int, columns: int, rows: int) -> Picture:
    """A window on the house, which may reach past its edges. Only that window is read."""
    house = np.empty((rows, HOUSE_CELL, columns, HOUSE_CELL, 4), np.uint8)
    for row, column in np.ndindex(rows, columns):
        cell = x, y = left + column, top + row
        sight = fogged.sight(cell)
        if sight == Sight.NONE:
            inside = 0 <= x < fogged.width and 0 <= y < fogged.height
            picture = _night(inside, (x * 5 + y * 3 + x * y) % 7)
        elif sight == Sight.UNVISITED:
            # Its own doors are unknown, but those of the rooms beside it are not.
            doors = sum(
                way.bit
                for way in DOORS[-1]
                if fogged.sight(beyond := way.beyond(cell)) > Sight.UNVISITED
                and any(back.beyond(beyond) == cell for back in fogged.ways(beyond))
            )
            picture = _unvisited(doors)
        else:
            doors = fogged.doors[y * fogged.width + x]
            picture = _furnished(fogged.decors.get(cell, ""), doors, (x + y) % 2 == 1)
        house[row, :, column] = picture
    return frozen(house.reshape(rows * HOUSE_CELL, columns * HOUSE_CELL, 4))


def _covered(pattern: str) -> Canvas:
    cell = Canvas.blank(HOUSE_CELL, HOUSE_CELL)
    colours = drawing(pattern)
    cell.colours[:] = np.tile(colours, [HOUSE_CELL // side for side in colours.shape])
    return cell


@cache
def _night(roofed: bool, variant: int) -> Picture:
    """The roof over all that is unexplored, room or not, or the garden beyond the map's edge."""
    cell = _covered("shingles" if roofed else "lawn")
    cell.cool[:] = BAND
    sights = ("chimney", "dormer") if roofed else ("dead tree", "gravestone", "pine", "pine")
    if variant < len(sights):
        cell.put(sights[variant], 17 + variant * 5, 40 - variant * 4)
    return cell.lit(MOONLIT)


@cache
def _unvisited(doors: int) -> Picture:
    cell = _covered("dark boards")
    cell.cool[:] = BAND
    _build_walls(cell, doors, STEEL)
    cell.darken(0, 0, HOUSE_CELL, HOUSE_CELL, 2)
    cell.put("question", HOUSE_CELL // 2, 36)
    for way in DOORS[doors]:
        x, y, width, height = _DOORWAYS[way.word]
        cell.glow(x + width // 2, y + height // 2, 24, 9)
    return cell.lit(MOONLIT)


@lru_cache(maxsize=256)
def _furnished(name: str, doors: int, flipped: bool) -> Picture:
    decor = DECORS.get(name, DECORS["corridor"])
    cell = _covered(decor.floor)
    cell.warm[:] = cell.cool[:] = BAND
    cell.glow(HOUSE_CELL // 2, 28, 32, 3, cool=True)
    _lay_rug(cell, decor)
    _build_walls(cell, doors, decor.paper)
    if not doors & NORTH.bit:
        cell.put(decor.hanging, HOUSE_CELL // 2, _FLOOR_TOP - 2)
        if decor.hanging != "painting":
            cell.shine(beam(9, 28, 6, 5), 19, _FLOOR_TOP, cool=True)
    for piece, (across, y) in zip(decor.furniture, _CORNERS, strict=False):
        x = HOUSE_CELL - across if flipped else across
        cell.stand(piece, x, y, flipped)
        if piece in _LAMPS:
            cell.glow(x, y - 6, 24, 5)
    _even_out_walls(cell)
    return cell.lit(MOONLIT)


def _lay_rug(cell: Canvas, decor: Decor) -> None:
    if decor.rug:
        cell.stamp(recoloured(drawing("rug"), RED[:2], decor.rug[:2]), 12, 23, shade=1)


def _build_walls(cell: Canvas, doors: int, paper: tuple[int, ...]) -> None:
    floor = cell.colours.copy()
    cell.fill(0, 0, HOUSE_CELL, _FLOOR_TOP, paper[1])
    cell.colours[:_FLOOR_TOP, 1::4] = paper[0]
    cell.fill(0, _FLOOR_TOP - 3, HOUSE_CELL, 3, WOOD[0])
    cell.fill(0, _FLOOR_TOP - 3, HOUSE_CELL, 1, WOOD[2])
    cell.darken(0, _FLOOR_TOP, HOUSE_CELL, 2, 3)
    cell.darken(_WALL, _FLOOR_TOP, 1, HOUSE_CELL, 3)
    for depth, colour in ((2, INK), (1, STEEL[3]), (0, STEEL[4])):
        for edge in (np.s_[[depth, -1 - depth], :], np.s_[:, [depth, -1 - depth]]):
            cell.colours[edge], cell.shade[edge] = colour, 0
    for way in DOORS[doors]:
        x, y, width, height = _DOORWAYS[way.word]
        if way.dy:
            cell.fill(x - 1, y, width + 2, height, INK)
        else:
            cell.fill(x, y - 1, width, height + 2, INK)
        area = np.s_[y : y + height, x : x + width]
        cell.colours[area], cell.shade[area] = floor[area], 0


def _even_out_walls(cell: Canvas) -> None:
    """Keeps lamps off the tops of the walls, so that the plan reads the same in every room."""
    for edge in (np.s_[[0, 1, -2, -1], :], np.s_[:, [0, 1, -2, -1]]):
        cell.warm[edge] = cell.cool[edge] = 2 * BAND

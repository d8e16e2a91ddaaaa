"""The mansion from above, as a furnished floor plan under the moon."""

from functools import cache, lru_cache

import numpy as np

from roguelike.maps.layout import DOORS, NORTH
from roguelike.ui.pictures.canvas import Canvas
from roguelike.ui.pictures.decors import DECORS, Decor
from roguelike.ui.pictures.light import BAND, MOONLIT, beam
from roguelike.ui.pictures.palette import GOLD, INK, STEEL, WOOD
from roguelike.ui.pictures.sheet import Picture, drawing, frozen
from roguelike.view import FoggedMap, Sight

HOUSE_CELL = 48
_WALL = 2
_FLOOR_TOP = 14
_DOORWAYS = {
    "north": (18, 0, 12, _FLOOR_TOP),
    "south": (18, HOUSE_CELL - _WALL, 12, _WALL),
    "east": (HOUSE_CELL - _WALL, 23, _WALL, 12),
    "west": (0, 23, _WALL, 12),
}
_CORNERS = ((10, 22), (38, 22), (9, 47), (39, 47))
_LAMPS = frozenset({"candles", "fireplace", "stove", "shrine", "laid table", "desk", "side table"})


def house_picture(fogged: FoggedMap, left: int, top: int, columns: int, rows: int) -> Picture:
    """A window on the house, which may reach past its edges. Only that window is read."""
    house = np.empty((rows, HOUSE_CELL, columns, HOUSE_CELL, 4), np.uint8)
    for row, column in np.ndindex(rows, columns):
        cell = x, y = left + column, top + row
        sight = fogged.sight(cell)
        if sight == Sight.NONE:
            picture = _night()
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
def _night() -> Picture:
    return _covered("shingles").lit(MOONLIT)


@cache
def _unvisited(doors: int) -> Picture:
    cell = _covered("dark boards")
    cell.warm[:] = cell.cool[:] = BAND
    _build_walls(cell, doors, STEEL)
    cell.put("question", HOUSE_CELL // 2, 36)
    for way in DOORS[doors]:
        x, y, width, height = _DOORWAYS[way.word]
        cell.glow(x + width // 2, y + height // 2, 22, 7)
    return cell.lit(MOONLIT)


@lru_cache(maxsize=256)
def _furnished(name: str, doors: int, flipped: bool) -> Picture:
    decor = DECORS.get(name, DECORS["corridor"])
    cell = _covered(decor.floor)
    cell.warm[:] = cell.cool[:] = 2 * BAND
    cell.glow(HOUSE_CELL // 2, 28, 30, 3)
    _lay_rug(cell, decor)
    _build_walls(cell, doors, decor.paper)
    if not doors & NORTH.bit:
        cell.put("window", HOUSE_CELL // 2, _FLOOR_TOP - 1)
        cell.shine(beam(9, 28, 6, 5), 19, _FLOOR_TOP, cool=True)
    for piece, (across, y) in zip(decor.furniture, _CORNERS, strict=True):
        x = HOUSE_CELL - across if flipped else across
        cell.stand(piece, x, y, flipped)
        if piece in _LAMPS:
            cell.glow(x, y - 8, 20, 5)
    return cell.lit(MOONLIT)


def _lay_rug(cell: Canvas, decor: Decor) -> None:
    if decor.rug:
        for inset, colour in enumerate((decor.rug[0], GOLD[0], decor.rug[0], decor.rug[1])):
            cell.fill(13 + inset, 23 + inset, 22 - 2 * inset, 16 - 2 * inset, colour)
        cell.fill(22, 30, 4, 2, GOLD[0])


def _build_walls(cell: Canvas, doors: int, paper: tuple[int, ...]) -> None:
    floor = cell.colours.copy()
    cell.fill(0, 0, HOUSE_CELL, _FLOOR_TOP, paper[1])
    cell.colours[:_FLOOR_TOP, 1::4] = paper[0]
    cell.fill(0, _FLOOR_TOP - 3, HOUSE_CELL, 3, WOOD[0])
    cell.fill(0, _FLOOR_TOP - 3, HOUSE_CELL, 1, WOOD[2])
    cell.darken(0, _FLOOR_TOP, HOUSE_CELL, 2, 3)
    cell.darken(_WALL, _FLOOR_TOP, 1, HOUSE_CELL, 3)
    cell.colours[[1, -2]] = cell.colours[:, [1, -2]] = INK
    cell.colours[[0, -1]] = cell.colours[:, [0, -1]] = STEEL[3]
    for way in DOORS[doors]:
        x, y, width, height = _DOORWAYS[way.word]
        if way.dy:
            cell.fill(x - 1, y, width + 2, height, WOOD[3])
        else:
            cell.fill(x, y - 1, width, height + 2, WOOD[3])
        area = np.s_[y : y + height, x : x + width]
        cell.colours[area], cell.shade[area] = floor[area], 2

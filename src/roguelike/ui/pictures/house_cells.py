"""One room of the mansion's floor plan."""

from functools import cache, lru_cache

import numpy as np

from roguelike.grid.directions import EAST, NORTH, SOUTH, WEST, Direction
from roguelike.ui.pictures.canvas import PaletteImage
from roguelike.ui.pictures.decors import DECORS, LAMPS, Decor
from roguelike.ui.pictures.light import BAND, MOONLIT, beam
from roguelike.ui.pictures.palette import GOLD, INK, RED, STEEL, WOOD
from roguelike.ui.pictures.sheet import Picture, drawing, recoloured

Ways = tuple[Direction, ...]

HOUSE_CELL = 48
_MIDDLE = HOUSE_CELL // 2
_WALL = 3
_FLOOR_TOP = 16
_CORNERS = ((10, 23), (38, 23), (10, 46), (38, 46))
_DOORWAYS = {
    NORTH: (18, 0, 12, _WALL),
    SOUTH: (18, HOUSE_CELL - _WALL, 12, _WALL),
    EAST: (HOUSE_CELL - _WALL, 24, _WALL, 12),
    WEST: (0, 24, _WALL, 12),
}
_UNLIT = Decor("dark boards", STEEL, (), hanging="")


@cache
def unvisited(doors: Ways) -> Picture:
    """A dark room, with a little light spilling in at the doors that have been seen."""
    cell = _decorated(_UNLIT, doors)
    cell.warm[:], cell.cool[:] = 0, BAND
    _build_walls(cell, doors, ())
    cell.darken(0, 0, HOUSE_CELL, HOUSE_CELL, 2)
    cell.put("question", _MIDDLE, 36)
    for way in doors:
        x, y, width, height = _DOORWAYS[way]
        cell.glow(x + width // 2, y + height // 2, 24, 9)
    return cell.lit(MOONLIT)


@lru_cache(maxsize=192)
def furnished(name: str, doors: Ways, flipped: bool) -> Picture:
    """A visited room, with its furniture in the corners and the middle left for the guests."""
    decor = DECORS[name]
    cell = _decorated(decor, doors)
    if decor.rug:
        cell.stamp(recoloured(drawing("rug"), RED[:2], decor.rug[:2]), 12, 23, shade=2)
    for piece, (across, y) in zip(decor.furniture, _CORNERS, strict=True):
        _place(cell, piece, HOUSE_CELL - across if flipped else across, y, flipped)
    _build_walls(cell, doors, ())
    return cell.lit(MOONLIT)


@lru_cache(maxsize=64)
def corridor(doors: Ways, joined: Ways, variant: int) -> Picture:
    """A stretch of corridor. Towards the `joined` doors its carpet runs on into the next one."""
    decor = DECORS["corridor"]
    cell = _decorated(decor, doors)
    for inset, colour in enumerate((decor.rug[0], GOLD[0], decor.rug[0], decor.rug[1])):
        left, top, right, bottom = 18 + inset, 24 + inset, 30 - inset, 38 - inset
        west, east = 0 if WEST in joined else left, HOUSE_CELL if EAST in joined else right
        north, south = 0 if NORTH in joined else top, HOUSE_CELL if SOUTH in joined else bottom
        cell.fill(west, top, east - west, bottom - top, colour, 1)
        cell.fill(left, north, right - left, south - north, colour, 1)
    if variant < len(decor.furniture):
        _place(cell, decor.furniture[variant], *_CORNERS[variant % 2], flipped=False)
    _build_walls(cell, doors, joined)
    return cell.lit(MOONLIT)


def _decorated(decor: Decor, doors: Ways) -> PaletteImage:
    cell = tiled(decor.floor)
    cell.warm[:] = BAND
    cell.glow(_MIDDLE, 28, 32, 3, cool=True)
    floor = cell.colours[:_FLOOR_TOP, 18:30].copy()
    paper = decor.paper
    cell.fill(0, 0, HOUSE_CELL, _FLOOR_TOP, paper[1])
    cell.colours[:_FLOOR_TOP, 1::4] = paper[0]
    cell.fill(0, _FLOOR_TOP - 3, HOUSE_CELL, 3, WOOD[0])
    cell.fill(0, _FLOOR_TOP - 3, HOUSE_CELL, 1, WOOD[2])
    cell.darken(0, _FLOOR_TOP, HOUSE_CELL, 2, 3)
    if NORTH in doors:
        cell.fill(17, 0, 14, _FLOOR_TOP, INK)
        cell.stamp(floor, 18, 0, shade=1)
        cell.shade[_FLOOR_TOP : _FLOOR_TOP + 2, 18:30] = 0
    elif decor.hanging:
        cell.put(decor.hanging, _MIDDLE, _FLOOR_TOP - 2)
        if decor.hanging != "painting":
            cell.shine(beam(9, 28, 6, 5), 19, _FLOOR_TOP, cool=True)
    return cell


def _place(cell: PaletteImage, piece: str, x: int, y: int, flipped: bool) -> None:
    # Furniture stands in shadow, so that the guests are the brightest things in the house.
    cell.stand(piece, x, y, flipped, shade=2)
    if piece in LAMPS:
        cell.glow(x, y - 6, 24, 4)


def tiled(pattern: str) -> PaletteImage:
    """A cell covered with a repeating drawing, in faint moonlight."""
    cell = PaletteImage.blank(HOUSE_CELL, HOUSE_CELL)
    colours = drawing(pattern)
    cell.colours[:] = np.tile(colours, [HOUSE_CELL // side for side in colours.shape])
    cell.cool[:] = BAND
    return cell


def _build_walls(cell: PaletteImage, doors: Ways, joined: Ways) -> None:
    inside = cell.copy()
    # The tops of the walls are lit evenly, so that the plan reads the same in every room.
    for depth, colour in ((2, INK), (1, STEEL[3]), (0, STEEL[4])):
        for edge in (np.s_[[depth, -1 - depth], :], np.s_[:, [depth, -1 - depth]]):
            cell.colours[edge], cell.shade[edge] = colour, 0
            cell.warm[edge] = cell.cool[edge] = BAND
    for way in doors:
        x, y, width, height = _DOORWAYS[way]
        if way in joined and way.dx:
            y, height = _WALL, HOUSE_CELL - 2 * _WALL
        across, down = abs(way.dy), abs(way.dx)
        cell.fill(x - across, y - down, width + 2 * across, height + 2 * down, INK)
        area = np.s_[y : y + height, x : x + width]
        cell.colours[area], cell.shade[area] = inside.colours[area], inside.shade[area]

"""One cell of the mansion's floor plan: a room, the roof over the unknown, or the garden."""

from functools import cache, lru_cache

import numpy as np

from roguelike.maps.layout import NORTH, Direction
from roguelike.ui.pictures.canvas import Canvas
from roguelike.ui.pictures.decors import DECORS, LAMPS
from roguelike.ui.pictures.light import BAND, MOONLIT, beam
from roguelike.ui.pictures.palette import INK, RED, STEEL, WOOD
from roguelike.ui.pictures.sheet import Box, Picture, drawing, recoloured

Ways = tuple[Direction, ...]

HOUSE_CELL = 48
_MIDDLE = HOUSE_CELL // 2
_WALL = 3
_FLOOR_TOP = 16
_CORNERS = ((10, 23), (38, 23), (10, 46), (38, 46))


@cache
def roof(variant: int) -> Picture:
    """What covers all that is unexplored, room or not, so that it gives nothing away."""
    return _outside("shingles", ("chimney", "dormer"), variant).lit(MOONLIT)


@cache
def garden(variant: int, below_house: bool) -> Picture:
    """What lies beyond the map's edge. Along its south side the front of the house is seen."""
    cell = _outside("lawn", ("dead tree", "gravestone", "pine", "flowers"), variant)
    if below_house:
        cell.darken(0, 0, HOUSE_CELL, 24, 3)
        for x in (0, _MIDDLE):
            cell.stamp(drawing("house front"), x, 0)
    return cell.lit(MOONLIT)


@cache
def unvisited(doors: Ways) -> Picture:
    """A dark room, with a little light spilling in at the doors that have been seen."""
    cell = _covered("dark boards")
    _paper(cell, STEEL)
    _build_walls(cell, "dark boards", doors, ())
    cell.darken(0, 0, HOUSE_CELL, HOUSE_CELL, 2)
    cell.put("question", _MIDDLE, 36)
    for way in doors:
        x, y, width, height = _doorway(way, wide=False)
        cell.glow(x + width // 2, y + height // 2, 24, 9)
    return cell.lit(MOONLIT)


@lru_cache(maxsize=256)
def furnished(name: str, doors: Ways, joined: Ways, flipped: bool) -> Picture:
    """A visited room. Towards the `joined` doors it runs on into its neighbour with no wall."""
    decor = DECORS.get(name, DECORS["corridor"])
    cell = _covered(decor.floor)
    cell.warm[:] = BAND
    cell.glow(_MIDDLE, 28, 32, 3, cool=True)
    if decor.rug:
        cell.stamp(recoloured(drawing("rug"), RED[:2], decor.rug[:2]), 12, 23, shade=1)
    _paper(cell, decor.paper)
    if NORTH not in doors:
        cell.put(decor.hanging, _MIDDLE, _FLOOR_TOP - 2)
        if decor.hanging != "painting":
            cell.shine(beam(9, 28, 6, 5), 19, _FLOOR_TOP, cool=True)
    for piece, (across, y) in zip(decor.furniture, _CORNERS, strict=False):
        x = HOUSE_CELL - across if flipped else across
        cell.stand(piece, x, y, flipped)
        if piece in LAMPS:
            cell.glow(x, y - 6, 24, 5)
    _build_walls(cell, decor.floor, doors, joined)
    return cell.lit(MOONLIT)


def _covered(pattern: str) -> Canvas:
    cell = Canvas.blank(HOUSE_CELL, HOUSE_CELL)
    colours = drawing(pattern)
    cell.colours[:] = np.tile(colours, [HOUSE_CELL // side for side in colours.shape])
    cell.cool[:] = BAND
    return cell


def _outside(pattern: str, sights: tuple[str, ...], variant: int) -> Canvas:
    cell = _covered(pattern)
    if variant < len(sights):
        cell.put(sights[variant], 17 + variant * 5, 46 - variant * 2)
    return cell


def _paper(cell: Canvas, paper: tuple[int, ...]) -> None:
    cell.fill(0, 0, HOUSE_CELL, _FLOOR_TOP, paper[1])
    cell.colours[:_FLOOR_TOP, 1::4] = paper[0]
    cell.fill(0, _FLOOR_TOP - 3, HOUSE_CELL, 3, WOOD[0])
    cell.fill(0, _FLOOR_TOP - 3, HOUSE_CELL, 1, WOOD[2])
    cell.darken(0, _FLOOR_TOP, HOUSE_CELL, 2, 3)


def _doorway(way: Direction, wide: bool) -> Box:
    far = HOUSE_CELL - _WALL
    if way.dy:
        return (18, 0, 12, _FLOOR_TOP) if way == NORTH else (18, far, 12, _WALL)
    return far if way.dx > 0 else 0, 24, _WALL, far - 24 if wide else 12


def _build_walls(cell: Canvas, floor: str, doors: Ways, joined: Ways) -> None:
    # The tops of the walls are lit evenly, so that the plan reads the same in every room.
    for depth, colour in ((2, INK), (1, STEEL[3]), (0, STEEL[4])):
        for edge in (np.s_[[depth, -1 - depth], :], np.s_[:, [depth, -1 - depth]]):
            cell.colours[edge], cell.shade[edge] = colour, 0
            cell.warm[edge] = cell.cool[edge] = BAND
    bare = _covered(floor).colours
    for way in doors:
        x, y, width, height = _doorway(way, way in joined)
        across, down = abs(way.dy), abs(way.dx)
        cell.fill(x - across, y - down, width + 2 * across, height + 2 * down, INK)
        area = np.s_[y : y + height, x : x + width]
        cell.colours[area] = bare[area]

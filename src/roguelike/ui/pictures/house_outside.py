"""The cells of the mansion's floor plan that show no room: the roof and the garden."""

from functools import cache

import numpy as np

from roguelike.ui.pictures.house_cells import HOUSE_CELL, tiled
from roguelike.ui.pictures.light import BAND, MOONLIT
from roguelike.ui.pictures.sheet import Picture, drawing


@cache
def roof(variant: int, moonward: bool) -> Picture:
    """One slope of what covers all that is unexplored, room or not, and so gives nothing away."""
    cell = tiled("shingles")
    climb = np.linspace(0, 2 * BAND, HOUSE_CELL, dtype=np.int16)[:, None]
    cell.cool[:] = climb[::-1] + BAND // 2 if moonward else climb // 2
    if moonward:
        cell.stamp(np.tile(drawing("ridge"), 6), 0, -2)
        cell.darken(0, HOUSE_CELL - 3, HOUSE_CELL, 3, 3)
    else:
        cell.shade[:] = 2
    sights = ("dormer", "dormer", "raven") if moonward else ("chimney", "chimney")
    if variant < len(sights):
        cell.stand(sights[variant], HOUSE_CELL // 2, 34 if moonward else 44)
    return cell.lit(MOONLIT)


@cache
def garden(variant: int, below_house: bool, entrance: bool) -> Picture:
    """What lies beyond the map's edge. Along its south side the front of the house is seen."""
    cell = tiled("lawn")
    sights = ("dead tree", "gravestone", "pine", "flowers")
    if variant < len(sights) and not below_house:
        cell.put(sights[variant], 17 + variant * 5, 46 - variant * 2)
    if below_house:
        cell.darken(0, 0, HOUSE_CELL, 24, 3)
        for x in (0, HOUSE_CELL // 2):
            cell.stamp(drawing("house front"), x, 0)
        if entrance:
            cell.put("front door", HOUSE_CELL // 2, 19)
            cell.glow(HOUSE_CELL // 2, 14, 24, 7)
    return cell.lit(MOONLIT)

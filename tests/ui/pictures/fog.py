"""Fogged maps for the tests of pictures."""

import numpy as np

from roguelike.grid.layout import Kind, doors_between_neighbours
from roguelike.view import FoggedMap, Sight

_SIGHTS = {" ": Sight.NONE, "?": Sight.UNVISITED, "o": Sight.VISITED, "!": Sight.DANGER}


def fogged(*rows, kind=Kind.EMPTY, decor="hall", doors=True):
    """Sketched as `o` visited, `!` left in danger, `?` unvisited and a space for unknown."""
    sights = np.array([[_SIGHTS[mark] for mark in row] for row in rows], np.uint8)
    kinds = np.where(sights, kind, Kind.ROCK).astype(np.uint8)
    ways = doors_between_neighbours(kinds) * doors
    decors = {(int(x), int(y)): decor for y, x in np.argwhere(sights >= Sight.VISITED)}
    height, width = sights.shape
    return FoggedMap(width, height, sights.tobytes(), kinds.tobytes(), ways.tobytes(), {}, decors)

"""The doors between the rooms of a map, and the marks of a route through them."""

import numpy as np

from roguelike.content.palette import (
    BONE,
    GREEN,
    INK,
    SLATE,
    STEEL,
    STONE,
    TEAL,
    TILE,
    WHITE,
    WOOD,
    coloured,
)
from roguelike.ui.window.world.plans import CHART_CELL
from tools.art.drawings import Picture, drawing, recoloured

_GAP = (CHART_CELL - TILE) // 2 + 1
_DOORWAYS = {
    "north": np.s_[:_GAP, 8:12],
    "south": np.s_[-_GAP:, 8:12],
    "east": np.s_[8:12, -_GAP:],
    "west": np.s_[8:12, :_GAP],
}
_STONES = {
    "cold": SLATE,
    "mossy": (INK, GREEN[0], TEAL[0], GREEN[1], GREEN[2]),
    "ghostly": STEEL[:5],
    "fiery": (INK, *WOOD),
}


def chart_pictures() -> dict[str, Picture]:
    pictures = {}
    for word, area in _DOORWAYS.items():
        link = np.zeros((CHART_CELL, CHART_CELL), np.uint8)
        link[area] = BONE[0]
        pictures[f"link {word}"] = coloured(link)
    ground = np.full((CHART_CELL, CHART_CELL), INK, np.uint8)
    ground[CHART_CELL // 2, CHART_CELL // 2] = STEEL[1]
    pictures["map ground"] = coloured(ground)
    for turns, word in enumerate(("east", "north", "west", "south")):
        pictures[f"route {word}"] = coloured(np.rot90(drawing("route east"), turns))
    pictures["route frame"] = coloured(recoloured(drawing("map frame"), (WHITE,), TEAL[2:]))
    for mood, stone in _STONES.items():
        pictures[f"{mood} room empty"] = coloured(recoloured(drawing("room empty"), STONE, stone))
    return pictures

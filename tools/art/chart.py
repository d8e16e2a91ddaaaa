"""The doors between the rooms of a map."""

import numpy as np

from roguelike.ui.window.world.plans import CHART_CELL
from tools.art.drawings import TILE, Picture, coloured, drawing, recoloured
from tools.art.palette import BONE, SLATE, STONE

_GAP = (CHART_CELL - TILE) // 2 + 1
_DOORWAYS = {
    "north": np.s_[:_GAP, 8:12],
    "south": np.s_[-_GAP:, 8:12],
    "east": np.s_[8:12, -_GAP:],
    "west": np.s_[8:12, :_GAP],
}


def chart_pictures() -> dict[str, Picture]:
    pictures = {}
    for word, area in _DOORWAYS.items():
        link = np.zeros((CHART_CELL, CHART_CELL), np.uint8)
        link[area] = BONE[0]
        pictures[f"link {word}"] = coloured(link)
    pictures["cold room empty"] = coloured(recoloured(drawing("room empty"), STONE, SLATE))
    return pictures

"""The Descent's stair: steps that go down through a floor, towards a glow."""

import numpy as np

from roguelike.content.palette import CLEAR, FIRE, FLAGS, GOLD, INK, STONE, WOOD
from tools.art import masonry
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture
from tools.art.light import TORCHLIT

_KERB = 4
_STEP = 5
_TREADS = ((FLAGS[4], 0), (FLAGS[4], 1), (STONE[4], 1), (WOOD[3], 0), (GOLD[1], 0), (FIRE[1], 0))
"""Each step's colour and shade: the deeper, the more of the glow it catches."""


def stair_pictures() -> dict[str, Picture]:
    title, beside = np.zeros((22, 72, 4), np.uint8), PaletteImage.blank(72, 22, CLEAR)
    title[:, 12:60] = _stairwell(48, 22, drop=2)
    beside.put("wizard", 8, 17)
    beside.put("brazier", 66, 17)
    title = np.where(beside.colours[..., None] == CLEAR, title, beside.unlit())
    return {"stair down": _stairwell(48, 32, drop=3), "title stair": title}


def _stairwell(width: int, height: int, drop: int) -> Picture:
    """It goes down from the left. The far wall shows above each step, and has a door at the end."""
    well = PaletteImage.blank(width, height)
    well.paste(masonry.bricks(width, height, 4, 8), 0, 0)
    well.shade[:] = 3
    for step, x in enumerate(range(1, width - _KERB, _STEP)):
        y = _KERB + min(step, 5) * drop
        well.fill(x, y - 1, _STEP, 1, INK)
        well.fill(x, y, _STEP, height, *_TREADS[min(step, 5)])
        if 0 < step <= 5:
            well.fill(x, y - drop - 1, 1, drop, INK)
            well.darken(x, y, 1, height, 3)
    door, floor = (12, 5 * drop - 1), _KERB + 5 * drop
    x = width - _KERB - door[0] - 2
    for inset, colour in enumerate(FIRE):
        glow = np.where(masonry.archway(*door, inset), colour, CLEAR).astype(np.uint8)
        well.stamp(glow, x, floor - door[1])
    for down in range(height - floor):
        well.fill(x + 3 - (down + 1) // 2, floor + down, door[0] - 6 + down + 1, 1, FIRE[2])
    well.glow(x + 6, floor, 30, 9)
    well.glow(0, height // 2, 60, 8, cool=True)
    kerb = PaletteImage.blank(width, height)
    kerb.fill(1, 1, width - 2, height - 2, STONE[4])
    kerb.colours[:, 7::8] = kerb.colours[8:-4:7] = STONE[1]
    kerb.colours[[0, -1]] = kerb.colours[:, [0, -1]] = INK
    kerb.fill(1, height - 2, width - 2, 1, STONE[2])
    kerb.fill(1, _KERB - 1, width - _KERB, height - 2 * _KERB + 1, INK)
    picture, inside = kerb.unlit(), np.s_[_KERB : height - _KERB - 1, 1 : width - _KERB]
    picture[inside] = well.lit(TORCHLIT)[inside]
    return picture

"""The Descent's stair: a round shaft in a floor, with steps that wind down towards a glow."""

import numpy as np

from roguelike.content.palette import CLEAR, FIRE, INK, RED, STONE
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture
from tools.art.light import BAND, TORCHLIT, dither

_FIRST_STEP = -0.12
"""Where the stair begins, in half turns from the west. It goes on by way of the north."""
_EYE = 0.52
"""The share of the shaft's radius that the steps leave open."""


def stair_pictures() -> dict[str, Picture]:
    stair = stairwell(48, 32, kerb=3, steps=7, drop=2)
    in_room = stair.lit(TORCHLIT).copy()
    in_room[stair.colours == CLEAR] = 0
    # Whoever is on the title's stair. The stair itself is a part of the scene.
    party = PaletteImage.blank(72, 22, CLEAR)
    party.put("wizard", 12, 16)
    party.put("giant's die", 60, 22)
    return {"stair down": in_room, "title stair": party.unlit()}


def stairwell(width: int, height: int, kerb: int, steps: int, drop: int) -> PaletteImage:
    """An oval with clear corners. Each half turn has so many `steps`, each `drop` pixels lower."""
    well = PaletteImage.blank(width, height, CLEAR)
    y, x = np.mgrid[:height, :width]
    across, down = x + 0.5 - width / 2, y + 0.5 - height / 2
    wide, high = width / 2 - kerb - 2, height / 2 - kerb

    def polar(depth: float) -> tuple[np.ndarray, np.ndarray]:
        """Each pixel's radius and angle in half turns, on the level that lies so far down."""
        east, south = across / wide, (down - depth) / high
        turn = (np.arctan2(-south, -east) / np.pi - _FIRST_STEP) % 2
        return np.hypot(east, south), turn

    # The far wall is laid in courses that follow the rim, and is lost in the glow below.
    depth = down + high * np.sqrt((1 - (across / wide) ** 2).clip(0))
    course = depth // 5
    along = np.arcsin((across / wide).clip(-1, 1)) * wide + course * 6
    colours = np.where((depth % 5 < 1) | (along % 12 < 1), STONE[0], STONE[1])
    shade = np.full(colours.shape, 2)
    warm = depth / height * 9
    heat = 1.15 - np.hypot(across / wide * 1.25, (down - high) / high * 0.95)
    heat = heat * 5 + dither(width, height) / 20 - 0.4
    fire = np.take((RED[0], RED[1], *FIRE), heat.astype(int), mode="clip")
    colours = np.where(heat > 0, fire, colours)

    # The steps are painted from the deepest up: each one's side, and then its tread.
    for step in reversed(range(steps * 3 // 2)):
        for below in reversed(range(drop + 3)):
            radius, turn = polar(step * drop + below)
            place = turn * steps - step
            slab = (radius >= _EYE) & (radius <= 1.02) & (place >= 0) & (place < 1)
            if below:
                colours[slab] = INK if below == drop + 2 else STONE[1]
            else:
                pixel = steps / (np.pi * np.hypot(across, down).clip(1))
                colours[slab] = STONE[3]
                colours[slab & (place > 1 - 1.6 * pixel)] = STONE[4]
                colours[slab & (place < 1.2 * pixel)] = STONE[0]
            shade[slab] = 1 if below else 0
            warm[slab] = 3 + step * 9 / steps

    radius, _ = polar(0)
    rim = np.hypot(across / (width / 2), down / (height / 2))
    inked = np.hypot(across / (width / 2 - 1), down / (height / 2 - 1)) > 1
    is_joint = (np.arctan2(down / high, across / wide) * width / 2.6) % 9 < 1
    stones = np.where(inked, INK, np.where(is_joint, STONE[1], STONE[4]))
    is_kerb = radius > 1
    colours = np.where(is_kerb, stones, colours)
    colours[~is_kerb & (np.hypot(across / (wide - 1), down / (high - 1)) > 1)] = INK
    well.colours[:] = np.where(rim <= 1, colours, CLEAR)
    well.shade[:] = np.where(is_kerb, 0, shade)
    well.warm[:] = np.where(is_kerb, 4, warm) * BAND * (rim <= 1)
    well.cool[:] = 2 * BAND * (is_kerb & (rim <= 1))
    return well

"""The Descent's stair: a round shaft in a floor, with steps that wind down towards a glow."""

import numpy as np
from numpy.typing import NDArray

from roguelike.content.palette import BONE, CLEAR, FIRE, INK, RED, STONE, outlined
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture
from tools.art.light import BAND, TORCHLIT, dither

_LANDING = (-0.15, 0.3)
"""Where it lies, in half turns from the west by way of the north. The steps go on from its end."""
_EYE = 0.46
"""The share of the shaft's radius that the steps leave open."""
_GLOW = (RED[0], RED[1], FIRE[1], FIRE[2], FIRE[3])
_SLAB = 5
"""How thick a step is."""


def stair_pictures() -> dict[str, Picture]:
    stair = stairwell(48, 32, kerb=3, steps=6, drop=2)
    in_room = stair.lit(TORCHLIT).copy()
    in_room[stair.colours == CLEAR] = 0
    # Whoever is on the title's stair. The stair itself is a part of the scene.
    party = PaletteImage.blank(72, 22, CLEAR)
    party.put("wizard", 14, 16)
    party.put("tumbling die", 65, 14)
    return {"stair down": in_room, "title stair": party.unlit()}


def stairwell(width: int, height: int, kerb: int, steps: int, drop: int) -> PaletteImage:
    """An oval with clear corners. Each half turn has so many `steps`, each `drop` pixels lower."""
    well = PaletteImage.blank(width, height, CLEAR)
    y, x = np.mgrid[:height, :width]
    across, down = x + 0.5 - width / 2, y + 0.5 - height / 2
    wide, high = width / 2 - kerb - 2, height / 2 - kerb

    # The far wall is laid in courses that follow the rim, and is lost in the glow below.
    depth = down + high * np.sqrt((1 - (across / wide) ** 2).clip(0))
    along = np.arcsin((across / wide).clip(-1, 1)) * wide + depth // 5 * 6
    colours = np.where((depth % 5 < 1) | (along % 12 < 1), STONE[0], STONE[1])
    warm = 2 + depth / height * 9
    heat = 1 - np.hypot(across / wide * 1.7 + 0.1, (down - high) / high * 1.25)
    heat = heat * 5 + dither(width, height) / 24 - 0.3
    colours = np.where(heat > 0, np.take(_GLOW, heat.astype(int), mode="clip"), colours)

    # The steps are painted from the deepest up, each over the ones below it.
    start, end = _LANDING
    is_crack = (x // 3 * 7 + y * y * 3) % 17 == 0
    for step in reversed(range(steps + 1)):
        first, last = end + (step - 1) / steps if step else start, end + step / steps
        east, south = across / wide, (down - step * drop) / high
        radius, turn = np.hypot(east, south), (np.arctan2(-south, -east) / np.pi - first) % 2
        tread = (radius >= _EYE) & (radius <= 1.02) & (turn < last - first)
        slab = np.logical_or.reduce([np.roll(tread, below, 0) for below in range(_SLAB)])
        slab &= y >= tread.any(axis=1).argmax()
        colours[outlined(slab.astype(np.uint8) * STONE[1]) == INK] = INK
        colours[slab] = STONE[1]
        colours[tread] = np.where(is_crack, STONE[3], STONE[4])[tread]
        colours[tread & ~(np.roll(tread, -1, 0) & np.roll(tread, -1, 1))] = BONE[1]
        warm[slab] = (4 + 3 * step / steps + 5 * (1 - radius))[slab]

    def is_within(radii: tuple[float, float], inset: int = 0) -> NDArray[np.bool_]:
        inside: NDArray[np.bool_] = (
            np.hypot(across / (radii[0] - inset), down / (radii[1] - inset)) <= 1
        )
        return inside

    rim, shaft = (width / 2, height / 2), (wide, high)
    is_joint = (np.arctan2(down / high, across / wide) * width / 2.6) % 9 < 1
    well.colours[:] = np.select(
        [is_within(shaft, 1), is_within(shaft), is_within(rim, 1), is_within(rim)],
        [colours, INK, np.where(is_joint, STONE[1], STONE[4]), INK],
        CLEAR,
    )
    well.warm[:] = np.where(is_within(shaft), warm, 5) * BAND
    well.cool[:] = np.where(is_within(shaft), 0, 2) * BAND
    return well

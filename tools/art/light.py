"""Each game's mood, and how light changes a colour.

Light comes in a few bands of two kinds, firelight and moonlight. Every colour under every
mix of them is worked out once, so lighting a whole picture is a single look-up.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from roguelike.content.palette import COLOURS, FIRE, MOON, SLATE, STONE

Field = NDArray[np.int16]
"""An amount of light at each pixel, `BAND` to a band."""
Tint = tuple[float, float, float]

BAND = 16
BANDS = 10
SHADES = (1.0, 0.9, 0.76, 0.55)
"""What is left of the light at each depth of shadow."""

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.int16)


@dataclass(frozen=True)
class Mood:
    """The colours of darkness and of the two lights, and what the walls are built of."""

    dark: Tint
    warm: Tint = (1.12, 0.84, 0.42)
    cool: Tint = (0.62, 0.82, 1.0)
    stone: tuple[int, ...] = STONE


TORCHLIT = Mood(dark=(0.46, 0.42, 0.56), warm=(1.15, 0.80, 0.30))
COLD = Mood(dark=(0.46, 0.48, 0.58), warm=(1.55, 0.78, 0.02), cool=(0.70, 0.86, 0.92), stone=SLATE)
MOONLIT = Mood(dark=(0.38, 0.42, 0.66), warm=(0.95, 0.68, 0.18))
UNLIT = Mood(dark=(1.0, 1.0, 1.0), warm=(0.6, 0.4, 0.1), cool=(0.3, 0.45, 0.6))


@cache
def colour_table(mood: Mood) -> NDArray[np.uint32]:
    """Packed RGBA for each `[shade, warm band, cool band, colour]`, flattened."""
    plain = np.array(COLOURS, np.float32)
    plain[list(STONE)] = plain[list(mood.stone)]
    steps = np.linspace(0, 1, BANDS, dtype=np.float32)[:, None]
    light = mood.dark + (steps * mood.warm)[:, None] + (steps * mood.cool)[None, :]
    # Past full strength more light adds little, or gold and skin would bleach to white.
    brightest = light.max(axis=-1, keepdims=True).clip(1.1)
    light *= (1.1 + (brightest - 1.1) * 0.4) / brightest
    lit = np.multiply.outer(SHADES, light)[..., None, :] * plain
    glowing = [*FIRE, *MOON]
    lit[..., glowing, :] = plain[glowing]
    table = np.full((*lit.shape[:-1], 4), 255, np.uint8)
    table[..., :3] = lit.clip(0, 255)
    return table.view(np.uint32).ravel()


@lru_cache(maxsize=16)
def dither(width: int, height: int) -> Field:
    """An ordered pattern of the values 0 to 15."""
    return np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width].copy()


@lru_cache(maxsize=64)
def pool(reach_x: int, reach_y: int, bands: float) -> Field:
    """An oval of light, `bands` bright in the middle and fading to nothing."""
    y, x = np.ogrid[-reach_y:reach_y, -reach_x:reach_x]
    distance = np.hypot((x + 0.5) / reach_x, (y + 0.5) / reach_y)
    strength: NDArray[np.float64] = (1 - distance).clip(0) ** 1.25 * bands * BAND
    return strength.astype(np.int16)


@lru_cache(maxsize=32)
def beam(width: int, length: int, slant: int, bands: float) -> Field:
    """A shaft of light that falls from a window, `slant` pixels to the right by its end."""
    y, x = np.ogrid[:length, : width * 2 + slant]
    along = y / length
    across = x - along * slant
    inside = (across >= 0) & (across < width * (1 + along))
    strength: NDArray[np.float64] = inside * (1 - along**2) * bands * BAND
    return strength.astype(np.int16)

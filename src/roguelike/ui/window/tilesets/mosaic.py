"""Shows a large picture as coloured letters."""

import numpy as np
from PIL import Image
from tcod.console import Console

from roguelike.ui.window.tiles import Pixels
from roguelike.ui.window.tilesets.fonts import Font

_RAMP = np.array([ord(letter) for letter in " .:;+=x%#8@"])
"""From little ink to much."""


def mosaic(pixels: Pixels, scale: int, font: Font) -> Console:
    """As many cells as fit in the enlarged picture. The brighter one is, the fuller its letter."""
    height, width, _ = pixels.shape
    columns, rows = max(1, width * scale // font.width), max(1, height * scale // font.height)
    cells = np.asarray(Image.fromarray(pixels).resize((columns, rows), Image.Resampling.BOX))
    colour, solid = cells[..., :3].astype(float), cells[..., 3] > 127
    brightness = colour.max(axis=2) / 255
    console = Console(columns, rows)
    console.ch[:] = _RAMP[(brightness**0.8 * solid * (len(_RAMP) - 0.01)).astype(int)]
    console.fg[:] = colour * (brightness.clip(0.01) ** -0.5)[..., None]
    console.rgba["bg"] = np.dstack([colour * 0.62, solid * 255])
    return console

"""The shapes of the glyphs tileset's letters: our own, or those of a code page 437 sheet."""

from collections.abc import Callable

import numpy as np
from PIL import Image
from tcod.tileset import CHARMAP_CP437

from roguelike.ui.window.tiles import Pixels, centred, enlarged, inked
from roguelike.ui.window.tilesets.fonts import SHEET_HEIGHTS, letter_ink

Alphabet = Callable[[str, int], Pixels]
"""Gives a letter in white, on a clear square of so many pixels."""

SHEET_GLYPHS = 16
"""Across a code page 437 sheet, and down it."""


def terminus(letter: str, side: int) -> Pixels:
    """Without the space that a line of text keeps above and below it, a letter can be larger."""
    sizes = ((height * times, -times, height) for height in SHEET_HEIGHTS for times in (1, 2))
    _, times, height = max(
        (size for size in sizes if size[0] <= side * 4 // 3), default=(0, -1, 12)
    )
    image = Image.fromarray(enlarged(inked(letter_ink(letter, height)), -times))
    return centred(np.asarray(image.crop(image.getbbox()))[:side, :side], side, side)


def code_page_437(sheet: Pixels) -> Alphabet:
    """The sheet's ground must be clear already."""
    height, width = (side // SHEET_GLYPHS for side in sheet.shape[:2])
    glyphs = sheet.reshape(SHEET_GLYPHS, height, SHEET_GLYPHS, width, 4).swapaxes(1, 2)
    longest = max(width, height)

    def draw(letter: str, side: int) -> Pixels:
        place = CHARMAP_CP437.index(ord(letter))
        glyph = glyphs[divmod(place, SHEET_GLYPHS)]
        if longest <= side:
            return centred(enlarged(glyph, side // longest), side, side)
        size = max(1, width * side // longest), max(1, height * side // longest)
        return centred(
            np.asarray(Image.fromarray(glyph).resize(size, Image.Resampling.BOX)), side, side
        )

    return draw

"""Sets the Terminus font on sheets, one for each size of cell."""

from functools import cache

import numpy as np
from PIL import Image, ImageFont

from roguelike.shipped import shipped
from roguelike.ui.window.toolkit.tilesets.fonts import SHEET_COLUMNS
from roguelike.ui.window.toolkit.tilesets.unifont import ink_of

_NO_CHARACTER = "\U0010ffff"


@cache
def _terminus(height: int) -> ImageFont.FreeTypeFont:
    file = shipped("assets", "fonts", "terminus-bold.otb")
    return ImageFont.truetype(file, height, layout_engine=ImageFont.Layout.BASIC)


@cache
def letters() -> str:
    """All that the font can print."""
    face = _terminus(16)
    missing = ink_of(face, _NO_CHARACTER)
    printable = (each for each in map(chr, range(0x2C00)) if each.isprintable())
    return "".join(each for each in printable if not np.array_equal(ink_of(face, each), missing))


def letter_sheet(height: int) -> Image.Image:
    """The `letters` in rows, white on black."""
    rows = -(-len(letters()) // SHEET_COLUMNS)
    sheet = Image.new("1", (SHEET_COLUMNS * height // 2, rows * height))
    for place, letter in enumerate(letters()):
        row, column = divmod(place, SHEET_COLUMNS)
        ink = Image.fromarray(ink_of(_terminus(height), letter))
        sheet.paste(ink, (column * height // 2, row * height))
    return sheet

"""Which letters and colours stand for each picture, as `glyphs.toml` says."""

from functools import cache
from typing import NamedTuple

import msgspec
import numpy as np

from roguelike.shipped import shipped
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.tilesets.map_pictures import is_from_a_map, map_pixels, plain_name
from roguelike.ui.window.tilesets.sheet import our_sheet


class GlyphTable(msgspec.Struct, forbid_unknown_fields=True):
    shapes: frozenset[str]
    hidden: frozenset[str]
    letters: dict[str, list[str]]
    surfaces: dict[str, list[str]]


class Glyph(NamedTuple):
    text: str
    colour: Colour
    ground: Colour | None = None

    @property
    def letter(self) -> str:
        """The one in the middle of its text."""
        letters = "".join(self.text.split()) or " "
        return letters[len(letters) // 2]


@cache
def glyph_table() -> GlyphTable:
    text = shipped("assets", "tilesets", "glyphs", "glyphs.toml").read_bytes()
    return msgspec.toml.decode(text, type=GlyphTable)


@cache
def glyph_for(name: str) -> Glyph:
    """A variant such as "portrait knight" or "cold door side open" is shown as the plain one."""
    table = glyph_table()
    entries = table.letters | table.surfaces | {each: [" "] for each in table.hidden}
    initial = name[:1] if name[:1].isascii() and name[:1].isalnum() else "?"
    plain = plain_name(name)
    text, *codes = entries.get(plain) or entries.get(plain.partition(" ")[2]) or [initial]
    colours = [_colour(code) for code in codes] or [_colour_of_art(name)]
    return Glyph(text, *colours)


def is_surface(name: str) -> bool:
    """Whether its letters fill the whole picture, as those of a floor and its variants do."""
    table = glyph_table()
    variant = name not in table.letters and name.partition(" ")[2] in table.surfaces
    return variant or name in table.surfaces


def _colour(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def _colour_of_art(name: str) -> Colour:
    """Its bright pixels count most, and the result is made bright enough to read."""
    art = map_pixels(name) if is_from_a_map(name) else our_sheet().get(name, our_sheet()["unknown"])
    pixels = art.reshape(-1, 4).astype(float)
    weights = pixels[:, :3].max(axis=1) ** 2 * pixels[:, 3] + 1
    mean = np.average(pixels[:, :3], axis=0, weights=weights) + 1
    red, green, blue = (mean * 230 / mean.max()).astype(int).tolist()
    return red, green, blue

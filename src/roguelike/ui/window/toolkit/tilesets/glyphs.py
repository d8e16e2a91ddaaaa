"""The classic look, in which every picture is shown as coloured letters.

`glyphs.toml` gives each picture's letters and colours. Their shapes come from our font or from a
player's sheet of glyphs. A large picture becomes a mosaic of letters.
"""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

import msgspec
import numpy as np
from PIL import Image, ImageFilter
from tcod.console import Console
from tcod.tileset import CHARMAP_CP437, CHARMAP_TCOD

from roguelike.content.palette import TILE
from roguelike.shipped import shipped
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import (
    Colour,
    Layer,
    Pixels,
    centred,
    clear_console,
    enlarged,
    inked,
    square_tiles,
)
from roguelike.ui.window.toolkit.tilesets.art import (
    Art,
    ScenePlace,
    is_from_a_map,
    map_pixels,
    our_sheet,
    plain_name,
)
from roguelike.ui.window.toolkit.tilesets.fonts import SHEET_HEIGHTS, Font, font, letter_ink

Alphabet = Callable[[str, int], Pixels]
"""Returns a letter in white, on a clear square of so many pixels."""


class SheetLayout(NamedTuple):
    """How the glyphs of a player's sheet are arranged."""

    columns: int
    rows: int
    codes: Sequence[int]
    """The code point of each glyph, row by row."""


CP437_LAYOUT, TCOD_LAYOUT = SheetLayout(16, 16, CHARMAP_CP437), SheetLayout(32, 8, CHARMAP_TCOD)
ASCII_LAYOUT = SheetLayout(32, 8, range(32, 127))


def terminus(letter: str, side: int) -> Pixels:
    """Without the space that a line of text keeps above and below it, a letter can be larger."""
    sizes = ((height * times, -times, height) for height in SHEET_HEIGHTS for times in (1, 2))
    _, times, height = max(
        (size for size in sizes if size[0] <= side * 4 // 3), default=(0, -1, 12)
    )
    image = Image.fromarray(enlarged(inked(letter_ink(letter, height)), -times))
    return centred(np.asarray(image.crop(image.getbbox()))[:side, :side], side, side)


def sheet_alphabet(sheet: Pixels, layout: SheetLayout) -> Alphabet:
    """The letters of a sheet whose ground is clear. Our font supplies those that it lacks."""
    height, width = sheet.shape[0] // layout.rows, sheet.shape[1] // layout.columns
    glyphs = sheet.reshape(layout.rows, height, layout.columns, width, 4).swapaxes(1, 2)
    by_code = dict(zip(layout.codes, glyphs.reshape(-1, height, width, 4), strict=False))
    longest = max(width, height)

    def draw(letter: str, side: int) -> Pixels:
        glyph = by_code.get(ord(letter))
        if glyph is None or not glyph[..., 3].any():
            return terminus(letter, side)
        if longest <= side:
            return centred(enlarged(glyph, side // longest), side, side)
        size = max(1, width * side // longest), max(1, height * side // longest)
        return centred(
            np.asarray(Image.fromarray(glyph).resize(size, Image.Resampling.BOX)), side, side
        )

    return draw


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
def _glyph_for(name: str) -> Glyph:
    """A variant such as "portrait knight" or "cold door side open" is shown as the plain one."""
    table = glyph_table()
    entries = table.letters | table.surfaces | {each: [" "] for each in table.hidden}
    initial = name[:1] if name[:1].isascii() and name[:1].isalnum() else "?"
    plain = plain_name(name)
    text, *codes = entries.get(plain) or entries.get(plain.partition(" ")[2]) or [initial]
    colours = [_colour(code) for code in codes] or [_colour_of_art(name)]
    return Glyph(text, *colours)


def _is_surface(name: str) -> bool:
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


_CELL = TILE // 2
"""A room's letters are half as large as a figure's."""
_SHADOW = 0.42
_SUNK = 2.5
"""A thing whose foot is only this far into a cell belongs to the cell above."""
_LARGEST_TILE = 48
"""Larger letters are enlarged from this, since tcod keeps room for 256 tiles of each size."""


class GlyphArt(Art):
    soft_light, least_scale = False, 2

    def __init__(self, alphabet: Alphabet = terminus) -> None:
        super().__init__()
        self._alphabet = alphabet
        self._code = cache(self._add_letter)
        self._letter = lru_cache(maxsize=1024)(self._one_letter)
        self._block = lru_cache(maxsize=1024)(self._letter_block)
        self._mosaic = lru_cache(maxsize=8)(self._picture_as_letters)

    def split(self, scale: int) -> tuple[int, int]:
        """Letters are drawn at their full size, to stay sharp."""
        inner = next(each for each in (3, 2, 1) if scale % each == 0)
        return inner, scale // inner

    def place(
        self,
        name: str,
        x: int,
        y: int,
        scale: int = 1,
        flipped: bool = False,
        silhouette: Colour | None = None,
    ) -> Layer:
        if name in glyph_table().shapes:
            return super().place(name, x, y, scale, flipped, silhouette)
        width, height = self.size(name)
        box = Box(x, y, width * scale, height * scale)
        if name == "logo" or self.is_card(name):
            layer = Layer(self._mosaic(name, Box(0, 0, width, height), scale), font(12))
        else:
            side = max(_CELL, min(box.w, box.h))
            times = math.ceil(side / _LARGEST_TILE)
            side = side // times // _CELL * _CELL
            layer = Layer(self._letter(name, side, silhouette), square_tiles(side), scale=times)
        left, top, _, _ = box.centred(*layer.box[2:])
        return layer._replace(x=left, y=top)

    def furnish(self, name: str, x: int, y: int, scale: int, flipped: bool) -> Layer:
        """In the room's own cells, around the picture's foot."""
        console, side = self._block(name, scale, flipped), _CELL * scale
        width, height = self.size(name)
        column = math.floor((x + width * scale / 2) / side - console.width / 2 + 0.5)
        row = round((y + (height - _SUNK) * scale) / side) - console.height
        return Layer(console, square_tiles(side), column * side, row * side)

    def scene(self, name: str, place: ScenePlace, clip: Box, mood: str = "") -> Layer:
        x, y, scale = place
        seen = Box(
            (clip.x - x) // scale, (clip.y - y) // scale, clip.w // scale + 4, clip.h // scale + 4
        )
        console = self._mosaic(self.scene_name(name, mood), seen, scale)
        return Layer(console, font(12), max(x, clip.x), max(y, clip.y), clip=clip, blend="opaque")

    def _picture_as_letters(self, name: str, part: Box, scale: int) -> Console:
        pixels = self.pixels(name)[max(part.y, 0) : part.bottom, max(part.x, 0) : part.right]
        return _mosaic(pixels, scale, font(12))

    def _add_letter(self, letter: str, side: int, outlined: bool) -> int:
        pixels = self._alphabet(letter, side)
        return int(square_tiles(side).cut(_outlined(pixels) if outlined else pixels).item())

    def _one_letter(self, name: str, side: int, silhouette: Colour | None) -> Console:
        glyph, console = _glyph_for(name), clear_console(1, 1)
        if glyph.ground and not silhouette:
            console.ch[:] = square_tiles(side).cut(self._plate(glyph, side))
        else:
            console.ch[:] = self._code(glyph.letter, side, side > TILE)
            console.fg[:] = silhouette or glyph.colour
        return console

    def _letter_block(self, name: str, scale: int, flipped: bool) -> Console:
        text, colour, ground = _glyph_for(name)
        noise = np.random.default_rng(crc32(name.encode()) + flipped)
        if _is_surface(name):
            columns, rows = (max(1, round(side / _CELL)) for side in self.size(name))
            top, _, rest = text.partition("\n")
            letters = noise.choice(list(rest or top), (rows, columns))
            letters[0] = noise.choice(list(top), columns)
            solid = np.ones(letters.shape, np.bool_)
        else:
            lines = text.split("\n")
            letters = np.array([list(line.ljust(len(lines[0]))) for line in lines])
            letters = letters[:, ::-1] if flipped else letters
            solid = letters != " "
        console = clear_console(*letters.shape[::-1])
        console.ch[:] = [
            [self._code(str(each), _CELL * scale, False) for each in row] for row in letters
        ]
        # No two stones are quite alike. A thing with no ground of its own has a glow of its colour.
        unevenness = noise.uniform(0.86, 1, (*letters.shape, 1))
        if _is_surface(name) and "\n" in text:
            unevenness[1:] *= _SHADOW
        console.fg[:] = unevenness * colour
        console.rgba["bg"] = np.dstack(
            [unevenness * (ground or np.add(colour, 220) / 9), solid * 255]
        )
        return console

    def _drawn(self, name: str, scale: int) -> Pixels:
        inner, _ = self.split(scale)
        if name in glyph_table().shapes:
            return enlarged(self.pixels(name), inner)
        return self._plate(_glyph_for(name), TILE * inner)

    def _plate(self, glyph: Glyph, side: int) -> Pixels:
        """A letter in its colour, on its ground if it has one, with a margin all round."""
        letter = centred(self._alphabet(glyph.letter, side * 7 // 8), side, side)
        tile, margin = Image.new("RGBA", (side, side)), side // TILE
        if glyph.ground:
            tile.paste((*glyph.ground, 255), (margin, margin, side - margin, side - margin))
        tile.alpha_composite(
            Image.fromarray((letter * np.array([*glyph.colour, 255]) // 255).astype(np.uint8))
        )
        return np.asarray(tile)


def _outlined(letter: Pixels) -> Pixels:
    """A dark edge lifts a letter off whatever it stands on."""
    image = Image.fromarray(letter)
    edge = Image.new("RGBA", image.size)
    edge.putalpha(image.getchannel("A").filter(ImageFilter.MaxFilter(5)))
    return np.asarray(Image.alpha_composite(edge, image))


_RAMP = np.array([ord(letter) for letter in " .:;+=x%#8@"])
"""From little ink to much."""


def _mosaic(pixels: Pixels, scale: int, font: Font) -> Console:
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

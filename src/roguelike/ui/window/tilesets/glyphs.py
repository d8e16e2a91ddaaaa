"""The classic look: every picture is shown as letters in colour."""

import math
from functools import cache, lru_cache
from zlib import crc32

import numpy as np
from PIL import Image, ImageFilter
from tcod.console import Console

from roguelike.content.palette import TILE
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Colour, Layer, clear_console
from roguelike.ui.window.tiles import Pixels, centred, enlarged, square_tiles
from roguelike.ui.window.tilesets.alphabets import Alphabet, terminus
from roguelike.ui.window.tilesets.art import Art
from roguelike.ui.window.tilesets.fonts import font
from roguelike.ui.window.tilesets.glyph_table import Glyph, glyph_for, glyph_table, is_surface
from roguelike.ui.window.tilesets.map_pictures import FRAMED
from roguelike.ui.window.tilesets.mosaic import mosaic
from roguelike.ui.window.tilesets.scenes import ScenePlace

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
        if name == "logo" or name.endswith(FRAMED) or (name.startswith("card ") and self.has(name)):
            layer = Layer(self._mosaic(name, Box(0, 0, width, height), scale), font(12))
        else:
            side = max(_CELL, min(box.w, box.h))
            times = -(-side // _LARGEST_TILE)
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
        return mosaic(pixels, scale, font(12))

    def _add_letter(self, letter: str, side: int, outlined: bool) -> int:
        pixels = self._alphabet(letter, side)
        return int(square_tiles(side).cut(_outlined(pixels) if outlined else pixels).item())

    def _one_letter(self, name: str, side: int, silhouette: Colour | None) -> Console:
        glyph, console = glyph_for(name), clear_console(1, 1)
        if glyph.ground and not silhouette:
            console.ch[:] = square_tiles(side).cut(self._plate(glyph, side))
        else:
            console.ch[:] = self._code(glyph.letter, side, side > TILE)
            console.fg[:] = silhouette or glyph.colour
        return console

    def _letter_block(self, name: str, scale: int, flipped: bool) -> Console:
        text, colour, ground = glyph_for(name)
        noise = np.random.default_rng(crc32(name.encode()) + flipped)
        if is_surface(name):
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
        if is_surface(name) and "\n" in text:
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
        return self._plate(glyph_for(name), TILE * inner)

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

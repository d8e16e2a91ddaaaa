"""A surface to paint colours, shadows and light on."""

from dataclasses import dataclass

import numpy as np

from roguelike.content.palette import CLEAR, COLOURS, INK, STONE, Drawing, coloured
from roguelike.ui.window.toolkit.tilesets.art import SCENE_SIZE
from tools.art.drawings import Picture, drawing, recoloured
from tools.art.light import BAND, BANDS, SHADES, Field, Mood, colour_table, dither, pool

Area = tuple[slice, slice]


@dataclass
class PaletteImage:
    """Four layers of one size. Whatever is painted past an edge is cut off there."""

    colours: Drawing
    shade: Drawing
    """The depth of shadow, as a place in `light.SHADES`."""
    warm: Field
    cool: Field

    @classmethod
    def of(cls, colours: Drawing) -> "PaletteImage":
        image = cls.blank(colours.shape[1], colours.shape[0])
        image.colours[:] = colours
        return image

    @classmethod
    def scene(cls) -> "PaletteImage":
        """A blank of the size of every scene."""
        return cls.blank(*SCENE_SIZE)

    @classmethod
    def blank(cls, width: int, height: int, colour: int = INK) -> "PaletteImage":
        shape = height, width
        lights = np.zeros(shape, np.int16), np.zeros(shape, np.int16)
        return cls(np.full(shape, colour, np.uint8), np.zeros(shape, np.uint8), *lights)

    @property
    def width(self) -> int:
        return int(self.colours.shape[1])

    @property
    def height(self) -> int:
        return int(self.colours.shape[0])

    def fill(self, x: int, y: int, width: int, height: int, colour: int, shade: int = 0) -> None:
        area, _ = self._overlap(x, y, (height, width))
        self.colours[area] = colour
        self.shade[area] = shade

    def darken(self, x: int, y: int, width: int, height: int, shade: int) -> None:
        """Casts a shadow, which never lightens a deeper one."""
        area, _ = self._overlap(x, y, (height, width))
        np.maximum(self.shade[area], shade, out=self.shade[area])

    def paste(self, other: "PaletteImage", x: int, y: int) -> None:
        """Copies another canvas's colours and shadows, but not its light."""
        area, part = self._overlap(x, y, other.colours.shape)
        self.colours[area] = other.colours[part]
        self.shade[area] = other.shade[part]

    def stamp(self, colours: Drawing, x: int, y: int, shade: int = 0) -> None:
        """Paints a drawing with its top left corner at a point."""
        area, part = self._overlap(x, y, colours.shape)
        solid = colours[part] != CLEAR
        np.copyto(self.colours[area], colours[part], where=solid)
        self.shade[area][solid] = shade

    def put(self, name: str, x: int, y: int, flip: bool = False, shade: int = 0) -> None:
        """Paints a named drawing with the middle of its foot at a point."""
        colours = drawing(name)
        height, width = colours.shape
        self.stamp(colours[:, ::-1] if flip else colours, x - width // 2, y - height, shade)

    def stand(self, name: str, x: int, y: int, flip: bool = False, shade: int = 0) -> None:
        """Like `put`, for something that casts a shadow on the floor."""
        width = drawing(name).shape[1]
        self.darken(x - width // 2 - 1, y - 3, width + 2, 4, 3)
        self.darken(x - width // 2 + 1, y + 1, width - 2, 1, 3)
        self.put(name, x, y, flip, shade)

    def shine(self, light: Field, x: int, y: int, cool: bool = False) -> None:
        """Adds light with its top left corner at a point."""
        area, part = self._overlap(x, y, light.shape)
        (self.cool if cool else self.warm)[area] += light[part]

    def glow(self, x: int, y: int, reach: int, bands: float, cool: bool = False) -> None:
        """Adds a pool of light around a point, flattened as a floor is when seen from above."""
        down = reach * 4 // 5
        self.shine(pool(reach, down, bands), x - reach, y - down, cool)

    def lit(self, mood: Mood) -> Picture:
        """The finished picture."""
        # Half the pattern's range dithers the edge of each band and leaves its middle flat.
        grain = dither(self.width, self.height) >> 1
        entry = self.shade.astype(np.int32)
        for light in (self.warm, self.cool):
            entry *= BANDS
            entry += ((light + grain) // BAND).clip(0, BANDS - 1)
        entry *= len(COLOURS)
        entry += self.colours
        packed = colour_table(mood).take(entry)
        return packed.view(np.uint8).reshape(self.height, self.width, 4)

    def unlit(self, stone: tuple[int, ...] = STONE) -> Picture:
        """The picture with its shadows alone, for the game to light."""
        pixels = coloured(recoloured(self.colours, STONE, stone))
        pixels[..., :3] = pixels[..., :3] * np.take(SHADES, self.shade)[..., None]
        return pixels

    def _overlap(self, x: int, y: int, shape: tuple[int, ...]) -> tuple[Area, Area]:
        """Where something of that shape meets the canvas: in the canvas, and in itself."""
        left, top = max(x, 0), max(y, 0)
        right = max(left, min(x + shape[1], self.width))
        bottom = max(top, min(y + shape[0], self.height))
        return np.s_[top:bottom, left:right], np.s_[top - y : bottom - y, left - x : right - x]

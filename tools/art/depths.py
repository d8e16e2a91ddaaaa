"""The walls and floors of The Descent's caves, crypt and furnace."""

from random import Random

import numpy as np

from roguelike.content.palette import (
    BLUE,
    BONE,
    FIRE,
    GREEN,
    INK,
    PURPLE,
    RED,
    STEEL,
    STONE,
    TEAL,
    WOOD,
    coloured,
)
from tools.art import masonry
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture, drawing, recoloured


def cave_wall(width: int, height: int) -> PaletteImage:
    """Tall boulders, with moss along their top and water running down them."""
    wall, chance = masonry.boulders(width, height, 11, 16, 1), Random(1)
    for x in range(width):
        wall.fill(x, 0, 1, 10 + round(2 * np.sin(x / 5)) + chance.randrange(3), GREEN[1], 1)
        wall.fill(x, height - 2 - chance.randrange(3), 1, 4, GREEN[chance.randrange(2)], 1)
    for x in range(13, width, 29):
        wall.fill(x, chance.randint(12, 18), 1, chance.randint(5, 9), TEAL[1])
    return wall


def cave_floor(width: int, height: int, chance: Random) -> PaletteImage:
    """Worn rock, with beds of moss and pools."""
    floor = masonry.boulders(width, height, 23, 11, chance.randrange(99))
    floor.colours[floor.colours == STONE[0]] = STONE[1]
    y, x = np.mgrid[:height, :width]
    grain = np.array([chance.random() for _ in range(x.size)]).reshape(x.shape)

    def distance(reach: int) -> np.ndarray:
        """From some point, as a share of the reach of a patch there."""
        across, down = chance.randrange(width), chance.randrange(height)
        return np.hypot(x - across, (y - down) * 2.2) / reach + np.sin(x / 3 + y) * 0.07

    for _ in range(7):
        moss = distance(chance.randint(12, 24)) + grain * 0.4 < 1
        floor.colours[moss], floor.shade[moss] = GREEN[1], 2
        floor.shade[moss & (grain < 0.15)] = 0
    for _ in range(2):
        far = distance(chance.randint(11, 17))
        floor.colours[far < 1.15], floor.shade[far < 1.15] = STONE[0], 0
        floor.colours[far < 1] = TEAL[0]
        floor.colours[(far < 0.7) & (y % 3 == 0) & ((x + 2 * y) % 11 < 4)] = BLUE[2]
    return floor


def crypt_wall(width: int, height: int) -> PaletteImage:
    """Two rows of burial niches, each with a skull or with long bones."""
    wall, chance = masonry.bricks(width, height, 5, 10), Random(2)
    for row, y in enumerate((11, 21)):
        for x in range(1 - row * 6, width, 12):
            wall.fill(x, y + 1, 9, 6, INK)
            wall.fill(x + 1, y, 7, 1, INK)
            wall.fill(x - 1, y + 7, 11, 1, STONE[4])
            if chance.random() < 0.7:
                wall.stamp(drawing("small skull"), x + 2, y + 2, chance.randrange(2))
            else:
                wall.fill(x + 1, y + 4, 6, 1, BONE[0])
                wall.fill(x + 2, y + 6, 6, 1, BONE[1])
    return wall


def crypt_floor(width: int, height: int, chance: Random) -> PaletteImage:
    """Grave slabs, some of which bear a cross and some an epitaph."""
    floor = PaletteImage.blank(width, height, STONE[0])
    for row, y in enumerate(range(0, height, 13)):
        for x in range(-row * 9 % 26 - 26, width, 26):
            shade, carving = chance.choice((1, 1, 2)), chance.randrange(4)
            floor.fill(x, y, 25, 12, STONE[2], shade)
            floor.fill(x + 1, y, 22, 1, STONE[3], shade)
            if carving == 0:
                floor.fill(x + 5, y + 6, 15, 1, STONE[3], shade)
                floor.fill(x + 5, y + 5, 15, 1, STONE[1], shade)
                floor.fill(x + 9, y + 2, 2, 8, STONE[1], shade)
            for line in (3, 5, 7) if carving == 1 else ():
                floor.fill(x + 5, y + line, chance.randint(8, 15), 1, STONE[1])
    return floor


def ghost_lights() -> dict[str, Picture]:
    """Every flame in the crypt burns violet."""
    violet = (*PURPLE[1:], STEEL[-1])
    return {
        f"ghostly {name}": coloured(recoloured(drawing(name), FIRE, violet))
        for name in ("torch", "candles", "brazier")
    }


def furnace_wall(width: int, height: int) -> PaletteImage:
    """Riveted plates, over a gutter of molten metal."""
    wall = _plates(width, height, 16, 9, Random(3))
    _channel(wall, height - 6)
    return wall


def furnace_floor(width: int, height: int, chance: Random) -> PaletteImage:
    """Riveted plates, cut by two channels with a grating over each."""
    floor = _plates(width, height, 20, 16, chance)
    left = chance.choice((34, 42, 50))
    for x in (left, width - left - 5):
        floor.fill(x - 2, 0, 9, height, RED[0])
        for inset, colour in enumerate(FIRE[:3]):
            floor.fill(x + inset, 0, 5 - 2 * inset, height, colour)
        for y in range(2, height, 7):
            floor.fill(x + chance.randint(1, 3), y, 1, 2, FIRE[3])
        for y in range(22, 50, 3):
            floor.fill(x - 3, y, 11, 2, STONE[2])
            floor.fill(x - 3, y, 10, 1, STONE[3])
    return floor


def _plates(width: int, height: int, wide: int, high: int, chance: Random) -> PaletteImage:
    iron = PaletteImage.blank(width, height, INK)
    for row, y in enumerate(range(0, height, high)):
        for x in range(-(row % 2) * wide // 2, width, wide):
            shade = chance.choice((0, 1, 1))
            iron.fill(x, y, wide - 1, high - 1, STONE[2], shade)
            iron.fill(x, y, wide - 2, 1, STONE[3], shade)
            for across in (2, wide - 4):
                for down in (2, high - 4):
                    iron.fill(x + across, y + down, 1, 1, STONE[4])
                    iron.fill(x + across, y + down + 1, 1, 1, STONE[0])
            iron.fill(x + chance.randint(4, wide - 8), y + high - 2, 4, 1, WOOD[1])
    return iron


def _channel(image: PaletteImage, top: int) -> None:
    for y, colour in enumerate((RED[0], FIRE[0], FIRE[1], FIRE[2], FIRE[1], STONE[3]), top):
        image.fill(0, y, image.width, 1, colour)
    for x in range(0, image.width, 11):
        image.fill(x, top + 3, 4, 1, FIRE[3])

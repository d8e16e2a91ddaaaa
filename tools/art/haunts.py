"""What a haunt does to a room, and the scenes in which each haunt ends."""

import math
from functools import partial
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from roguelike.content.palette import (
    BLUE,
    CLEAR,
    FIRE,
    GLEAM,
    GREEN,
    INK,
    PURPLE,
    RED,
    SKIN,
    STEEL,
    TEAL,
    TILE,
    WOOD,
    Drawing,
    coloured,
)
from roguelike.ui.window.toolkit.tilesets.art import GROUND
from roguelike.ui.window.world.plans import HOUSE_ROOM
from tools.art import outdoors
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture, drawing, recoloured
from tools.art.light import BAND, MOONLIT, dither

_WIDTH, _HEIGHT = HOUSE_ROOM.size
_X, _Y = _WIDTH // 2, 35
"""The middle of a room's floor."""
_SUNRISE = (BLUE[1], BLUE[2], PURPLE[3], RED[3], SKIN[2], FIRE[2])
_WITCHING = (INK, PURPLE[0], TEAL[0], GREEN[1], GREEN[2])


def marked_rooms() -> dict[str, Picture]:
    """Each lies over a whole room that has the mark of that name."""
    drawings = {
        "circle": _circle(PURPLE[3], PURPLE[1]),
        "lit circle": _circle(FIRE[2], FIRE[0]),
        "key": _halo(FIRE[2]),
        **dict.fromkeys(("hatch", "locked hatch", "way out"), _halo(TEAL[2])),
        "cracking": _cracks(),
        "fallen": _pit(),
    }
    return {f"marked {name}": coloured(np.asarray(each)) for name, each in drawings.items()}


def _around(turn: float, across: float, down: float, y: int = _Y) -> tuple[int, int]:
    angle = turn * math.tau
    return round(_X + across * math.sin(angle)), round(y - down * math.cos(angle))


def _circle(chalk: int, edge: int) -> Image.Image:
    image = Image.new("L", HOUSE_ROOM.size, CLEAR)
    pen = ImageDraw.Draw(image)
    pen.ellipse((_X - 24, _Y - 15, _X + 24, _Y + 15), PURPLE[0], edge, 3)
    pen.ellipse((_X - 23, _Y - 14, _X + 23, _Y + 14), outline=chalk)
    pen.line([_around(point * 3 / 7, 22, 13) for point in range(8)], edge)
    return image


def _halo(colour: int) -> Image.Image:
    image = Image.new("L", HOUSE_ROOM.size, CLEAR)
    pen = ImageDraw.Draw(image)
    pen.ellipse((_X - 20, _Y - 8, _X + 20, _Y + 14), GLEAM, colour)
    pen.point([_around(spark / 16, 24, 14, _Y + 3) for spark in range(16)], colour)
    return image


def _cracks() -> Image.Image:
    image, chance = Image.new("L", HOUSE_ROOM.size, CLEAR), Random(5)
    pen = ImageDraw.Draw(image)
    rays = [
        [_around(ray / 7 + chance.uniform(-0.05, 0.05), far * 8, far * 5) for far in range(5)]
        for ray in range(7)
    ]
    for colour, width in ((INK, 3), (FIRE[1], 1)):
        for ray in rays:
            for far, ends in enumerate(pairwise(ray)):
                if far < 3 or colour == INK:
                    pen.line(ends, colour, width if far < 3 else 1)
    return image


def _pit() -> Image.Image:
    """The stumps of floorboards around a hole."""
    image, chance = Image.new("L", HOUSE_ROOM.size, INK), Random(3)
    pen = ImageDraw.Draw(image)
    for _ in range(14):
        x, y = chance.randrange(12, _WIDTH - 14), chance.randrange(10, _HEIGHT - 8)
        pen.line((x, y, x + chance.randint(1, 5), y + chance.randint(-2, 2)), STEEL[0])
    for y in range(0, _HEIGHT, 4):
        corner = abs(y + 2 - _HEIGHT // 2) ** 2 // 44
        for edge, way in ((0, 1), (_WIDTH - 1, -1)):
            end = edge + way * (corner + chance.randint(1, 9))
            for row, colour in enumerate((WOOD[2], WOOD[1], WOOD[0])):
                pen.line((edge, y + row, end - way * chance.randint(0, 3), y + row), colour)
    pen.rectangle((0, 0, _WIDTH - 1, _HEIGHT - 1), outline=STEEL[1])
    return image


def haunt_endings() -> dict[str, Picture]:
    """The scene for each `Outcome.ending`, with room for the winners just left of the middle."""
    painters = {
        "unlocked": _unlocked,
        "dawn": _dawn,
        "ritual": _ritual,
        "way out": partial(_ruin, escaped=True),
        "collapse": partial(_ruin, escaped=False),
    }
    pictures = {}
    for name, paint in painters.items():
        scene = PaletteImage.scene()
        paint(scene, scene.width // 2)
        pictures[f"ending {name}"] = scene.lit(MOONLIT)
    return pictures


def _house(windows: int) -> Drawing:
    return recoloured(drawing("mansion"), FIRE, (windows,) * len(FIRE))


def _heavens(scene: PaletteImage, colours: tuple[int, ...], brightness: int) -> None:
    scene.warm[:] = scene.cool[:] = brightness * BAND
    outdoors.sky(scene, colours, GROUND)


def _grounds(scene: PaletteImage, house: Drawing, x: int) -> None:
    outdoors.hills(scene, GROUND - 8, 4, PURPLE[0])
    scene.stamp(house, x - house.shape[1] // 2, GROUND + 2 - len(house))
    for across in (92, 128, 300, 340):
        scene.put("dead tree", across, GROUND + 3, across % 3 == 0)
    outdoors.hills(scene, GROUND, 1, GREEN[0], TEAL[0])
    for across in range(8, scene.width + 8, TILE):
        if abs(across - x) > 36:
            scene.put("railings", across, GROUND + 4)
    chance = Random(x)
    for across in range(5, scene.width, 13):
        scene.put("grass", across, chance.randint(GROUND + 10, scene.height - 1))


def _unlocked(scene: PaletteImage, middle: int) -> None:
    _heavens(scene, outdoors.DAWN, 3)
    outdoors.stars(scene, GROUND - 44)
    _grounds(scene, _house(FIRE[0]), middle - 44)
    scene.put("open hatch", middle + 30, GROUND + 23)
    scene.stand("key", middle + 56, GROUND + 24)
    scene.stand("key", middle + 66, GROUND + 32, flip=True)
    scene.glow(middle + 36, GROUND + 14, 50, 5)


def _dawn(scene: PaletteImage, middle: int) -> None:
    _heavens(scene, _SUNRISE, 5)
    outdoors.disc(scene, middle + 52, GROUND - 18, 20, FIRE[3])
    scene.glow(middle + 52, GROUND - 14, 110, 4)
    for across, up in ((-110, 56), (20, 62), (104, 48)):
        scene.put("cloud", middle + across, GROUND - up, across > 0)
    _grounds(scene, _house(INK), middle - 44)
    for across, down in ((22, 24), (42, 18), (62, 25)):
        scene.stand("action snuff", middle + across, GROUND + down)


def _ritual(scene: PaletteImage, middle: int) -> None:
    _heavens(scene, _WITCHING, 2)
    outdoors.stars(scene, GROUND - 50)
    for across in (-66, 66):
        # The moon has a twin, and both are looking.
        outdoors.disc(scene, middle + across, GROUND - 42, 15, FIRE[0])
        outdoors.disc(scene, middle + across, GROUND - 42, 12, FIRE[2])
        for wide, high in ((2, 24), (4, 18), (6, 10)):
            scene.fill(middle + across - wide // 2, GROUND - 42 - high // 2, wide, high, INK)
        scene.glow(middle + across, GROUND - 42, 50, 5)
    _grounds(scene, _house(FIRE[1]), middle)
    ring = np.asarray(_circle(FIRE[2], FIRE[0]))
    scene.stamp(ring, middle + 30 - _X, GROUND + 20 - _Y)
    for across, down in ((30, 10), (10, 29), (50, 29)):
        scene.put("action light", middle + across, GROUND + down)
    scene.glow(middle + 20, GROUND + 16, 80, 6)


def _ruin(scene: PaletteImage, middle: int, escaped: bool) -> None:
    _heavens(scene, outdoors.DAWN if escaped else outdoors.BLOOD, 3 if escaped else 2)
    outdoors.stars(scene, GROUND - 44)
    x, chance = middle + 20 * escaped, Random(2)
    for _ in range(16):
        radius = chance.randint(9, 18)
        down, across = np.ogrid[-radius:radius, -radius:radius]
        dense = np.hypot(across, down) * 16 / radius < 20 - dither(2 * radius, 2 * radius)
        dust = np.where(dense & (np.hypot(across, down) < radius), STEEL[2], CLEAR)
        at = x + chance.randint(-60, 36), GROUND - chance.randint(26, 62)
        scene.stamp(dust.astype(np.uint8), *at)
    _grounds(scene, _broken(_house(FIRE[1]), chance), x)
    for across in range(-44, 50, 11):
        name = chance.choice(("rockfall", "rockfall", "barred"))
        scene.put(name, x + across, GROUND + chance.randint(5, 10), across % 2 == 0, shade=2)
    for across in (-22, 9, 30):
        scene.put("flames", x + across, GROUND - 2)
    scene.glow(x, GROUND - 4, 80, 5)


def _broken(house: Drawing, chance: Random) -> Drawing:
    """One tower stands, and the rest is cut down along a ragged line."""
    height, width = house.shape
    steps = np.repeat([chance.randint(0, 9) for _ in range(width)], 3)[:width]
    line = np.interp(range(width), (18, 30, width * 0.6, width), (-9, 26, 40, 24)) + steps
    return np.where(np.arange(height)[:, None] >= line, house, CLEAR).astype(np.uint8)

"""Skies, moons and hills for the scenes that are set outside."""

from random import Random

import numpy as np

from roguelike.content.palette import BLUE, CLEAR, GOLD, INK, MOON, PURPLE, RED, SKIN, STEEL
from tools.art.canvas import PaletteImage
from tools.art.light import dither

NIGHT = (STEEL[0], BLUE[0], BLUE[0], PURPLE[0], PURPLE[1])
MORNING = (BLUE[1], BLUE[2], BLUE[3], SKIN[2], GOLD[2])
DAWN = (BLUE[0], PURPLE[0], PURPLE[1], PURPLE[2], RED[3], SKIN[2])
BLOOD = (INK, PURPLE[0], RED[0], RED[0], RED[1])
_SKY = 96
"""How far above the horizon the last band of colour begins."""


def sky(scene: PaletteImage, colours: tuple[int, ...], horizon: int) -> None:
    """Fills the scene with bands of colour, from the top down to the horizon."""
    height = (np.arange(scene.height)[:, None] - horizon + _SKY) / _SKY * len(colours)
    band = (height + dither(scene.width, scene.height) / 40 - 0.2).astype(int)
    scene.colours[:] = np.take(colours, band, mode="clip")


def stars(scene: PaletteImage, lowest: int) -> None:
    chance = Random(lowest)
    for _ in range(scene.width * lowest // 260):
        at = chance.randrange(scene.width), chance.randrange(lowest)
        scene.fill(*at, 1, 1, chance.choice(MOON))


def disc(scene: PaletteImage, x: int, y: int, radius: int, colour: int) -> None:
    down, across = np.ogrid[-radius:radius, -radius:radius]
    inside = np.hypot(across + 0.5, down + 0.5) <= radius
    scene.stamp(np.where(inside, colour, CLEAR).astype(np.uint8), x - radius, y - radius)


def moon(
    scene: PaletteImage, x: int, y: int, radius: int, face: int = MOON[2], seas: int = MOON[1]
) -> None:
    disc(scene, x, y, radius, face)
    for across, down, size in ((-4, -3, 5), (3, 4, 4), (4, -4, 8), (-3, 5, 9)):
        disc(scene, x + across * radius // 10, y + down * radius // 10, radius // size, seas)
    scene.glow(x, y, radius * 4, 7, cool=face in MOON)


def hills(
    scene: PaletteImage, level: int, rise: int, colour: int, crest: int | None = None
) -> None:
    """Fills everything below a rolling line, whose top edge may catch the light."""
    x = np.arange(scene.width)
    line = (level - rise * (np.sin(x / 37 + level) + np.sin(x / 15 + rise) / 3)).astype(int)
    depth = np.arange(scene.height)[:, None] - line
    scene.colours[depth >= 0] = colour
    if crest is not None:
        scene.colours[(depth >= 0) & (depth * 4 <= dither(scene.width, scene.height))] = crest

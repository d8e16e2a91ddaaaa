"""Quiet scenes for a menu to stand in front of, each in its game's mood."""

from functools import lru_cache

from roguelike.ui.pictures import masonry, outdoors
from roguelike.ui.pictures.canvas import Canvas
from roguelike.ui.pictures.light import BAND, MOODS, beam
from roguelike.ui.pictures.palette import GREEN, PURPLE, TEAL
from roguelike.ui.pictures.sheet import TILE, Picture

_BAY = 84
"""From one arch of an arcade to the next."""


@lru_cache(maxsize=3)
def menu_picture(mode: str, columns: int, rows: int) -> Picture:
    """A scene whose interest is at its sides, where a menu leaves it in view."""
    scene = Canvas.blank(columns * TILE, rows * TILE)
    ground = scene.height * 4 // 5
    if mode == "mansion":
        _avenue(scene, ground)
    else:
        _hall(scene, ground, cold=mode == "keep")
    return scene.lit(MOODS[mode])


def arcade(scene: Canvas, ground: int, cold: bool) -> None:
    """Fills a scene with a paved hall and a row of blind arches, one of them in the middle."""
    scene.paste(masonry.bricks(scene.width, ground, 8, 18), 0, 0)
    scene.paste(masonry.flagstones(scene.width, scene.height - ground, cold), 0, ground)
    scene.darken(0, ground, scene.width, 3, 3)
    wide, high = _BAY - 8, min(ground - 4, _BAY)
    recess = masonry.bricks(wide, high).colours * masonry.archway(wide, high, 1)
    for x in range((scene.width - wide) // 2 % _BAY - _BAY, scene.width, _BAY):
        scene.stamp(recess, x, ground - high, shade=2)
        scene.stamp(masonry.arch(wide, high, 6), x, ground - high)
    scene.glow(scene.width // 2, ground - 16, scene.width * 2 // 3, 3.5, cool=cold)


def _hall(scene: Canvas, ground: int, cold: bool) -> None:
    arcade(scene, ground, cold)
    for x, piece in ((16, "barrel"), (scene.width - 16, "urn")):
        scene.put("torch", x, ground - 36)
        scene.glow(x, ground - 40, 64, 6)
        scene.stand("statue" if cold else piece, x, ground + 6)
        scene.put("arrow slit" if cold else "banner", x, ground - _BAY - 4)
        if cold:
            scene.shine(beam(10, 70, 20, 3), x - 5, ground - _BAY - 6, cool=True)


def _avenue(scene: Canvas, ground: int) -> None:
    scene.warm[:] = scene.cool[:] = 2 * BAND
    outdoors.sky(scene, outdoors.NIGHT, ground)
    outdoors.stars(scene, ground * 2 // 3)
    outdoors.moon(scene, scene.width - 20, 28, 11)
    outdoors.hills(scene, ground - 10, 4, PURPLE[0])
    scene.put("mansion", 20, ground + 2)
    scene.put("dead tree", scene.width - 18, ground + 2)
    outdoors.hills(scene, ground, 1, GREEN[0], TEAL[0])
    for x in range(64, scene.width + TILE, TILE):
        scene.put("railings", x, ground + 4)
    scene.stand("gravestone", scene.width - 20, ground + 18)

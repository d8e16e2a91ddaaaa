"""The title: a wall with three doorways, each open on one of the games."""

from functools import cache, lru_cache

import numpy as np

from roguelike.ui.pictures import masonry
from roguelike.ui.pictures.canvas import Canvas
from roguelike.ui.pictures.light import COLD, MOONLIT, TORCHLIT, beam, pool
from roguelike.ui.pictures.outdoors import NIGHT, hills, moon, sky, stars
from roguelike.ui.pictures.palette import CLEAR, FIRE, GOLD, INK, RED, STEEL
from roguelike.ui.pictures.sheet import TILE, Box, Picture, coloured, drawing, frozen

_JAMB = 6


def title_door_boxes(columns: int, rows: int) -> dict[str, Box]:
    """Each game's doorway, arch included."""
    width, height = columns * TILE, rows * TILE
    wide, high = min(width // 8 * 2, 96), min(height * 9 // 20, 120)
    apart = min(width * 3 // 10, wide * 3 // 2)
    return {
        mode: ((width - wide) // 2 + place * apart, height * 3 // 4 - high, wide, high)
        for place, mode in enumerate(_VIEWS, -1)
    }


@lru_cache(maxsize=2)
def title_picture(columns: int, rows: int) -> Picture:
    """The whole scene, with calm wall above the doors and calm floor below them."""
    width, height = columns * TILE, rows * TILE
    ground = height * 3 // 4
    hall = Canvas.blank(width, height)
    hall.paste(masonry.bricks(width, ground, 8, 20), 0, 0)
    hall.paste(masonry.flagstones(width, height - ground, False), 0, ground)
    hall.darken(0, ground, width, 3, 3)
    boxes = title_door_boxes(columns, rows)
    for mode, (x, y, wide, high) in boxes.items():
        hall.stamp(masonry.arch(wide, high, _JAMB), x, y)
        hall.glow(x + wide // 2, y + high // 2, wide, 5, mode != "run")
        hall.shine(pool(wide * 3 // 4, 36, 8), x - wide // 4, ground - 32, mode != "run")
    (first, top, wide, high), (second, *_), (third, *_) = boxes.values()
    gap = (second - first - wide) // 2
    for x in (first - gap, second - gap, third - gap, third + wide + gap):
        hall.put("torch", x, top + high // 2)
        hall.glow(x, top + high // 2 - 10, 52, 6)
    for name, x in (("barrel", first - gap), ("skull pile", second - gap), ("urn", third - gap)):
        hall.stand(name, x, ground + 5)
    hall.stand("fern", third + wide + gap, ground + 5)
    hall.put("ivy", third + wide - 6, top + 26)
    hall.stamp(drawing("cobweb"), 0, 0)
    hall.stamp(drawing("cobweb")[:, ::-1], width - drawing("cobweb").shape[1], 0)
    picture = hall.lit(TORCHLIT).copy()
    for mode, (x, y, wide, high) in boxes.items():
        opening = masonry.archway(wide, high, _JAMB + 1)
        picture[y : y + high, x : x + wide][opening] = _VIEWS[mode](wide, high)[opening]
    return frozen(picture)


def _chamber(width: int, height: int, dressed: bool) -> Canvas:
    room = Canvas.blank(width, height)
    ground = height - 30
    room.paste(masonry.bricks(width, ground), 0, 0)
    room.paste(masonry.flagstones(width, 30, dressed), 0, ground)
    room.darken(0, ground, width, 3, 3)
    return room


def _dungeon(width: int, height: int) -> Picture:
    room, middle = _chamber(width, height, False), width // 2
    room.put("torch", middle, height - 44)
    for side in (-1, 1):
        room.put("banner", middle + side * 22, height - 42)
    room.glow(middle, height - 36, 70, 11)
    room.stand("gold heap", middle + 22, height - 22)
    room.stand("small treasure chest", middle + 2, height - 20)
    room.stand("knight", middle - 16, height - 5)
    room.stand("orc", middle + 18, height - 4, flip=True)
    return room.lit(TORCHLIT)


def _keep(width: int, height: int) -> Picture:
    room, middle = _chamber(width, height, True), width // 2
    for side in (-1, 1):
        room.put("arrow slit", middle + side * 14, height - 52)
        room.shine(beam(10, 56, 8, 3), middle + side * 14 - 5, height - 56, cool=True)
    room.glow(middle, height - 24, 70, 7, cool=True)
    room.glow(middle + 8, height - 16, 30, 5)
    room.stand("hoard", middle + 12, height - 18)
    room.stand("large dragon", middle + 9, height - 13)
    room.stand("ranger", middle - 19, height - 3)
    return room.lit(COLD)


def _mansion(width: int, height: int) -> Picture:
    night = Canvas.blank(width, height)
    sky(night, NIGHT, height - 16)
    stars(night, height // 2)
    moon(night, width // 2 + 12, max(height - 72, 18), 9)
    night.put("mansion", width // 2, height - 15)
    hills(night, height - 17, 1, STEEL[0])
    night.stand("agatha", width // 2 - 14, height - 2)
    night.stand("gravestone", width // 2 + 20, height - 4)
    night.glow(width // 2, height - 24, 80, 7, cool=True)
    night.glow(width // 2 - 10, height - 8, 26, 6)
    return night.lit(MOONLIT)


_VIEWS = {"run": _dungeon, "keep": _keep, "mansion": _mansion}


@cache
def logo() -> Picture:
    """The game's name in gold, on a clear background."""
    space = np.zeros((drawing("letter T").shape[0], 2), np.uint8)
    glyphs = [drawing(f"letter {each}") if each != " " else space.repeat(2, 1) for each in _NAME]
    shape = np.pad(np.hstack([part for glyph in glyphs for part in (glyph, space)]) != CLEAR, 2)
    word = Canvas.blank(shape.shape[1], shape.shape[0] + 1, CLEAR)
    for x, y in np.ndindex(3, 4):
        word.stamp((shape * INK).astype(np.uint8), x - 1, y - 1)
    word.stamp((shape * RED[1]).astype(np.uint8), 0, 1)
    gold = np.repeat((GOLD[2], GOLD[1], FIRE[1]), (8, 5, len(shape) - 13))[:, None]
    face = np.where(shape & ~np.roll(shape, 1, 0), FIRE[3], shape * gold)
    word.stamp(face.astype(np.uint8), 0, 0)
    return coloured(word.colours)


_NAME = "THREE DOORS"

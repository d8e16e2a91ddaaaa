"""The title: a hall with three doorways, each open on a game, and a stair down to the fourth."""

from dataclasses import replace

import numpy as np

from roguelike.content.palette import CLEAR, FIRE, FLAGS, GOLD, INK, RED, STEEL, WOOD, coloured
from roguelike.ui.window.toolkit.tilesets.art import TITLE_DOORS, TITLE_STAIR
from tools.art import masonry
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture, drawing
from tools.art.light import COLD, MOONLIT, TORCHLIT, beam, pool
from tools.art.outdoors import NIGHT, hills, moon, sky, stars
from tools.art.stairs import stairwell

_NAME = "THREE DOORS"
_JAMB = 6
_HALL = replace(TORCHLIT, dark=(0.3, 0.28, 0.4), stone=FLAGS)


def title_picture() -> Picture:
    """The whole scene, with calm wall above the doors and calm floor below them."""
    hall = PaletteImage.scene()
    width, height, ground = hall.width, hall.height, TITLE_DOORS[0].bottom
    hall.paste(masonry.bricks(width, ground, 8, 20), 0, 0)
    hall.paste(masonry.flagstones(width, height - ground, False), 0, ground)
    hall.darken(0, ground, width, 3, 3)
    boxes = dict(zip(_VIEWS, TITLE_DOORS, strict=True))
    for mood, (x, y, wide, high) in boxes.items():
        hall.stamp(masonry.arch(wide, high, _JAMB), x, y)
        hall.glow(x + wide // 2, y + high // 2, wide, 5, mood != TORCHLIT)
        hall.shine(pool(wide * 3 // 4, 36, 8), x - wide // 4, ground - 32, mood != TORCHLIT)
    (first, top, wide, high), (second, *_), (third, *_) = boxes.values()
    gap = (second - first - wide) // 2
    for x in (first - gap, second - gap, third - gap, third + wide + gap):
        hall.put("torch", x, top + high // 2)
        hall.glow(x, top + high // 2 - 10, 52, 6)
    for name, x in (("barrel", first - gap), ("skull pile", second - gap), ("urn", third - gap)):
        hall.stand(name, x, ground + 5)
    hall.stand("fern", third + wide + gap, ground + 5)
    hall.put("ivy", third + wide - 6, top + 26)
    _add_stair(hall)
    picture = hall.lit(_HALL).copy()
    for mood, (x, y, wide, high) in boxes.items():
        opening = masonry.archway(wide, high, _JAMB + 1)
        view = _VIEWS[mood](wide, high)
        _swing_doors_open(view)
        picture[y : y + high, x : x + wide][opening] = view.lit(mood)[opening]
    return picture


def _add_stair(hall: PaletteImage) -> None:
    x, y, wide, high = TITLE_STAIR
    hall.glow(*TITLE_STAIR.middle, wide, 7)
    for side in (x - 10, x + wide + 10):
        hall.stand("brazier", side, y + high // 2)
        hall.glow(side, y + high // 2 - 6, 40, 4)
    well = stairwell(wide, high, kerb=4, steps=13, drop=2)
    inside, area = well.colours != CLEAR, np.s_[y : y + high, x : x + wide]
    for own, wells in zip(vars(hall).values(), vars(well).values(), strict=True):
        own[area][inside] = wells[inside]


def _swing_doors_open(view: PaletteImage) -> None:
    """Adds the two leaves, opened inward and so seen nearly edge on."""
    for step, colour in enumerate((WOOD[0], WOOD[1], WOOD[1], WOOD[0], WOOD[1], WOOD[2], INK)):
        for x in (_JAMB + 1 + step, view.width - _JAMB - 2 - step):
            view.fill(x, 0, 1, view.height - step, colour)
            if colour != INK:
                for strap in (12 + step // 2, 44 - step // 4):
                    view.fill(x, view.height - strap, 1, 2, STEEL[2])


def _chamber(width: int, height: int, dressed: bool) -> PaletteImage:
    room = PaletteImage.blank(width, height)
    ground = max(height - 30, 0)
    room.paste(masonry.bricks(width, ground), 0, 0)
    room.paste(masonry.flagstones(width, 30, dressed), 0, ground)
    room.darken(0, ground, width, 3, 3)
    return room


def _dungeon(width: int, height: int) -> PaletteImage:
    room, middle = _chamber(width, height, False), width // 2
    room.put("torch", middle, height - 44)
    for side in (-1, 1):
        room.put("banner", middle + side * 16, height - 42)
    room.glow(middle, height - 26, 70, 8)
    room.stand("small treasure chest", middle, height - 21)
    room.stand("knight", middle - 14, height - 4)
    room.stand("orc", middle + 15, height - 4)
    return room


def _keep(width: int, height: int) -> PaletteImage:
    room, middle = _chamber(width, height, True), width // 2
    for side in (-1, 1):
        room.put("arrow slit", middle + side * 14, height - 45)
        room.shine(beam(10, 56, 8, 3), middle + side * 14 - 5, height - 49, cool=True)
    room.glow(middle, height - 24, 70, 7, cool=True)
    room.glow(middle, height - 16, 40, 3)
    room.stand("large dragon", middle + 6, height - 17)
    room.stand("ranger", middle - 15, height - 3)
    return room


def _mansion(width: int, height: int) -> PaletteImage:
    night = PaletteImage.blank(width, height)
    sky(night, NIGHT, height - 16)
    stars(night, height // 2)
    moon(night, width // 2 + 12, 18, 6)
    night.put("mansion", width // 2, height - 11)
    hills(night, height - 13, 1, STEEL[0])
    night.stand("agatha", width // 2 - 14, height - 3)
    night.stand("gravestone", width // 2 + 16, height - 4)
    night.glow(width // 2, height - 24, 80, 7, cool=True)
    night.glow(width // 2 - 10, height - 8, 26, 6)
    return night


_VIEWS = {TORCHLIT: _dungeon, COLD: _keep, MOONLIT: _mansion}


def logo() -> Picture:
    """The game's name in gold, on a clear background."""
    space = np.zeros((drawing("letter T").shape[0], 2), np.uint8)
    glyphs = [drawing(f"letter {each}") if each != " " else space.repeat(2, 1) for each in _NAME]
    shape = np.pad(np.hstack([part for glyph in glyphs for part in (glyph, space)]) != CLEAR, 2)
    word = PaletteImage.blank(shape.shape[1], shape.shape[0] + 1, CLEAR)
    for x, y in np.ndindex(3, 4):
        word.stamp((shape * INK).astype(np.uint8), x - 1, y - 1)
    word.stamp((shape * RED[1]).astype(np.uint8), 0, 1)
    gold = np.repeat((GOLD[2], GOLD[1], FIRE[1]), (8, 5, len(shape) - 13))[:, None]
    face = np.where(shape & ~np.roll(shape, 1, 0), FIRE[3], shape * gold)
    word.stamp(face.astype(np.uint8), 0, 0)
    return coloured(word.colours)

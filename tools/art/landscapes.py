"""The decors that are no built room: each one's far side, ground, borders and gates.

They have the measures of a dungeon's room, so that the same doors, figures and traps fit them.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from roguelike.content.palette import (
    BLUE,
    BONE,
    CLEAR,
    FIRE,
    FLAGS,
    GOLD,
    GREEN,
    INK,
    MOON,
    PURPLE,
    RED,
    SHADOW,
    SLATE,
    STEEL,
    STONE,
    TEAL,
    WOOD,
)
from roguelike.ui.window.world.plans import CHAMBER, HOUSE_ROOM
from tools.art import masonry
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture
from tools.art.light import dither

_WIDTH, _HEIGHT = CHAMBER.size
_, _FAR, _ACROSS, _DEEP = CHAMBER.floor
_BORDER = 8
_LEAVES, _DARK_LEAVES = GREEN[:3], (STEEL[0], *GREEN[:2])
_Ramp = tuple[int, ...]


def _clump(image: PaletteImage, x: int, y: int, wide: int, high: int, ramp: _Ramp) -> None:
    """A rounded stone or bush around a point, lit from the upper left. The ramp has three tones."""
    down, across = np.mgrid[-high : high + 1, -wide : wide + 1]
    u, v = across / (wide + 0.4), down / (high + 0.4)
    grain = dither(2 * wide + 1, 2 * high + 1) / 16 - 0.5
    from_light = np.hypot(u + 0.3, v + 0.5) + grain * 0.25
    colours = np.take(ramp, (from_light < 1.1).astype(int) + (from_light < 0.5))
    colours[np.hypot(u, v) > 1] = CLEAR
    image.stamp(np.where(colours, INK, CLEAR).astype(np.uint8), x - wide, y - high + 1)
    image.stamp(colours.astype(np.uint8), x - wide, y - high)


def _scatter(image: PaletteImage, chance: Random, count: int, colour: int, shade: int = 0) -> None:
    for _ in range(count):
        at = chance.randrange(image.width), chance.randrange(image.height)
        image.fill(*at, chance.randint(1, 2), 1, colour, shade)


def _tufts(ground: PaletteImage, chance: Random, count: int, shade: int) -> None:
    for _ in range(count):
        x, y = chance.randrange(_ACROSS), chance.randrange(_DEEP)
        for across, down in ((0, 0), (1, 1), (2, 0)):
            ground.fill(x + across, y + down, 1, 1, GREEN[2], shade)


def _from_the_middle(chance: Random) -> np.ndarray:
    """For each pixel of the ground, its distance as a share of a ragged patch's reach."""
    y, x = np.mgrid[:_DEEP, :_ACROSS]
    ragged = np.sin(x / 7 + chance.random() * 6) * 0.07 + dither(_ACROSS, _DEEP) / 90
    distance: np.ndarray = np.hypot((x - _ACROSS / 2) / 60, (y - 35) / 19) + ragged
    return distance


def _dusk(horizon: int) -> PaletteImage:
    sky, chance = PaletteImage.blank(_WIDTH, _FAR), Random(horizon)
    band = np.arange(_FAR)[:, None] / horizon * 4 + dither(_WIDTH, _FAR) / 24 - 0.3
    sky.colours[:] = np.take((BLUE[0], BLUE[1], PURPLE[2], RED[3]), band.astype(int), mode="clip")
    for x in range(4, _WIDTH, 11):
        sky.fill(x + chance.randrange(8), chance.randrange(horizon // 2), 1, 1, MOON[2])
    return sky


# The shore


def _sea() -> PaletteImage:
    sea, chance = _dusk(11), Random(1)
    for top, colour in ((11, BLUE[1]), (21, TEAL[1])):
        for x in range(_WIDTH):
            sea.fill(x, top + round(np.sin(x / 6)) * (top > 11), 1, _FAR, colour, top > 11)
    for x, rise in enumerate((1, 2, 2, 3, 4, 4, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 1, 1, 1), 120):
        sea.fill(x, 11 - rise, 1, rise, BLUE[0])
    for y in range(12, 26, 2):
        for x in range(chance.randrange(20), _WIDTH, 26):
            crest = BLUE[2] if y < 21 else TEAL[2]
            sea.fill(x + chance.randrange(12), y, y // 4 + chance.randrange(3), 1, crest)
    for x in range(_WIDTH):
        edge = 28 + round(1.3 * np.sin(x / 8) + 0.7 * np.sin(x / 3.1))
        sea.fill(x, edge - 2, 1, 1, TEAL[2] if x % 3 else STEEL[5])
        sea.fill(x, edge - 1, 1, 2, STEEL[5])
        sea.fill(x, edge + 1, 1, _FAR, BONE[0], 3)
    return sea


def _sand(chance: Random) -> PaletteImage:
    sand = PaletteImage.blank(_ACROSS, _DEEP, BONE[0])
    y, x = np.mgrid[:_DEEP, :_ACROSS]
    wet = y - 2 * np.sin((x + _BORDER) / 8) + dither(_ACROSS, _DEEP) / 8
    sand.shade[:] = np.select([wet < 3, wet < 9], [3, 2], 1)
    for _ in range(30):
        left, top = chance.randrange(-8, _ACROSS), chance.randrange(12, _DEEP)
        for along in range(chance.randint(7, 16)):
            row = top + round(np.sin(along / 2.5))
            sand.fill(left + along, row, 1, 1, BONE[0], 2)
            sand.fill(left + along, row - 1, 1, 1, BONE[0])
    _scatter(sand, chance, 24, BONE[1], 1)
    _scatter(sand, chance, 16, STONE[2])
    return sand


# The garden and the forest


def _hedge() -> PaletteImage:
    hedge, chance = _dusk(14), Random(2)
    for x in range(2, _WIDTH, 19):
        _clump(hedge, x + chance.randrange(8), 13, 8, chance.randint(5, 8), _DARK_LEAVES)
    hedge.fill(0, 14, _WIDTH, _FAR, GREEN[0])
    for y in range(15, 29, 3):
        for x in range(-(y % 2) * 3, _WIDTH, 6):
            _clump(hedge, x + chance.randrange(2), y, 3, 2, _LEAVES)
    hedge.darken(0, 22, _WIDTH, _FAR, 2)
    hedge.fill(0, 29, _WIDTH, 3, WOOD[0])
    for x in range(2, _WIDTH, 5):
        y, petal = chance.randint(25, 28), chance.choice((RED[3], GOLD[2], PURPLE[3], STEEL[5]))
        hedge.fill(x, y, 1, 31 - y, GREEN[2], 1)
        hedge.fill(x - 1, y, 3, 1, petal)
        hedge.fill(x, y - 1, 1, 3, petal)
        hedge.fill(x, y, 1, 1, GOLD[1])
    return hedge


def _lawn(chance: Random) -> PaletteImage:
    """Mown in stripes, around a ring of gravel."""
    lawn = PaletteImage.blank(_ACROSS, _DEEP, GREEN[1])
    y, x = np.mgrid[:_DEEP, :_ACROSS]
    lawn.shade[:] = 1 + (x + y // 2) // 14 % 2
    _tufts(lawn, chance, 46, 2)
    far = np.hypot((x - _ACROSS / 2) / 56, (y - 35) / 19)
    lawn.colours[far < 1.07], lawn.shade[far < 1.07] = GREEN[0], 0
    lawn.colours[far < 1.03] = STONE[4]
    gravel = PaletteImage.blank(_ACROSS, _DEEP, STONE[2])
    _scatter(gravel, chance, 420, STONE[3])
    _scatter(gravel, chance, 220, STONE[1])
    lawn.colours[far < 0.97] = gravel.colours[far < 0.97]
    lawn.darken(0, 0, _ACROSS, 3, 3)
    return lawn


def _trees() -> PaletteImage:
    wood, chance = PaletteImage.blank(_WIDTH, _FAR, TEAL[0]), Random(3)
    wood.shade[:] = 2
    for x in range(0, _WIDTH, 7):
        wood.fill(x + chance.randrange(4), 0, chance.randint(1, 3), _FAR, GREEN[0], 2)
    for x in range(0, _WIDTH, 7):
        _clump(wood, x, 30, 5, chance.randint(2, 5), _DARK_LEAVES)
    for x in (13, 32, 52, 118, 139, 158):
        wide = chance.randint(5, 7)
        for y, flare in ((0, 0), (27, 1), (30, 2)):
            wood.fill(x - flare - 1, y, wide + 2 * flare + 2, _FAR, INK)
            wood.fill(x - flare, y, wide + 2 * flare, _FAR, WOOD[0])
            wood.fill(x - flare, y, wide + flare - 2, _FAR, WOOD[1])
            wood.fill(x - flare, y, 1, _FAR, WOOD[2])
        for y in range(10, 29, 4):
            wood.fill(x + chance.randint(1, wide - 3), y, 1, 3, WOOD[0])
    for y, ramp in ((8, _DARK_LEAVES), (4, _LEAVES), (0, _LEAVES)):
        for x in range(-y % 5, _WIDTH + 6, 9):
            _clump(wood, x, y + chance.randint(-1, 2), chance.randint(5, 7), 3, ramp)
    return wood


def _glade(chance: Random) -> PaletteImage:
    """Long grass around trodden earth."""
    glade = PaletteImage.blank(_ACROSS, _DEEP, GREEN[1])
    far = _from_the_middle(chance)
    glade.shade[:] = np.where(far > 1.45, 3, 2)
    _scatter(glade, chance, 160, GREEN[0])
    _tufts(glade, chance, 90, 2)
    earth = PaletteImage.blank(_ACROSS, _DEEP, BONE[0])
    _scatter(earth, chance, 120, WOOD[3])
    _scatter(earth, chance, 90, STONE[3])
    glade.colours[far < 1], glade.shade[far < 1] = earth.colours[far < 1], 3
    _scatter(glade, chance, 26, GOLD[0], 1)
    glade.darken(0, 0, _ACROSS, 2, 3)
    return glade


# The street


def _houses() -> PaletteImage:
    row = _dusk(9)
    for x, top, roof in (
        (-2, 1, RED),
        (34, 3, SLATE),
        (70, 0, SLATE),
        (106, 2, RED),
        (142, 0, SLATE),
    ):
        row.fill(x, top, 37, _FAR, INK)
        row.paste(_tiles(35, 10 - top, roof), x + 1, top + 1)
        row.fill(x + 1, 12, 35, 17, BONE[1], 2)
        row.darken(x + 1, 12, 35, 2, 3)
        for post in (1, 12, 23, 34):
            row.fill(x + post, 12, 2, 17, WOOD[0])
        row.fill(x + 1, 23, 35, 1, WOOD[0])
        for step in range(9):
            row.fill(x + 14 + step, 22 - step, 1, 2, WOOD[1])
        for left in (x + 4, x + 26):
            row.fill(left, 15, 7, 7, WOOD[0])
            row.fill(left + 1, 16, 5, 5, BLUE[0] if left % 5 == 0 else FIRE[2])
            row.fill(left + 3, 16, 1, 5, WOOD[0])
            row.fill(left + 1, 18, 5, 1, WOOD[0])
    row.paste(masonry.bricks(_WIDTH, 4, 4, 7), 0, 28)
    return row


def _tiles(width: int, height: int, ramp: _Ramp) -> PaletteImage:
    roof = PaletteImage.blank(width, height, ramp[0])
    for y in range(0, height, 3):
        for x in range(-(y % 2) * 2, width, 4):
            roof.fill(x, y, 3, 2, ramp[1], (x * 7 + y) % 3 % 2)
            roof.fill(x, y, 2, 1, ramp[2], 2)
    return roof


def _cobbles(chance: Random) -> PaletteImage:
    street = PaletteImage.blank(_ACROSS, _DEEP, FLAGS[1])
    for row, y in enumerate(range(13, _DEEP, 4)):
        x = -(row % 2) * 3
        while x < _ACROSS:
            wide, shade = chance.randint(4, 6), chance.choice((0, 0, 1, 2))
            dull, lit = STONE[1:3] if chance.random() < 0.14 else FLAGS[2:4]
            street.fill(x, y + 1, wide, 1, dull, shade)
            street.fill(x + 1, y + 2, wide - 1, 1, dull, shade)
            street.fill(x + 1, y, wide - 2, 1, lit, shade)
            x += wide + 1
    street.paste(masonry.flagstones(_ACROSS, 10, dressed=True), 0, 0)
    for x in range(0, _ACROSS, 12):
        street.fill(x, 9, 11, 2, STONE[3])
        street.fill(x, 11, 11, 2, STONE[1])
    street.darken(0, 13, _ACROSS, 1, 3)
    street.darken(0, 0, _ACROSS, 2, 3)
    return street


# The cave


def _rock_face() -> PaletteImage:
    face, chance = masonry.boulders(_WIDTH, _FAR, 11, 16, 4), Random(4)
    face.darken(0, 0, _WIDTH, _FAR, 2)
    face.darken(0, 0, _WIDTH, 19, 3)
    for x in range(2, _WIDTH, 7):
        x, long = x + chance.randrange(4), chance.randint(6, 17)
        for y in range(long):
            wide = 1 + (long - y) // 4
            face.fill(x - wide // 2, 4 + y, wide + 1, 1, INK)
            face.fill(x - wide // 2, 4 + y, wide, 1, STONE[2])
            face.fill(x - wide // 2, 4 + y, 1, 1, STONE[4])
    for x in range(0, _WIDTH + 6, 9):
        _clump(face, x, 1, 6, chance.randint(3, 5), STONE[:3])
        _clump(face, x + chance.randrange(5), 31, chance.randint(2, 5), 2, STONE[1:4])
    return face


def _cave_floor(chance: Random) -> PaletteImage:
    floor = masonry.boulders(_ACROSS, _DEEP, 27, 12, chance.randrange(99))
    floor.colours[floor.colours == STONE[0]] = STONE[1]
    floor.shade[:] = np.maximum(floor.shade, 1) + 1
    dust = _from_the_middle(chance) < 0.85
    floor.colours[dust], floor.shade[dust] = STONE[1], 0
    _scatter(floor, chance, 110, STONE[2], 1)
    _scatter(floor, chance, 50, STONE[0])
    floor.darken(0, 0, _ACROSS, 6, 3)
    floor.colours[:3][dither(_ACROSS, 3) > 4 * np.arange(3)[:, None]] = STONE[0]
    return floor


# Borders and gates


class _Landscape(NamedTuple):
    far_side: Callable[[], PaletteImage]
    ground: Callable[[Random], PaletteImage]
    border: _Ramp
    """Of the bushes or stones around the other three sides."""
    path: _Ramp
    """The two tones of a way out."""
    post: _Ramp = WOOD[1:]
    lintel: bool = False
    """Whether a beam lies over each gate."""


_LANDSCAPES = {
    "shore": _Landscape(_sea, _sand, SLATE[1:4], WOOD[1:3]),
    "garden": _Landscape(_hedge, _lawn, _LEAVES, STONE[2:4], STONE[2:]),
    "forest": _Landscape(_trees, _glade, _DARK_LEAVES, STONE[1:3]),
    "street": _Landscape(_houses, _cobbles, STONE[1:4], FLAGS[1:3], STONE[2:], lintel=True),
    "cave": _Landscape(_rock_face, _cave_floor, STONE[1:4], STONE[:2], lintel=True),
}


def _border(name: str, width: int, height: int) -> PaletteImage:
    if name == "street":
        roofs = PaletteImage.blank(width, height)
        roofs.paste(_tiles(width - 1, height - 1, SLATE), 0, 1)
        return roofs
    ramp, chance = _LANDSCAPES[name].border, Random(width)
    border = PaletteImage.blank(width, height, ramp[0])
    border.shade[:] = 3
    for along in range(0, max(width, height) + 4, 3):
        aside = 2 + along % 2 * 3 + chance.randrange(2)
        x, y = (along, aside) if width > height else (aside - 1, along)
        _clump(border, x, y, chance.randint(2, 4), chance.randint(2, 3), ramp)
    return border


def _path(image: PaletteImage, x: int, y: int, width: int, height: int, tones: _Ramp) -> None:
    """Planks or steps that lie across the way."""
    image.fill(x, y, width, height, tones[0])
    for row in range(y, y + height - 1, 3):
        image.fill(x + 1, row, width - 2 - row % 2, 2, tones[1], row // 3 % 2)


def _gateway(land: _Landscape, state: str, width: int, height: int) -> PaletteImage:
    """Two posts, seen from the front, and unless it is open a gate between them."""
    gate = PaletteImage.blank(width, height, CLEAR)
    if state != "open":
        dark, dull, lit = {"shut": WOOD[1:], "boss": RED[:3], "barred": STEEL[2:5]}[state]
        for y in (height // 2, height - 5):
            gate.fill(0, y - 1, width, 4, INK)
            gate.fill(0, y, width, 2, dark)
        for x in range(5 + (width - 12) % 4 // 2, width - 6, 4):
            top = 3 + int(abs(x + 1.5 - width / 2)) // 3
            gate.fill(x - 1, top + 1, 4, height - top - 1, INK)
            gate.fill(x, top, 2, 1, INK)
            gate.fill(x, top + 1, 2, height - top - 2, dull)
            gate.fill(x, top + 1, 1, height - top - 3, lit)
    for x in (0, width - 5):
        gate.fill(x, 0, 5, height, INK)
        for column, colour in enumerate(land.post[::-1], x + 1):
            gate.fill(column, 1, 1, height - 2, colour)
        gate.fill(x + 1, 3, 3, 1, land.post[0], 2)
    if land.lintel and height > 20:
        gate.fill(0, 0, width, 5, INK)
        for row, colour in enumerate(land.post[::-1], 1):
            gate.fill(1, row, width - 2, 1, colour)
    return gate


def _doors(land: _Landscape, state: str) -> dict[str, PaletteImage]:
    """The four pictures of a door, at the sizes that chamber.py gives them."""
    north, south = PaletteImage.blank(32, 32, CLEAR), PaletteImage.blank(40, 16, CLEAR)
    side, gate = PaletteImage.blank(16, 48, CLEAR), PaletteImage.blank(28, 40, CLEAR)
    tall = 26 if land.lintel else 20
    if land.lintel:
        north.fill(3, 8, 26, 24, INK)
    for y in range(20 if land.lintel else 11, _FAR, 3):
        narrower = (_FAR - y) // 3
        _path(north, 4 + narrower, y, 24 - 2 * narrower, 3, land.path)
    north.stamp(_gateway(land, state, 32, tall).colours, 0, _FAR - tall)
    _path(south, 6, 8, 28, 8, land.path)
    south.stamp(_gateway(land, state, 32, 15).colours, 4, 1)
    _path(side, 0, 16, _BORDER, 26, land.path)
    if state != "open":
        side.stamp(_gateway(land, state, 16, tall).colours, 0, 42 - tall)
    gate.fill(0, 36, 28, 2, SHADOW[0])
    gate.stamp(_gateway(land, state, 28, tall + 4).colours, 0, 33 - tall)
    return {"door north": north, "door south": south, "door side": side, "gate": gate}


def landscape_pictures() -> dict[str, Picture]:
    """Each is named like the part of a room that it replaces, after its decor."""
    pictures = {}
    (width, height), paper = HOUSE_ROOM.size, HOUSE_ROOM.floor.y
    for name, land in _LANDSCAPES.items():
        images = {f"floor {number}": land.ground(Random(number)) for number in (1, 2, 3)}
        images["wall north"] = land.far_side()
        images["wall south"] = _border(name, _WIDTH, _BORDER)
        images["wall side"] = _border(name, _BORDER, _HEIGHT)
        for state in ("open", "shut", "boss", "barred"):
            images |= {f"{door} {state}": image for door, image in _doors(land, state).items()}
        whole = {part: image.unlit() for part, image in images.items()}
        # A room of a house shows a corner of the same.
        whole["ground"] = whole["floor 1"][: height - paper, :width]
        whole["wallpaper"] = whole["wall north"][-paper:, :width]
        pictures |= {f"{name} {part}": pixels for part, pixels in whole.items()}
    return pictures

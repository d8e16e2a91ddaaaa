"""The parts of a house's room: floors, wallpapers, walls and doorways, and what lies outside."""

import numpy as np

from roguelike.content.palette import (
    BLUE,
    BONE,
    CLEAR,
    GOLD,
    GREEN,
    INK,
    PURPLE,
    RED,
    SHADOW,
    STEEL,
    STONE,
    TEAL,
    WOOD,
)
from roguelike.ui.window.world.house import CORRIDOR, DECORS
from roguelike.ui.window.world.plans import CHAMBER, HOUSE_ROOM, LANDSCAPES
from tools.art.canvas import PaletteImage
from tools.art.chamber import timber_coping, walled_in
from tools.art.drawings import Picture, drawing, recoloured

_WIDTH, _HEIGHT = HOUSE_ROOM.size
_PAPER = HOUSE_ROOM.floor.y
_FLOORS = ("boards", "dark boards", "parquet", "marble", "quarry tiles", "bath tiles")
_FLOORS += ("garden tiles", "paving")
_RAMPS = {"red": RED, "green": GREEN, "blue": BLUE, "purple": PURPLE, "teal": TEAL}
_PAPERS = _RAMPS | {"cream": BONE, "pink": PURPLE[1:], "grey": STEEL[1:], "stone": STONE}
_PAPERS |= {"wood": WOOD, "dark": STEEL}


def house_pictures() -> dict[str, Picture]:
    """A pattern's own name is taken over by the whole stretch that is made of it."""
    images = {name: _floor(name) for name in _FLOORS}
    images |= {f"{name} wallpaper": _wallpaper(ramp) for name, ramp in _PAPERS.items()}
    images |= {f"{name} rug": _rug(ramp) for name, ramp in _RAMPS.items()}
    images |= {
        "partition north": _partition(_WIDTH, 2),
        "partition south": _partition(_WIDTH, 0),
        "partition side": _partition(_HEIGHT, 1),
        "doorway north": _north_doorway(),
        "doorway south": _sill(24, 0),
        "doorway side": _sill(24, 1),
        "runner": _runner(16, 16, "ns ew"),
        "runner across": _runner(40, 16, "ns"),
        "runner along": _runner(16, 40, "ew"),
        "gloom": PaletteImage.blank(_WIDTH, _HEIGHT, SHADOW[1]),
        "lawn": _tiled("lawn", _HEIGHT),
        "shingles": _roof(),
        "house front": PaletteImage.of(np.tile(drawing("house front"), 3)),
    }
    images |= _chamber_sized()
    images["dark boards"].shade[:] = images["dark wallpaper"].shade[:] = 2
    return {name: image.unlit() for name, image in images.items()}


def _chamber_sized() -> dict[str, PaletteImage]:
    """The same floors, papers and rugs, for a room of the size of a dungeon's."""
    _, _, width, height = CHAMBER.floor
    decors = [*(DECORS[name] for name in DECORS if name not in LANDSCAPES), CORRIDOR]
    images = {"moonlit rock": _tiled("shingles", CHAMBER.size[1], CHAMBER.size[0])}
    images["moonlit rock"].shade[:] = 3
    for floor, paper, rug, *_ in decors:
        images[f"wide {floor}"] = walled_in(_tiled(floor, height, width))
        images[f"wide {paper} wallpaper"] = _panelled(_PAPERS[paper])
        if rug:
            images[f"wide {rug} rug"] = _wide_rug(_RAMPS[rug])
    return images


def _panelled(ramp: tuple[int, ...]) -> PaletteImage:
    width, height = CHAMBER.size[0], CHAMBER.floor.y
    wall = PaletteImage.blank(width, height, ramp[1])
    wall.colours[:, 1::6] = wall.colours[::3, 4::6] = ramp[0]
    wall.shade[:] = 2
    wall.paste(timber_coping(), 0, 0)
    wall.darken(0, 8, width, 2, 3)
    for y, colour in enumerate((WOOD[2], WOOD[0], *[WOOD[1]] * 6, WOOD[0]), height - 9):
        wall.fill(0, y, width, 1, colour)
    for x in range(1, width, 11):
        wall.fill(x, height - 6, 8, 4, WOOD[0])
        wall.fill(x + 1, height - 5, 7, 3, WOOD[2], 2)
    return wall


def _wide_rug(ramp: tuple[int, ...]) -> PaletteImage:
    width, height = 112, 26
    rug = PaletteImage.blank(width, height, CLEAR)
    rug.colours[1:-1:2] = BONE[0]
    for inset, colour in enumerate((GOLD[0], ramp[0], ramp[1], ramp[1], GOLD[0], ramp[0])):
        rug.fill(1 + inset, inset, width - 2 - 2 * inset, height - 2 * inset, colour, 2)
    y, x = np.ogrid[6 : height - 6, 8 : width - 8]
    rug.colours[6:-6, 8:-8][abs(x % 16 - 7.5) + abs(y - 12.5) == 5] = ramp[1]
    return rug


def _tiled(pattern: str, height: int, width: int = _WIDTH) -> PaletteImage:
    return PaletteImage.of(np.tile(drawing(pattern), (32, 32))[:height, :width])


def _floor(pattern: str) -> PaletteImage:
    floor = _tiled(pattern, _HEIGHT - _PAPER)
    floor.darken(0, 0, _WIDTH, 4, 2)
    floor.darken(0, 0, _WIDTH, 2, 3)
    return floor


def _wallpaper(ramp: tuple[int, ...]) -> PaletteImage:
    wall = PaletteImage.blank(_WIDTH, _PAPER, ramp[1])
    wall.colours[:, 1::6] = wall.colours[6::3, 4::6] = ramp[0]
    wall.darken(0, 0, _WIDTH, 5, 2)
    for y, colour in enumerate((WOOD[2], WOOD[1], WOOD[1], WOOD[0]), _PAPER - 4):
        wall.fill(0, y, _WIDTH, 1, colour)
    wall.colours[-3:, ::6] = WOOD[0]
    return wall


def _rug(ramp: tuple[int, ...]) -> PaletteImage:
    rug = PaletteImage.of(recoloured(drawing("rug"), RED[:2], ramp[:2]))
    rug.shade[:] = 1
    return rug


def _partition(length: int, turns: int) -> PaletteImage:
    """Half the top of a wall, at the south edge of its cells until it is turned clockwise."""
    wall = PaletteImage.blank(length, 8, CLEAR)
    for y, colour in enumerate((SHADOW[0], INK, STEEL[3], STEEL[4]), 4):
        wall.fill(0, y, length, 1, colour)
    return PaletteImage.of(np.rot90(wall.colours, -turns))


def _sill(length: int, turns: int) -> PaletteImage:
    sill = PaletteImage.blank(length, 8, CLEAR)
    sill.fill(0, 4, length, 4, INK)
    for x in (1, length - 3):
        sill.fill(x, 5, 2, 3, WOOD[3])
    sill.fill(4, 4, length - 8, 4, WOOD[2], 1)
    sill.fill(4, 4, length - 8, 1, WOOD[1])
    return PaletteImage.of(np.rot90(sill.colours, -turns))


def _north_doorway() -> PaletteImage:
    way = PaletteImage.blank(24, _PAPER, INK)
    way.stamp(drawing("boards"), 4, 0, shade=2)
    way.darken(4, 0, 2, _PAPER, 3)
    for x in (1, 21):
        way.fill(x, 0, 2, _PAPER, WOOD[1])
        way.fill(x, 0, 1, _PAPER, WOOD[2])
        way.fill(x, 0, 2, 3, WOOD[3])
    return way


def _runner(width: int, height: int, hems: str) -> PaletteImage:
    """A piece of a corridor's carpet, hemmed at its north and south, its east and west, or both."""
    carpet = PaletteImage.blank(width, height, CLEAR)
    for inset, colour in enumerate((RED[0], GOLD[0], RED[0], RED[1]), 1):
        x, y = inset * ("ew" in hems), inset * ("ns" in hems)
        carpet.fill(x, y, width - 2 * x, height - 2 * y, colour, 1)
    carpet.colours[7:9, 7::8] = carpet.colours[7::8, 7:9] = RED[0]
    return carpet


def _roof() -> PaletteImage:
    roof = _tiled("shingles", _HEIGHT)
    roof.stamp(np.tile(drawing("ridge"), _WIDTH // 8), 0, 22)
    roof.darken(0, 0, _WIDTH, _HEIGHT, 2)
    roof.darken(0, 44, _WIDTH, _HEIGHT, 3)
    roof.darken(0, 0, _WIDTH, 22, 3)
    return roof

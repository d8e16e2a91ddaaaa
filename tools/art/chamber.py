"""The stonework of a dungeon's room: its floor, walls and doors, and the rock around it."""

from random import Random

import numpy as np

from roguelike.content.palette import (
    CLEAR,
    FLAGS,
    INK,
    RED,
    SHADOW,
    SLATE,
    STEEL,
    STONE,
    WOOD,
    Drawing,
)
from roguelike.ui.window.world.plans import CHAMBER
from tools.art import depths, masonry
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture, drawing, our_drawings, recoloured

_WIDTH, _HEIGHT = CHAMBER.size
_THICK = 8
_FLOORS = 3
_TIMBER = (INK, *WOOD)
_STONES = {
    "": STONE,
    "cold ": SLATE,
    "moonlit ": _TIMBER,
    "mossy ": SLATE,
    "ghostly ": STEEL[:5],
    "fiery ": FLAGS,
}
"""What each mood's rooms are built of, by the word before the names of its pictures."""
_DEPTHS = {
    "mossy ": (depths.cave_wall, depths.cave_floor),
    "ghostly ": (depths.crypt_wall, depths.crypt_floor),
    "fiery ": (depths.furnace_wall, depths.furnace_floor),
}
_GLOWS = {"cold ": (1.16, 1.06, 0.94), "mossy ": (0.9, 1.16, 0.94), "ghostly ": (1.1, 1.0, 1.2)}
"""A gate lies over all light, so it carries the glow of its own room."""


def chamber_pictures() -> dict[str, Picture]:
    pictures = {}
    for prefix, stone in _STONES.items():
        images = {"wall south": _turned(_coping(_WIDTH), 2), "wall side": _side_wall()}
        if stone != _TIMBER:
            images |= _surfaces(prefix) | {"rock": _rock()}
        if stone != _TIMBER and f"{prefix}pilaster" not in our_drawings():
            images["pilaster"] = PaletteImage.of(drawing("pilaster"))
        for state in ("open", "shut", "boss", "barred"):
            images[f"door north {state}"] = _north_door(state)
            images[f"door south {state}"] = _south_door(state)
            images[f"door side {state}"] = _side_door(state)
            images[f"gate {state}"] = _gate(state)
        for name, image in images.items():
            pixels = pictures[prefix + name] = image.unlit(stone)
            if name.startswith("gate "):
                glow = _GLOWS.get(prefix, (1.24, 1.02, 0.8))
                pixels[..., :3] = (pixels[..., :3] * glow).clip(0, 255)
    return pictures | depths.ghost_lights()


def _surfaces(prefix: str) -> dict[str, PaletteImage]:
    """A mood's north wall and its floors."""
    _, top, width, height = CHAMBER.floor
    if prefix in _DEPTHS:
        paint_wall, paint_floor = _DEPTHS[prefix]
        wall = paint_wall(_WIDTH, top)
        floors = [paint_floor(width, height, Random(number)) for number in range(_FLOORS)]
    else:
        cold = prefix == "cold "
        wall, floors = _brick_wall(cold), [_flagged(number, cold) for number in range(_FLOORS)]
    named = {f"floor {number}": walled_in(floor) for number, floor in enumerate(floors, 1)}
    return named | {"wall north": _topped(wall)}


def _flagged(number: int, cold: bool) -> PaletteImage:
    _, _, width, height = CHAMBER.floor
    floor = PaletteImage.blank(width, height)
    floor.paste(masonry.flagstones(width * _FLOORS, height, cold), -number * (width - 7), 0)
    return floor


def walled_in(floor: PaletteImage) -> PaletteImage:
    """Darkens a floor where the walls shade it."""
    width, height = floor.width, floor.height
    for depth, shade in ((6, 2), (3, 3)):
        floor.darken(0, 0, width, depth, shade)
        floor.darken(0, 0, depth - 1, height, shade)
        floor.darken(width - depth + 2, 0, depth, height, shade)
    floor.darken(0, height - 2, width, 2, 2)
    return floor


def _coping(length: int) -> PaletteImage:
    """The top of a wall with its room to the south: pale stones, and dark rubble behind them."""
    top, chance, x = PaletteImage.blank(length, _THICK), Random(length), 0
    top.fill(0, 0, length, 2, STONE[0], 2)
    while x < length:
        long, shade = chance.choice((7, 9, 12)), chance.choice((0, 0, 1))
        top.fill(x, 3, long, 4, STONE[1])
        top.fill(x, 3, long - 1, 4, STONE[3], shade)
        top.fill(x, 3, long - 1, 3, STONE[4], shade)
        top.fill(x + chance.randrange(1, long - 3), chance.choice((4, 5)), 2, 1, STONE[3], shade)
        x += long
    return top


def timber_coping() -> PaletteImage:
    """The top of a house's north wall."""
    top = _coping(_WIDTH)
    top.colours[:] = recoloured(top.colours, STONE, _TIMBER)
    return top


def _turned(image: PaletteImage, turns: int) -> PaletteImage:
    turned = PaletteImage.of(np.rot90(image.colours, turns))
    turned.shade[:] = np.rot90(image.shade, turns)
    return turned


def _side_wall() -> PaletteImage:
    wall = _turned(_coping(_HEIGHT), 1)
    for y in (0, _HEIGHT - _THICK):
        _post(wall, 0, y)
    return wall


def _post(image: PaletteImage, x: int, y: int) -> None:
    """A large square stone, where a wall turns or ends."""
    image.fill(x, y, _THICK, _THICK, INK)
    image.fill(x + 1, y + 1, 6, 6, STONE[2])
    image.fill(x + 1, y + 1, 5, 5, STONE[4])
    image.fill(x + 2, y + 2, 4, 4, STONE[3])


def _brick_wall(cold: bool) -> PaletteImage:
    height = CHAMBER.floor.y
    wall = PaletteImage.blank(_WIDTH, height)
    wall.paste(masonry.bricks(_WIDTH, height - 3, *((7, 16) if cold else (5, 12))), 0, 0)
    for y, colour in enumerate((STONE[3], STONE[1], STONE[0]), height - 3):
        wall.fill(0, y, _WIDTH, 1, colour)
    return wall


def _topped(wall: PaletteImage) -> PaletteImage:
    """Gives a north wall its coping, and the shadows of that and of the side walls."""
    wall.paste(_coping(_WIDTH), 0, 0)
    wall.darken(0, _THICK, _WIDTH, 2, 3)
    for x in (_THICK, _WIDTH - _THICK - 2):
        wall.darken(x, _THICK, 2, wall.height, 3)
    return wall


def _threshold(width: int, height: int) -> PaletteImage:
    """The paving of a doorway."""
    paving = PaletteImage.blank(width, height, FLAGS[1])
    for row, y in enumerate(range(0, height, 6)):
        for x in range(-(row % 2) * 4, width, 8):
            paving.fill(x, y, 7, 5, FLAGS[2], (row + x) % 3 % 2)
            paving.fill(x, y, 5, 1, FLAGS[3])
    return paving


def _leaf(state: str, width: int, height: int) -> Drawing:
    if state == "barred":
        return masonry.barred(np.full((height, width), INK, np.uint8))
    return masonry.planks(width, height, RED if state == "boss" else WOOD)


def _north_door(state: str) -> PaletteImage:
    door = PaletteImage.blank(32, 32, CLEAR)
    inside = masonry.archway(32, 30, masonry.JAMB + 1)
    if state == "open":
        paving = _threshold(32, 30)
        paving.shade[:20], paving.shade[:15] = 2, 3
        paving.colours[:10] = FLAGS[0]
        door.colours[2:][inside], door.shade[2:][inside] = (
            paving.colours[inside],
            paving.shade[inside],
        )
        for x in (5, 24):
            door.fill(x, 14, 3, 18, WOOD[0])
            door.fill(x + (2 if x < 16 else 0), 12, 1, 19, WOOD[1])
    else:
        door.colours[2:][inside] = _leaf(state, 32, 30)[inside]
    door.stamp(masonry.arch(32, 30), 0, 2)
    return door


def _south_door(state: str) -> PaletteImage:
    """It is seen from behind, between two posts."""
    door = PaletteImage.blank(40, 16, CLEAR)
    if state == "open":
        door.paste(_threshold(24, 10), 8, 6)
        door.darken(8, 8, 2, 8, 3)
    else:
        door.stamp(np.where(masonry.archway(26, 15), INK, CLEAR).astype(np.uint8), 7, 1)
        door.stamp(_leaf(state, 24, 14) * masonry.archway(24, 14), 8, 2)
    for x in (0, 32):
        door.fill(x, 8, _THICK, _THICK, INK)
        door.fill(x + 1, 10, 6, 5, STONE[2])
        door.fill(x + 1, 12, 6, 1, STONE[1])
        _post(door, x, 3)
    return door


def _side_door(state: str) -> PaletteImage:
    """In the west wall. A shut one is turned a little towards us, or it would be a mere line."""
    door = PaletteImage.blank(16, 48, CLEAR)
    door.paste(_threshold(8, 24), 0, 18)
    door.darken(0, 18, 8, 5, 3)
    door.fill(0, 8, _THICK, 12, INK)
    door.paste(masonry.bricks(7, 11, 4, 7), 0, 8)
    _post(door, 0, 0)
    if state != "open":
        door.fill(14, 16, 2, 25, SHADOW[1])
        door.stamp(_leaf(state, 15, 30) * masonry.archway(15, 30), 0, 11)
        door.stamp(masonry.arch(15, 31, 2), 0, 10)
        door.fill(0, 40, 15, 1, INK)
    _post(door, 0, 40)
    return door


def _gate(state: str) -> PaletteImage:
    """A side door of the player's own room, turned to face us so that nobody can miss it."""
    width, height = 28, 36
    gate = PaletteImage.blank(width, height + 4, CLEAR)
    inside = (
        np.full((height, width), SHADOW[0], np.uint8)
        if state == "open"
        else _leaf(state, width, height)
    )
    gate.stamp(masonry.framed(inside), 0, 0)
    if state == "open":
        return gate
    gate.fill(0, height, width, 4, INK)
    gate.fill(1, height, width - 2, 3, STONE[2])
    gate.fill(1, height, width - 2, 2, STONE[4])
    return gate


def _rock() -> PaletteImage:
    """What lies between the rooms. It repeats without a seam."""
    chance = Random(3)
    owner = masonry.cells(_WIDTH, _HEIGHT, 16, 13, chance)
    rock = PaletteImage.blank(_WIDTH, _HEIGHT, STONE[1])
    rock.shade[:] = np.array([chance.choice((2, 2, 3, 3)) for _ in range(owner.max() + 1)])[owner]
    rock.shade[owner != np.roll(owner, 2, 0)] = 0
    rock.colours[owner != np.roll(owner, -2, 0)] = STONE[0]
    rock.colours[(owner != np.roll(owner, 1, 0)) | (owner != np.roll(owner, 1, 1))] = INK
    return rock

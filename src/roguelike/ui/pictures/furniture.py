"""What hangs on a room's walls and stands along them, for each kind of room."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from random import Random

from roguelike.grid.layout import Kind
from roguelike.ui.pictures.canvas import PaletteImage
from roguelike.ui.pictures.light import beam
from roguelike.ui.pictures.palette import GOLD, PURPLE
from roguelike.ui.pictures.sheet import Box, drawing


@dataclass(frozen=True)
class Dressing:
    """Drawings to choose from. Each room picks its own."""

    hangings: tuple[str, ...] = ("banner", "chains", "niche", "ivy", "shield rack")
    furniture: tuple[str, ...] = ("barrel", "crate", "urn", "sacks", "mushrooms", "broken pillar")
    litter: tuple[str, ...] = ("moss", "pebbles", "moss", "puddle", "straw", "bone")
    feature: str = ""
    """The one large thing that tells the kind of room, against the north wall."""
    carpet: bool = False


_PLAIN = (
    Dressing(),
    Dressing(("ivy", "niche"), ("mushrooms", "urn", "fern"), ("moss", "puddle"), "fountain"),
    Dressing(("niche", "gargoyle"), ("candles", "urn", "statue"), ("bone", "moss"), "sarcophagus"),
    Dressing(
        ("banner", "shield rack"), ("barrel", "sacks", "crate"), ("straw", "bone"), "mess table"
    ),
    Dressing(("shield rack", "chains"), ("weapon rack", "barrel"), ("scorch", "pebbles"), "forge"),
    Dressing(("banner",), ("statue", "brazier"), ("pebbles",), carpet=True),
)
"""An empty room was once a store, a well, a crypt, a mess, a smithy or a hall."""
_GRIM = ("bone", "bones", "stain", "pebbles", "straw")
_STATELY = ("statue", "candles", "urn")
DRESSINGS = {
    Kind.MONSTER: Dressing(
        ("chains", "niche", "torn banner"), ("skull pile", "cage", "barrel", "weapon rack"), _GRIM
    ),
    Kind.TRAP: Dressing(("chains", "gargoyle"), ("skull pile", "urn"), (*_GRIM, "grate")),
    Kind.OBSTACLE: Dressing(("ivy", "torn banner"), ("broken pillar", "boulder"), ("pebbles",)),
    Kind.SECRET: Dressing(("ivy",), ("candles", "bookcase"), feature="riddle stone"),
    Kind.MAP: Dressing(("wall map",), ("bookcase", "globe"), ("papers",), "map table"),
    Kind.SMALL_KEY: Dressing(("shield rack",), ("weapon rack", "barrel"), feature="pedestal"),
    Kind.BOSS_KEY: Dressing(("banner",), _STATELY, ("pebbles",), "altar", carpet=True),
    Kind.LOCKED: Dressing(("shield rack",), ("strongbox", "sacks"), ("spilt coins",), "vault"),
    Kind.BOSS: Dressing(
        ("torn banner",), ("brazier", "gold heap"), ("spilt coins", "scorch", "bones"), "hoard"
    ),
    Kind.EXIT: Dressing(
        ("ivy", "banner"), ("urn", "broken pillar", "barrel"), ("moss",), "exit stairs"
    ),
}
_GLOWS = {
    "candles": (24, 4, False),
    "brazier": (44, 6, False),
    "gold heap": (20, 2, False),
    "hoard": (56, 4, False),
    "map table": (36, 5, False),
    "fountain": (30, 4, True),
    "mess table": (32, 3, False),
    "forge": (44, 4, False),
    "altar": (40, 5, False),
    "vault": (32, 3, False),
    "pedestal": (32, 4, True),
    "riddle stone": (44, 6, True),
    "mushrooms": (20, 4, True),
    "exit stairs": (64, 5, True),
}
"""The reach and brightness of things that give light, and whether it is cool."""


def dress(room: PaletteImage, floor: Box, kind: Kind, cold: bool, chance: Random) -> None:
    """Furnishes and lights a room, leaving the doors and the middle of the floor clear."""
    dressing = DRESSINGS.get(kind) or chance.choice(_PLAIN)
    _strew(room, floor, dressing, chance)
    if dressing.carpet:
        _lay_carpet(room, floor)
    _hang(room, floor, dressing, cold, chance)
    _furnish(room, floor, dressing, chance)


def _shuffled(names: tuple[str, ...], chance: Random) -> Iterator[str]:
    """Endless picks, of which none comes again before all the others have."""
    return cycle(chance.sample(names, len(names)))


def _strew(room: PaletteImage, floor: Box, dressing: Dressing, chance: Random) -> None:
    left, top, width, height = floor
    litter = _shuffled(dressing.litter, chance)
    for stretch in range(left + 10, left + width - 24, 40):
        x = stretch + chance.randrange(18)
        y = top + chance.choice((chance.randint(8, 12), height - chance.randint(1, 5)))
        room.put(next(litter), x, y, chance.random() < 0.5, shade=2)


def _lay_carpet(room: PaletteImage, floor: Box) -> None:
    left, top, width, height = floor
    x, y, wide, deep = left + 22, top + height // 2 - 10, width - 44, 26
    room.darken(x, y + deep, wide, 1, 3)
    for inset, colour, shade in (
        (0, PURPLE[0], 0),
        (2, GOLD[0], 0),
        (3, PURPLE[0], 0),
        (5, PURPLE[1], 2),
    ):
        room.fill(x + inset, y + inset, wide - 2 * inset, deep - 2 * inset, colour, shade)
    room.colours[y + 8 : y + deep - 6 : 8, x + 8 : x + wide - 6 : 8] = GOLD[0]
    room.colours[y : y + deep : 2, [x - 1, x + wide]] = GOLD[1]


def _hang(room: PaletteImage, floor: Box, dressing: Dressing, cold: bool, chance: Random) -> None:
    left, top, width, height = floor
    middle = left + width // 2
    hangings = _shuffled(dressing.hangings, chance)
    for side in (-1, 1):
        near, far = middle + side * (width // 8 + 5), middle + side * (width * 7 // 16)
        room.put("pilaster", near, top + 2)
        room.put("torch", near, top - 7, side > 0)
        room.glow(near, top - 14, *((40, 7) if cold else (64, 6)))
        if side > 0 and dressing.feature:
            continue
        for number, x in enumerate(range(near + side * 22, far + side * 4, side * 26)):
            if cold and number % 2 == 0:
                room.put("arrow slit", x, top - 9)
                room.shine(beam(10, height, 26, 3), x - 5, top - 11, cool=True)
            else:
                room.put(next(hangings), x, top - 8)
    web = drawing("cobweb")
    if chance.random() < 0.6:
        room.stamp(web, 4, 4)
    if chance.random() < 0.6:
        room.stamp(web[::-1, ::-1], left + width - web.shape[1], top + height - web.shape[0])


def _furnish(room: PaletteImage, floor: Box, dressing: Dressing, chance: Random) -> None:
    left, top, width, height = floor
    right, bottom = left + width, top + height
    spots = [(left + 9, top + 7), (left + 23, top + 6)]
    if dressing.feature:
        sunk = 4 if dressing.feature in ("exit stairs", "vault") else 10
        _stand(room, dressing.feature, right - width // 6 - 2, top + sunk, False)
    else:
        spots += [(right - 9, top + 8), (right - 24, top + 6)]
    if height < 64:
        spots.append((left + 22, bottom))
    else:
        spots += [(left + 9, bottom - 1), (right - 9, bottom - 1), (right - 23, bottom)]
    pieces = _shuffled(dressing.furniture, chance)
    for (x, y), piece in zip(spots, pieces, strict=False):
        if chance.random() < 0.85:
            _stand(room, piece, x, y, chance.random() < 0.3)


def _stand(room: PaletteImage, name: str, x: int, y: int, flip: bool) -> None:
    room.stand(name, x, y, flip)
    if name in _GLOWS:
        room.glow(x, y - 10, *_GLOWS[name])
    if name == "exit stairs":
        for cool in (False, True):
            room.shine(beam(22, 64, 0, 3), x - 16, y - 6, cool)

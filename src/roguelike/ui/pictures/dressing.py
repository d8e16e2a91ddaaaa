"""What hangs on a room's walls and stands along them, for each kind of room."""

from dataclasses import dataclass
from random import Random

from roguelike.maps.layout import Kind
from roguelike.ui.pictures.canvas import Canvas
from roguelike.ui.pictures.light import beam
from roguelike.ui.pictures.palette import GOLD, RED
from roguelike.ui.pictures.sheet import Box, drawing


@dataclass(frozen=True)
class Dressing:
    """Drawings to choose from. Each room picks its own."""

    hangings: tuple[str, ...] = ("banner", "chains", "niche", "ivy", "shield rack")
    furniture: tuple[str, ...] = ("barrel", "crate", "urn", "sacks", "barrel", "broken pillar")
    litter: tuple[str, ...] = ("moss", "pebbles", "moss", "puddle", "pebbles", "bone", "grate")
    feature: str = ""
    """The one large thing that tells the kind of room, against the north wall."""
    carpet: bool = False


_PLAIN = Dressing()
_GRIM = ("bone", "bones", "stain", "pebbles", "straw")
_STATELY = ("statue", "candles", "urn")
DRESSINGS = {
    Kind.MONSTER: Dressing(
        ("chains", "niche", "torn banner"), ("skull pile", "cage", "barrel", "weapon rack"), _GRIM
    ),
    Kind.TRAP: Dressing(("chains", "niche"), ("skull pile", "urn", "broken pillar"), _GRIM),
    Kind.OBSTACLE: Dressing(("ivy", "torn banner"), ("broken pillar", "boulder"), ("pebbles",)),
    Kind.SECRET: Dressing(("ivy",), ("candles", "bookcase"), feature="riddle stone"),
    Kind.MAP: Dressing(("wall map",), ("bookcase", "globe"), ("papers",), "map table"),
    Kind.SMALL_KEY: Dressing(("shield rack",), ("weapon rack", "barrel"), feature="pedestal"),
    Kind.BOSS_KEY: Dressing(("banner",), _STATELY, ("pebbles",), "altar", carpet=True),
    Kind.LOCKED: Dressing(("shield rack",), ("strongbox", "sacks"), ("spilt coins",), "vault"),
    Kind.BOSS: Dressing(
        ("torn banner",), ("brazier", "gold heap"), ("spilt coins", "bones"), "hoard", carpet=True
    ),
    Kind.EXIT: Dressing(("ivy",), ("urn", "broken pillar", "fern"), ("moss",), "exit stairs"),
}
_GLOWS = {
    "candles": (24, 4, False),
    "brazier": (44, 6, False),
    "gold heap": (20, 3, False),
    "hoard": (56, 6, False),
    "map table": (36, 5, False),
    "altar": (40, 5, False),
    "vault": (32, 3, False),
    "pedestal": (32, 4, True),
    "riddle stone": (44, 6, True),
    "exit stairs": (64, 7, True),
}
"""The reach and brightness of things that give light, and whether it is cool."""


def dress(room: Canvas, floor: Box, kind: Kind, cold: bool, chance: Random) -> None:
    """Furnishes and lights a room, leaving the doors and the middle of the floor clear."""
    dressing = DRESSINGS.get(kind, _PLAIN)
    _strew(room, floor, dressing, chance)
    if dressing.carpet:
        _lay_carpet(room, floor)
    _hang(room, floor, dressing, cold, chance)
    _furnish(room, floor, dressing, chance)


def _strew(room: Canvas, floor: Box, dressing: Dressing, chance: Random) -> None:
    left, top, width, height = floor
    for _ in range(width // 28):
        x = left + chance.randint(12, width - 12)
        y = top + chance.choice((chance.randint(10, 18), height - chance.randint(1, 10)))
        room.put(chance.choice(dressing.litter), x, y, chance.random() < 0.5)


def _lay_carpet(room: Canvas, floor: Box) -> None:
    left, top, width, height = floor
    x, y, wide, deep = left + 22, top + height // 2 - 14, width - 44, 32
    room.darken(x, y + deep, wide, 1, 3)
    for inset, colour, shade in ((0, RED[0], 0), (2, GOLD[0], 0), (3, RED[0], 0), (5, RED[1], 2)):
        room.fill(x + inset, y + inset, wide - 2 * inset, deep - 2 * inset, colour, shade)
    room.colours[y + 8 : y + deep - 6 : 8, x + 8 : x + wide - 6 : 8] = GOLD[0]
    room.colours[y : y + deep : 2, [x - 1, x + wide]] = GOLD[1]


def _hang(room: Canvas, floor: Box, dressing: Dressing, cold: bool, chance: Random) -> None:
    left, top, width, height = floor
    middle = left + width // 2
    for side in (-1, 1):
        near, far = middle + side * (width // 8 + 8), middle + side * (width * 3 // 8)
        room.put("torch", near, top - 9, side > 0)
        room.glow(near, top - 14, *((40, 7) if cold else (68, 7)))
        if side > 0 and dressing.feature:
            continue
        if cold and (side < 0 or chance.random() < 0.5):
            room.put("arrow slit", far, top - 8)
            room.shine(beam(10, height, 26, 3), far - 5, top - 12, cool=True)
        else:
            room.put(chance.choice(dressing.hangings), far, top - 6)
        if width >= 224:
            room.put(chance.choice(dressing.hangings), (near + far) // 2, top - 6)
    web = drawing("cobweb")
    if chance.random() < 0.6:
        room.stamp(web, left, top)
    if chance.random() < 0.6:
        room.stamp(web[::-1, ::-1], left + width - web.shape[1], top + height - web.shape[0])


def _furnish(room: Canvas, floor: Box, dressing: Dressing, chance: Random) -> None:
    left, top, width, height = floor
    right, bottom = left + width, top + height
    spots = [(left + 9, top + 8), (left + 23, top + 6)]
    if dressing.feature:
        sunk = 4 if dressing.feature in ("exit stairs", "vault") else 10
        _stand(room, dressing.feature, right - width // 6 - 2, top + sunk, False)
    else:
        spots += [(right - 9, top + 8), (right - 24, top + 6)]
    if height >= 64:
        spots += [(left + 9, bottom - 1), (right - 9, bottom - 1), (right - 23, bottom)]
    for x, y in spots:
        if chance.random() < 0.8:
            _stand(room, chance.choice(dressing.furniture), x, y, chance.random() < 0.3)


def _stand(room: Canvas, name: str, x: int, y: int, flip: bool) -> None:
    room.stand(name, x, y, flip)
    if name in _GLOWS:
        room.glow(x, y - 10, *_GLOWS[name])
    if name == "exit stairs":
        for cool in (False, True):
            room.shine(beam(22, 64, 0, 3), x - 16, y - 6, cool)

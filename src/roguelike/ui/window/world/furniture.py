"""What hangs on a dungeon room's walls and stands along them, for each kind of room."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from random import Random

from roguelike.grid.layout import Kind
from roguelike.ui.window.world.furnishing import Furnishing, Lamp, Piece


@dataclass(frozen=True)
class FurnitureSet:
    """Pictures to choose from. Each room picks its own."""

    hangings: tuple[str, ...] = ("banner", "chains", "niche", "ivy", "shield rack")
    furniture: tuple[str, ...] = ("barrel", "crate", "urn", "sacks", "mushrooms", "broken pillar")
    litter: tuple[str, ...] = ("moss", "pebbles", "moss", "puddle", "straw", "bone")
    feature: str = ""
    """The one large thing that tells the kind of room, against the north wall."""
    carpet: bool = False


_PLAIN = (
    FurnitureSet(),
    FurnitureSet(("ivy", "niche"), ("mushrooms", "urn", "fern"), ("moss", "puddle"), "fountain"),
    FurnitureSet(
        ("niche", "gargoyle"), ("candles", "urn", "statue"), ("bone", "moss"), "sarcophagus"
    ),
    FurnitureSet(
        ("banner", "shield rack"), ("barrel", "sacks", "crate"), ("straw", "bone"), "mess table"
    ),
    FurnitureSet(
        ("shield rack", "chains"), ("weapon rack", "barrel"), ("scorch", "pebbles"), "forge"
    ),
    FurnitureSet(("banner",), ("statue", "brazier"), ("pebbles",), carpet=True),
)
"""An empty room was once a store, a well, a crypt, a mess, a smithy or a hall."""
_IN_THE_WALL = ("exit stairs", "vault")
_GRIM = ("bone", "bones", "stain", "pebbles", "straw")
_STATELY = ("statue", "candles", "urn")
_BY_KIND = {
    Kind.MONSTER: FurnitureSet(
        ("chains", "niche", "torn banner"), ("skull pile", "cage", "barrel", "weapon rack"), _GRIM
    ),
    Kind.TRAP: FurnitureSet(("chains", "gargoyle"), ("skull pile", "urn"), (*_GRIM, "grate")),
    Kind.OBSTACLE: FurnitureSet(("ivy", "torn banner"), ("broken pillar", "boulder"), ("pebbles",)),
    Kind.SECRET: FurnitureSet(("ivy",), ("candles", "bookcase"), feature="riddle stone"),
    Kind.MAP: FurnitureSet(("wall map",), ("bookcase", "globe"), ("papers",), "map table"),
    Kind.SMALL_KEY: FurnitureSet(("shield rack",), ("weapon rack", "barrel"), feature="pedestal"),
    Kind.BOSS_KEY: FurnitureSet(("banner",), _STATELY, ("pebbles",), "altar", carpet=True),
    Kind.LOCKED: FurnitureSet(("shield rack",), ("strongbox", "sacks"), ("spilt coins",), "vault"),
    Kind.BOSS: FurnitureSet(
        ("torn banner",), ("brazier", "gold heap"), ("spilt coins", "scorch", "bones"), "hoard"
    ),
    Kind.EXIT: FurnitureSet(
        ("ivy", "banner"), ("urn", "broken pillar", "barrel"), ("moss",), "exit stairs"
    ),
}


def add_furniture(room: Furnishing, kind: Kind, windows: bool, chance: Random) -> None:
    """Leaves the doors and the middle of the floor clear."""
    contents = _BY_KIND.get(kind) or chance.choice(_PLAIN)
    litter = _shuffled(contents.litter, chance)
    for x in range(20, 160, 28):
        y = chance.choice((chance.randint(42, 50), chance.randint(84, 94)))
        room.put(next(litter), x + chance.randrange(10), y, chance.random() < 0.5)
    if contents.carpet:
        room.lay("carpet", 32, 56)
    _hang(room, contents, windows, chance)
    places = [(21, 47), (38, 44), (19, 96), (157, 96)]
    if contents.feature:
        room.put(contents.feature, 144, 37 if contents.feature in _IN_THE_WALL else 44)
    else:
        places += [(155, 47), (139, 44)]
    if contents.feature == "hoard":
        room.lamps.append(Lamp(104, 70, 84, 0.7, (1.5, 0.3, -0.5)))
    if contents.feature == "exit stairs":
        room.glowing.append(Piece("daylight", 124, 30))
    for (x, y), piece in zip(places, _shuffled(contents.furniture, chance), strict=False):
        if chance.random() < 0.85:
            room.stand(piece, x, y, chance.random() < 0.3)


def _hang(room: Furnishing, contents: FurnitureSet, windows: bool, chance: Random) -> None:
    hangings = _shuffled(contents.hangings, chance)
    if chance.random() < 0.6:
        room.lay("cobweb", 8, 8)
    for x in (62, 114):
        room.put("pilaster", x, 35)
        room.put("torch", x, 26, x > 88)
    for x in (24, 44) if contents.feature else (24, 44, 132, 152):
        if windows and x in (44, 132):
            room.put("arrow slit", x, 27)
            room.glowing.append(Piece("long beam", x - 4, 24))
        else:
            room.put(next(hangings), x, 27)


def _shuffled(names: tuple[str, ...], chance: Random) -> Iterator[str]:
    """Endless picks, of which none comes again before all the others have."""
    return cycle(chance.sample(names, len(names)))

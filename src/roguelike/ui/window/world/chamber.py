"""Builds a room of a dungeon: its walls, doors, furniture and fixtures such as traps."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from random import Random

from roguelike.grid.layout import Kind
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.tilesets.art import WHOLE, is_from_a_map
from roguelike.ui.window.world.house import CORRIDOR, DECORS
from roguelike.ui.window.world.plans import (
    CHAMBER,
    DANGER_LIGHT,
    Doors,
    Furnishing,
    Lamp,
    Mood,
    Piece,
    RoomLook,
)
from roguelike.view import Sight

_LOCKS = {"locked": "lock", "boss": "boss lock"}
_LURKERS = ((30, 58), (46, 76), (146, 60), (130, 78), (70, 46), (108, 90))


def build_chamber(look: RoomLook, mood: Mood) -> Furnishing:
    room = Furnishing()
    if look.sight < Sight.VISITED:
        room.lay("rock", 0, 0)
        return room
    chance = Random(look.cell[0] * 1009 + look.cell[1])
    (width, height), floor = CHAMBER.size, CHAMBER.floor
    if mood.papered:
        _add_decor(room, look.decor, chance)
    else:
        room.lay(f"floor {chance.randint(1, 3)}", floor.x, floor.y)
        room.lay("wall north", 0, 0)
        _add_furniture(room, look.kind, mood.windows, chance)
    for picture, spent in look.fixtures:
        _add_fixture(room, picture, spent, look.mirrored)
    room.lay("wall south", 0, floor.bottom)
    room.lay("wall side", 0, 0)
    room.lay("wall side", floor.right, 0, flipped=True)
    if look.sight == Sight.DANGER:
        room.lamps.append(Lamp(width // 2, height // 2, 2 * width, 0.8, DANGER_LIGHT))
        for x, y in _LURKERS if look.kind != Kind.OBSTACLE else ():
            room.put("eyes", x, y)
    return room


def build_doors(doors: Doors) -> Furnishing:
    """Doors are built separately, since they change whenever a neighbouring room is entered."""
    room = Furnishing()
    for direction, state in doors:
        _add_door(room, direction, state)
    return room


def gates(look: RoomLook) -> list[Piece]:
    """What lies over the side doors of the player's own room, and reaches past its walls."""
    pieces = []
    for direction, state in look.doors:
        if direction in ("east", "west"):
            box = CHAMBER.doors[direction]
            pieces += [Piece(f"gate {_leaf(state)}", box.x, box.y), *_lock(state, box)]
    return pieces


def _add_door(room: Furnishing, direction: str, state: str) -> None:
    if direction in ("north", "south"):
        box = CHAMBER.doors[direction]
        room.lay(f"door {direction} {_leaf(state)}", box.x, box.y)
    else:
        box = Box(0 if direction == "west" else CHAMBER.size[0] - 16, 40, 16, 48)
        room.lay(f"door side {_leaf(state)}", box.x, box.y, flipped=direction == "east")
    room.glowing += _lock(state, box)


def _leaf(state: str) -> str:
    return "shut" if state == "locked" else state


def _lock(state: str, door: Box) -> list[Piece]:
    x, y, _, _ = door.centred(16, 16)
    return [Piece(_LOCKS[state], x, y + 3 if door.h > 16 else y)] if state in _LOCKS else []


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


def _add_furniture(room: Furnishing, kind: Kind, windows: bool, chance: Random) -> None:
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


_DECOR_NORTH = ((20, 42), (40, 40), (136, 40), (156, 42))
_DECOR_SOUTH = ((19, 96), (157, 96))
_NIGHT = Lamp(88, 60, 600, 1.0, (-0.6, -0.5, -0.22))
"""It takes light away: the mood's own is for small rooms, and would bleach a large one."""


def _add_decor(room: Furnishing, name: str, chance: Random) -> None:
    """Its floor, north wall and furniture. The doors and the middle of the floor stay clear."""
    decor, width = DECORS.get(name, CORRIDOR), CHAMBER.size[0]
    room.lay(f"wide {decor.floor}", *CHAMBER.floor[:2])
    room.lay(f"wide {decor.wallpaper} wallpaper", 0, 0)
    room.lamps.append(_NIGHT)
    if decor.rug:
        room.lay(f"wide {decor.rug} rug", 32, 56)
    if chance.random() < 0.6:
        room.lay("cobweb", 8, 8)
    for x in (64, width - 64):
        room.put("sconce", x, 22)
    for x in (44, width - 44):
        room.put(decor.hanging, x, 22)
        if decor.hanging != "painting":
            room.glowing.append(Piece("short beam", x - 5, 22))
    for x in (22, width - 22):
        room.put("painting", x, 22, x > width // 2)
    flipped = chance.random() < 0.5
    for piece, (x, y) in zip(decor.north + decor.south, _DECOR_NORTH + _DECOR_SOUTH, strict=False):
        if piece:
            room.stand(piece, width - x if flipped else x, y, flipped)


_TOP, _BOTTOM = CHAMBER.floor.y, CHAMBER.floor.bottom
_WAY_THROUGH = range(58, 84)


def fixture_box(mirrored: bool) -> Box:
    return Box(32 if mirrored else 104, _TOP, 40, _BOTTOM - _TOP)


def _add_fixture(room: Furnishing, picture: str, spent: bool, mirrored: bool) -> None:
    """A fixture is `spent` once it is sprung or passed. One with no builder shows its tile."""
    x = fixture_box(mirrored).middle[0]
    if picture in _BUILDERS:
        _BUILDERS[picture](room, x, spent)
    else:
        room.stand(picture + WHOLE if is_from_a_map(picture) else picture, x, CHAMBER.middle[1])


def _chasm(room: Furnishing, x: int, passed: bool) -> None:
    room.put("chasm floor", x, _BOTTOM)
    if passed:
        room.put("plank", x, 71)


def _rockfall(room: Furnishing, x: int, passed: bool) -> None:
    chance = Random(0)
    for y in range(_TOP + 6, _BOTTOM + 1, 7):
        for across in (-7, 7):
            picture = "pebbles" if passed and y in _WAY_THROUGH else "boulder"
            room.put(
                picture, x + across + chance.randint(-4, 4), y - chance.randint(0, 3), y % 2 == 0
            )


def _wall_of_flame(room: Furnishing, x: int, passed: bool) -> None:
    room.put("fire grate", x, _BOTTOM)
    for y in range(_TOP + 8, _BOTTOM + 1, 8):
        if not (passed and y in _WAY_THROUGH):
            room.put("flames", x + (3 if y % 16 else -3), y, y % 16 == 0)


def _spikes(room: Furnishing, x: int, _: bool) -> None:
    for y in range(_TOP + 24, _BOTTOM, 16):
        for across in (-8, 8):
            room.put("spike trap", x + across, y)


def _darts(room: Furnishing, x: int, _: bool) -> None:
    for number, y in enumerate(range(_TOP + 24, _BOTTOM, 16)):
        room.put("dart trap", x + (8 if number % 2 else -6), y)
        room.put("dart", x + (-12 if number % 2 else 14), y - 5)


def _blade(room: Furnishing, x: int, _: bool) -> None:
    room.put("pendulum rod", x, 76)
    room.put("pendulum", x, 69)


def _stair(room: Furnishing, x: int, _: bool) -> None:
    room.put("stair down", x, 82, flipped=x < CHAMBER.middle[0])


def _pedlar(room: Furnishing, x: int, _: bool) -> None:
    room.stand("pedlar", x, 65, flipped=x < CHAMBER.middle[0])
    room.put("pedlar's blanket", x, 77)


_BUILDERS = {
    "stair down": _stair,
    "pedlar": _pedlar,
    "chasm": _chasm,
    "rockfall": _rockfall,
    "wall of flame": _wall_of_flame,
    "spike trap": _spikes,
    "dart trap": _darts,
    "blade trap": _blade,
}

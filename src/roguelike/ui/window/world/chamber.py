"""Builds a room of a dungeon: its walls, doors, furniture and fixtures such as traps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random

from roguelike.grid.directions import STAIR_VERBS
from roguelike.grid.layout import Kind
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.tilesets.art import WHOLE, is_from_a_map
from roguelike.ui.window.world.house import CORRIDOR, DECORS
from roguelike.ui.window.world.plans import (
    CHAMBER,
    DANGER_LIGHT,
    LANDSCAPES,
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
    # No decor of a house has a place for a way out.
    leads_out = look.kind == Kind.EXIT or look.has_stair
    if mood.papered and look.decor not in ("", "bare", *LANDSCAPES) and not leads_out:
        _add_decor(room, look.decor, chance)
    else:
        room.lay(f"floor {chance.randint(1, 3)}", floor.x, floor.y)
        room.lay("wall north", 0, 0)
        _add_furniture(room, look, mood, chance)
        if mood.papered:
            room.lamps.append(_MOONLIGHT)
    for picture, spent in look.fixtures:
        for box in fixture_boxes(look):
            _add_fixture(room, picture, spent, box)
    room.lay("wall south", 0, floor.bottom)
    room.lay("wall side", 0, 0)
    room.lay("wall side", floor.right, 0, flipped=True)
    if look.sight == Sight.DANGER:
        room.lamps.append(Lamp(width // 2, height // 2, 2 * width, 0.8, DANGER_LIGHT))
        if look.kind != Kind.OBSTACLE:
            for x, y in _LURKERS:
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
    if direction in STAIR_VERBS:
        box = CHAMBER.doors[direction]
        room.glowing.append(Piece(f"stairway {direction}", box.x, box.y))
    elif direction in ("north", "south"):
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
    second_feature: str = ""
    """It stands across the north door from the first."""
    lamp: str = ""
    """Two of these stand by the north door, in place of torches on the wall."""


_STONE, _WILD, _GRAND = ("niche", "gargoyle"), ("ivy",), ("banner",)
_DUST, _DAMP, _STRAW = ("pebbles",), ("moss", "puddle"), ("straw", "pebbles")
_POLE, _POST = "lantern pole", "lamp post"
_BY_DECOR = {
    "bare": FurnitureSet(("ivy", "banner", "gargoyle"), ("urn", "barrel", "broken pillar")),
    "store": FurnitureSet(("chains", "ivy"), ("barrel", "crate", "sacks"), _STRAW),
    "well": FurnitureSet(("ivy", "niche"), ("mushrooms", "urn", "fern"), _DAMP, "fountain"),
    "crypt": FurnitureSet(_STONE, ("candles", "urn", "statue"), ("bone", "moss"), "sarcophagus"),
    "dining": FurnitureSet(
        ("banner", "shield rack"), ("barrel", "sacks", "crate"), ("straw", "bone"), "mess table"
    ),
    "smithy": FurnitureSet(
        ("shield rack", "chains"), ("weapon rack", "barrel"), ("scorch", "pebbles"), "forge"
    ),
    "hall": FurnitureSet(_GRAND, ("statue", "brazier"), _DUST, carpet=True),
    "armoury": FurnitureSet(("shield rack",), ("weapon rack", "weapon rack", "statue"), _STRAW),
    "cave": FurnitureSet((), ("boulder", "mushrooms", "crystals"), ("pebbles", "puddle")),
    "forest": FurnitureSet(
        (), ("pine", "stump", "pine", "mushrooms"), ("grass", "moss"), "camp fire", lamp=_POLE
    ),
    "garden": FurnitureSet(
        (), ("topiary", "roses", "statue"), ("flowers", "grass"), "fountain", lamp=_POST
    ),
    "shore": FurnitureSet(
        (),
        ("lobster pot", "anchor", "boulder", "barrel"),
        ("shell", "starfish", "seaweed", "rock pool"),
        "rowing boat",
        lamp=_POLE,
    ),
    "street": FurnitureSet(
        (), ("barrel", "crate", "sacks"), ("puddle", *_STRAW), "market stall", lamp=_POST
    ),
    "cellar": FurnitureSet(("chains", "ivy"), ("wine rack", "barrel"), ("stain", "puddle")),
    "chapel": FurnitureSet(
        _GRAND, ("pew", "candles", "pew", "statue"), _DUST, "shrine", carpet=True
    ),
    "cloister": FurnitureSet(_WILD, ("statue", "fern", "roses"), ("moss", "flowers"), "fountain"),
    "conservatory": FurnitureSet(_WILD, ("palm", "fern", "roses"), ("flowers", "grass", "moss")),
    "corridor": FurnitureSet(("gargoyle", "ivy", "chains"), ("urn", "broken pillar"), _DUST),
    "library": FurnitureSet(
        ("wall map", "banner"), ("bookcase",), ("papers",), "desk", carpet=True
    ),
    "maps": FurnitureSet(("wall map",), ("bookcase", "globe"), ("papers",), "map table"),
    "prison": FurnitureSet(("chains",), ("cage", "cage", "skull pile"), ("straw", "bones")),
    "treasury": FurnitureSet(("shield rack",), ("strongbox", "sacks"), ("spilt coins",)),
}
_UNNAMED = ("bare", "well", "crypt", "dining", "smithy", "hall")
"""What an empty room with no name may once have been."""
_IN_THE_WALL = ("exit stairs", "vault")
_STAIR = "stair"
_GRIM = ("bone", "bones", "stain", "pebbles", "straw")
_STATELY = ("statue", "candles", "urn")
_BY_KIND = {
    Kind.MONSTER: FurnitureSet(
        ("chains", "niche", "torn banner"), ("skull pile", "cage", "barrel", "weapon rack"), _GRIM
    ),
    Kind.TRAP: FurnitureSet(("chains", "gargoyle"), ("skull pile", "urn"), (*_GRIM, "grate")),
    Kind.OBSTACLE: FurnitureSet(("ivy", "torn banner"), ("broken pillar", "boulder"), ("pebbles",)),
    Kind.SECRET: FurnitureSet(("ivy",), ("candles", "bookcase"), feature="riddle stone"),
    Kind.MAP: _BY_DECOR["maps"],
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
_BY_MOOD = {
    "mossy": FurnitureSet(
        ("stalactites", "shelf fungus", "stalactites", "ivy"),
        ("stalagmite", "toadstool", "crystals", "stalagmite"),
        ("moss", "pebbles", "puddle"),
    ),
    "ghostly": FurnitureSet(
        ("torn banner", "ossuary"),
        ("grave cross", "candles", "skull pile", "grave cross"),
        ("bone", "bones", "pebbles"),
        "sarcophagus",
    ),
    "fiery": FurnitureSet(
        ("fire vent", "pipes", "cog", "chains"),
        ("crucible", "coal heap", "ingots", "brazier"),
        ("embers", "scorch", "grate"),
    ),
}


def _in_mood(contents: FurnitureSet, look: RoomLook, mood: Mood) -> FurnitureSet:
    """A mood's own furniture replaces all but a decor, a lair's hoard and the way out."""
    own = _BY_MOOD.get(mood.name)
    if own is None or look.decor not in ("", "bare"):
        return contents
    return replace(own, feature=contents.feature) if look.kind in (Kind.BOSS, Kind.EXIT) else own


def _furniture_for(look: RoomLook, chance: Random) -> FurnitureSet:
    """A name chooses the furniture, but the feature that tells a room's kind always stays."""
    by_kind = _BY_KIND.get(look.kind)
    if look.decor in ("", "bare"):
        return by_kind or _BY_DECOR[look.decor or chance.choice(_UNNAMED)]
    named = _BY_DECOR.get(look.decor)
    if named is None:
        decor = DECORS[look.decor]
        feature, *others = filter(None, decor.north + decor.south)
        named = FurnitureSet(_GRAND, tuple(others), _DUST, feature, bool(decor.rug))
    if by_kind is None or by_kind.feature in ("", named.feature):
        return named
    return replace(named, feature=by_kind.feature, second_feature=named.feature)


def _add_furniture(room: Furnishing, look: RoomLook, mood: Mood, chance: Random) -> None:
    """Leaves the doors, the middle of the floor and the places of obstacles clear."""
    contents = _in_mood(_furniture_for(look, chance), look, mood)
    if look.has_stair:
        # The stair takes the feature's place, and that moves across the north door.
        contents = replace(contents, feature=_STAIR, second_feature=contents.feature)
    litter = _shuffled(contents.litter, chance)
    for x in range(20, 160, 28):
        y = chance.choice((chance.randint(42, 50), chance.randint(84, 94)))
        room.put(next(litter), x + chance.randrange(10), y, chance.random() < 0.5)
    if contents.carpet:
        room.lay("carpet", 32, 56)
    _hang(room, contents, mood.windows, chance)
    taken = fixture_boxes(look) if look.kind is Kind.OBSTACLE else []
    places = [(19, 96), (157, 96)]
    for feature, x, others in (
        (contents.second_feature, 32, [(21, 47), (38, 44)]),
        (contents.feature, 144, [(155, 47), (139, 44)]),
    ):
        if not feature:
            places += others
        elif feature != _STAIR and not any(box.holds((x, 43)) for box in taken):
            room.put(feature, x, 37 if feature in _IN_THE_WALL else 44)
    if contents.feature == "hoard":
        room.lamps.append(Lamp(104, 70, 84, 0.7, (1.5, 0.3, -0.5)))
    if contents.feature == "exit stairs":
        room.glowing.append(Piece("daylight", 124, 30))
    for (x, y), piece in zip(places, _shuffled(contents.furniture, chance), strict=False):
        is_wanted = look.decor or chance.random() < 0.85
        if is_wanted and not any(box.inset(-6).holds((x, y)) for box in taken):
            room.stand(piece, x, y, chance.random() < 0.3)


def _hang(room: Furnishing, contents: FurnitureSet, windows: bool, chance: Random) -> None:
    if not contents.hangings:
        for x in (62, 114):
            room.put(contents.lamp or "torch", x, 39 if contents.lamp else 26, x > 88)
        return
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
"""A lamp that takes light away. The mood's light suits small rooms, and is too bright here."""
_MOONLIGHT = _NIGHT._replace(colour=(-0.85, -0.55, -0.05))
"""The same for a room without wallpaper, which the moon lights more than lamps do."""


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
_ACROSS_DOORS = {
    "west": Box(14, _TOP, 40, _BOTTOM - _TOP),
    "east": Box(122, _TOP, 40, _BOTTOM - _TOP),
    "north": Box(52, _TOP + 2, 72, 18),
    "south": Box(52, _BOTTOM - 18, 72, 18),
    **dict.fromkeys(STAIR_VERBS, Box(96, _TOP + 4, 72, 18)),
}
_WAY_THROUGH = Box(76, 58, 24, 26)
"""A passed obstacle is cleared in these columns or rows, which lead to the doors."""


def fixture_boxes(look: RoomLook) -> list[Box]:
    """An obstacle lies across every door but the entrance. Anything else faces the hero."""
    ways = [way for way, _ in look.doors if way != look.entrance]
    if look.kind is Kind.OBSTACLE and ways:
        return [_ACROSS_DOORS[way] for way in ways]
    return [Box(32 if look.entrance == "east" else 104, _TOP, 40, _BOTTOM - _TOP)]


def _add_fixture(room: Furnishing, picture: str, spent: bool, box: Box) -> None:
    """A fixture is `spent` once sprung, passed or used. One with no builder shows its tile."""
    x = box.middle[0]
    if picture in _OBSTACLES:
        _OBSTACLES[picture](room, box, spent)
    elif picture == "anvil":
        room.stand("cold anvil" if spent else "hot anvil", x, CHAMBER.middle[1] + 2)
    elif picture in _BUILDERS:
        _BUILDERS[picture](room, x)
    else:
        y = box.bottom if box.w > box.h else CHAMBER.middle[1]
        room.stand(picture + WHOLE if is_from_a_map(picture) else picture, x, y)


def _is_way_through(x: int, y: int) -> bool:
    return _WAY_THROUGH.x <= x <= _WAY_THROUGH.right or _WAY_THROUGH.y <= y < _WAY_THROUGH.bottom


def _chasm(room: Furnishing, box: Box, passed: bool) -> None:
    is_wide = box.w > box.h
    room.put("chasm across" if is_wide else "chasm floor", box.middle[0], box.bottom)
    if passed:
        room.put(
            "plank along" if is_wide else "plank", box.middle[0], box.bottom if is_wide else 71
        )


def _rockfall(room: Furnishing, box: Box, passed: bool) -> None:
    chance = Random(0)
    for y in range(box.y + 8, box.bottom + 1, 7):
        for x in range(box.x + (8 if box.w > box.h else 13), box.right - 7, 14):
            picture = "pebbles" if passed and _is_way_through(x, y) else "boulder"
            room.put(picture, x + chance.randint(-4, 4), y + chance.randint(-1, 2), y % 2 == 0)


def _wall_of_flame(room: Furnishing, box: Box, passed: bool) -> None:
    middle, is_wide = box.middle[0], box.w > box.h
    room.put("fire grate across" if is_wide else "fire grate", middle, box.bottom)
    if is_wide:
        places = [(x, box.bottom - 2) for x in range(box.x + 8, box.right - 7, 14)]
    else:
        places = [(middle + (3 if y % 16 else -3), y) for y in range(_TOP + 8, _BOTTOM + 1, 8)]
    for at, (x, y) in enumerate(places):
        if not (passed and _is_way_through(x, y)):
            room.put("flames", x, y, at % 2 == 1)


_OBSTACLES = {"chasm": _chasm, "rockfall": _rockfall, "wall of flame": _wall_of_flame}


def _spikes(room: Furnishing, x: int) -> None:
    for y in range(_TOP + 24, _BOTTOM, 16):
        for across in (-8, 8):
            room.put("spike trap", x + across, y)


def _darts(room: Furnishing, x: int) -> None:
    for number, y in enumerate(range(_TOP + 24, _BOTTOM, 16)):
        room.put("dart trap", x + (8 if number % 2 else -6), y)
        room.put("dart", x + (-12 if number % 2 else 14), y - 5)


def _blade(room: Furnishing, x: int) -> None:
    room.put("pendulum rod", x, 76)
    room.put("pendulum", x, 69)


def _stair(room: Furnishing, x: int) -> None:
    room.put("stair down", x, 82, flipped=x < CHAMBER.middle[0])


def _pedlar(room: Furnishing, x: int) -> None:
    room.stand("pedlar", x, 65, flipped=x < CHAMBER.middle[0])
    room.put("pedlar's blanket", x, 77)


_BUILDERS = {
    "stair down": _stair,
    "pedlar": _pedlar,
    "spike trap": _spikes,
    "dart trap": _darts,
    "blade trap": _blade,
}

"""The decors of a house, and how its rooms, its roof and its garden are built."""

from typing import NamedTuple

from roguelike.ui.window.toolkit.tilesets.art import our_sheet
from roguelike.ui.window.world.plans import HOUSE_ROOM, Furnishing, Piece, RoomLook
from roguelike.view import Sight


class Decor(NamedTuple):
    floor: str
    wallpaper: str
    rug: str
    north: tuple[str, ...]
    """The four pieces along the north wall. The first stands for the room on the map."""
    south: tuple[str, ...]
    hanging: str = "window"
    """What is on the north wall where it has no door."""


DECORS = {
    "hall": Decor(
        "marble", "red", "red", ("clock", "side table", "statue", "tall mirror"), ("fern", "fern")
    ),
    "library": Decor(
        "parquet",
        "green",
        "green",
        ("bookcase", "bookcase", "candles", "bookcase"),
        ("armchair", "globe"),
    ),
    "kitchen": Decor(
        "quarry tiles",
        "cream",
        "",
        ("stove", "barrel", "urn", "dresser"),
        ("sacks", "chopping block"),
    ),
    "dining": Decor(
        "parquet",
        "red",
        "purple",
        ("fireplace", "", "candles", "dresser"),
        ("laid table", "laid table"),
    ),
    "bedroom": Decor(
        "boards", "blue", "blue", ("bed", "side table", "", "closet"), ("strongbox", "armchair")
    ),
    "nursery": Decor(
        "boards", "pink", "teal", ("cradle", "side table", "", "closet"), ("toy horse", "blocks")
    ),
    "chapel": Decor("paving", "grey", "red", ("shrine", "", "candles", "statue"), ("pew", "pew")),
    "conservatory": Decor(
        "garden tiles", "teal", "", ("palm", "roses", "fern", "palm"), ("fern", "roses")
    ),
    "cellar": Decor(
        "paving",
        "stone",
        "",
        ("wine rack", "candles", "barrel", "wine rack"),
        ("crate", "barrel"),
        "vent",
    ),
    "gallery": Decor(
        "parquet",
        "purple",
        "red",
        ("easel", "bust", "candles", "easel"),
        ("bust", "urn"),
        "painting",
    ),
    "music": Decor(
        "parquet", "teal", "blue", ("piano", "", "candles", "harp"), ("armchair", "armchair")
    ),
    "study": Decor(
        "boards", "green", "red", ("desk", "", "clock", "bookcase"), ("globe", "armchair")
    ),
    "bath": Decor(
        "bath tiles", "teal", "", ("bathtub", "", "tall mirror", "washstand"), ("fern", "urn")
    ),
    "attic": Decor(
        "boards",
        "wood",
        "",
        ("dust sheet", "crate", "tall mirror", "dust sheet"),
        ("strongbox", "sacks"),
    ),
    "ballroom": Decor(
        "marble",
        "purple",
        "",
        ("tall mirror", "candles", "candles", "tall mirror"),
        ("bust", "harp"),
    ),
    "armoury": Decor(
        "parquet", "stone", "red", ("weapon rack", "", "statue", "weapon rack"), ("barrel", "crate")
    ),
    "boiler": Decor(
        "paving", "stone", "", ("stove", "barrel", "", "stove"), ("sacks", "sacks"), "vent"
    ),
    "clocks": Decor("parquet", "purple", "red", ("clock",) * 4, ("side table", "armchair")),
    "cloister": Decor(
        "paving", "grey", "", ("statue", "fern", "candles", "statue"), ("bust", "roses")
    ),
    "crypt": Decor(
        "paving",
        "stone",
        "",
        ("gravestone", "candles", "sarcophagus", ""),
        ("skull pile", "urn"),
        "vent",
    ),
    "maps": Decor(
        "parquet", "blue", "green", ("globe", "bookcase", "map table", ""), ("desk", "armchair")
    ),
    "prison": Decor(
        "paving", "stone", "", ("cage", "", "candles", "cage"), ("straw", "skull pile"), "vent"
    ),
    "smithy": Decor(
        "paving", "stone", "", ("weapon rack", "", "forge", ""), ("barrel", "sacks"), "vent"
    ),
    "store": Decor(
        "paving", "wood", "", ("sacks", "crate", "barrel", "crate"), ("barrel", "sacks"), "vent"
    ),
    "treasury": Decor(
        "marble",
        "stone",
        "",
        ("strongbox", "gold heap", "candles", "strongbox"),
        ("gold heap", "sacks"),
        "vent",
    ),
    "well": Decor("paving", "stone", "", ("urn", "fern", "fountain", ""), ("barrel", ""), "vent"),
} | {
    name: Decor(f"{name} ground", name, "", north, south, hanging="")
    for name, north, south in (
        ("cave", ("boulder", "", "mushrooms", "boulder"), ("mushrooms", "")),
        ("forest", ("pine", "", "stump", "pine"), ("camp fire", "mushrooms")),
        ("garden", ("topiary", "roses", "lamp post", "topiary"), ("roses", "fern")),
        ("shore", ("anchor", "", "", "lantern pole"), ("lobster pot", "starfish")),
        ("street", ("lamp post", "", "crate", "barrel"), ("sacks", "")),
    )
}
CORRIDOR = Decor("boards", "red", "", ("side table", "fern", "clock", "candles"), (), "painting")
"""Also for a decor that is not known here. Each stretch has one of its pieces at most."""

_WIDTH, _HEIGHT = HOUSE_ROOM.size
_UNVISITED = Decor("dark boards", "dark", "", (), (), "")
_NORTH_PLACES = ((11, 24), (22, 23), (50, 23), (61, 24))
_WIDE, _WIDE_PLACE = ("sarcophagus", "map table", "forge", "fountain"), 56
"""These take both of the last two places."""
_SOUTH_PLACES = ((13, 54), (59, 54))
_RUNNERS = {
    "north": ("runner along", 28, -8),
    "south": ("runner along", 28, 40),
    "west": ("runner across", -8, 28),
    "east": ("runner across", 40, 28),
}


def build_house_room(look: RoomLook) -> Furnishing:
    room, variant = Furnishing(), look.cell[0] % 7
    if look.sight == Sight.NONE:
        _add_outside(room, look.decor, variant)
        return room
    decor = _UNVISITED if look.sight == Sight.UNVISITED else DECORS.get(look.decor, CORRIDOR)
    doors = dict(look.doors)
    room.lay(decor.floor, *HOUSE_ROOM.floor[:2])
    room.lay(f"{decor.wallpaper} wallpaper", 0, 0)
    if "north" not in doors and decor.hanging:
        room.put(decor.hanging, _WIDTH // 2, 14)
        if decor.hanging != "painting":
            room.glowing.append(Piece("short beam", 31, 14))
    _add_walls(room, doors)
    if decor is _UNVISITED:
        room.lay("gloom", 0, 0)
        if not look.fixtures:
            room.put("question", _WIDTH // 2, 40)
    elif decor is CORRIDOR:
        room.lay("runner", 28, 28)
        room.pieces += [Piece(*_RUNNERS[way]) for way in doors if doors[way] == "joined"]
        if variant < len(decor.north):
            room.stand(decor.north[variant], *_NORTH_PLACES[-(variant % 2)])
    else:
        _add_furniture(room, decor, flipped=variant % 2 == 1)
    # Some marks change the whole room, and lie over its furniture and its light.
    marked = (f"marked {picture}" for picture, _ in reversed(look.fixtures))
    room.glowing += [Piece(name, 0, 0) for name in marked if name in our_sheet()]
    return room


def variant_of(cell: tuple[int, int]) -> int:
    """One of seven, with no pattern that the eye would catch."""
    x, y = cell
    return (x * 5 + y * 3 + x * y) % 7


def _add_walls(room: Furnishing, doors: dict[str, str]) -> None:
    room.lay("partition north", 0, 0)
    room.lay("partition south", 0, _HEIGHT - 8)
    for way, x in (("west", 0), ("east", _WIDTH - 8)):
        if doors.get(way) != "joined":
            room.lay("partition side", x, 0, flipped=way == "east")
            if way in doors:
                room.lay("doorway side", *HOUSE_ROOM.doors[way][:2], flipped=way == "east")
    for way in ("north", "south"):
        if way in doors:
            room.lay(f"doorway {way}", *HOUSE_ROOM.doors[way][:2])


def _add_furniture(room: Furnishing, decor: Decor, flipped: bool) -> None:
    if decor.rug:
        room.put(f"{decor.rug} rug", _WIDTH // 2, 45)
    pieces = zip(decor.north + decor.south, _NORTH_PLACES + _SOUTH_PLACES, strict=True)
    for piece, (x, y) in sorted(pieces, key=lambda placed: placed[1][1]):
        if piece:
            x = _WIDE_PLACE if piece in _WIDE else x
            room.stand(piece, _WIDTH - x if flipped else x, y, flipped)


def _add_outside(room: Furnishing, part: str, variant: int) -> None:
    """The roof covers all that is unexplored, room or not, and so gives nothing away."""
    room.lay("shingles" if part == "roof" else "lawn", 0, 0)
    if part == "roof" and variant < 3:
        room.put(("dormer", "chimney", "raven")[variant], 24 + 12 * variant, (50, 30, 24)[variant])
    elif part == "garden" and variant < 4:
        sight = ("dead tree", "gravestone", "pine", "flowers")[variant]
        room.put(sight, 20 + variant * 10, 48 - variant * 4)
    elif part in ("front", "entrance"):
        room.lay("house front", 0, 0)
        if part == "entrance":
            room.put("front door", _WIDTH // 2, 19)

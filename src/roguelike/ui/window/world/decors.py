"""How each kind of room in a house is floored, papered and furnished."""

from typing import NamedTuple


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
}
CORRIDOR = Decor("boards", "red", "", ("side table", "fern", "clock", "candles"), (), "painting")
"""Also for a decor that is not known here. Each stretch has one of its pieces at most."""

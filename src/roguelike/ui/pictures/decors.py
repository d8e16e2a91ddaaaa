"""How each kind of room in the mansion is floored, papered and furnished."""

from dataclasses import dataclass

from roguelike.ui.pictures.palette import BLUE, BONE, GREEN, PURPLE, RED, STEEL, STONE, TEAL, WOOD


@dataclass(frozen=True)
class Decor:
    floor: str
    """The drawing that is repeated over the floor."""
    paper: tuple[int, ...]
    """The wall's colour, after the darker one of its stripes."""
    furniture: tuple[str, ...]
    """For the corners: two against the north wall, then two in the south. A corridor picks one."""
    rug: tuple[int, ...] = ()
    """The ramp of the rug in the middle, if there is one."""
    hanging: str = "window"
    """What is on the north wall where it has no door."""


DECORS = {
    "hall": Decor("marble", RED, ("clock", "tall mirror", "fern", "side table"), RED),
    "library": Decor("parquet", GREEN, ("bookcase", "bookcase", "armchair", "globe"), GREEN),
    "kitchen": Decor("quarry tiles", BONE, ("stove", "dresser", "sacks", "chopping block")),
    "dining": Decor("parquet", RED, ("fireplace", "dresser", "laid table", "laid table"), PURPLE),
    "bedroom": Decor("boards", BLUE, ("bed", "closet", "strongbox", "candles"), BLUE),
    "nursery": Decor("boards", PURPLE[1:], ("cradle", "closet", "toy horse", "blocks"), TEAL),
    "chapel": Decor("paving", STEEL[1:], ("shrine", "candles", "pew", "pew"), RED),
    "conservatory": Decor("garden tiles", TEAL, ("palm", "palm", "fern", "roses")),
    "cellar": Decor("paving", STONE, ("wine rack", "barrel", "crate", "barrel"), hanging="vent"),
    "gallery": Decor("parquet", PURPLE, ("easel", "easel", "bust", "urn"), RED, "painting"),
    "music": Decor("parquet", TEAL, ("piano", "harp", "armchair", "candles"), BLUE),
    "study": Decor("boards", GREEN, ("desk", "bookcase", "globe", "armchair"), RED),
    "bath": Decor("bath tiles", TEAL, ("bathtub", "washstand", "fern", "urn")),
    "attic": Decor("boards", WOOD, ("dust sheet", "crate", "strongbox", "sacks")),
    "ballroom": Decor("marble", PURPLE, ("tall mirror", "tall mirror", "candles", "candles")),
    "corridor": Decor("boards", RED, ("side table", "fern", "clock", "candles"), RED, "painting"),
}
LAMPS = frozenset({"candles", "fireplace", "stove", "shrine", "laid table", "desk", "side table"})
"""The furniture that gives light."""

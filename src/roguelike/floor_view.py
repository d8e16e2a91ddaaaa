"""What a player knows of the floor that they are on."""

from msgspec import Struct

from roguelike.grid.directions import Cell


class Glimpse(Struct, frozen=True):
    """A monster or a thing, seen through a door."""

    name: str
    picture: str
    about: str


class Sign(Struct, frozen=True):
    """What a door tells of the room behind it. Nothing is there that it does not tell."""

    danger: int
    """0 none, 1 a fight or a hazard, 2 a hard fight, 3 a boss."""
    monsters: tuple[Glimpse, ...]
    health: int
    blows: int
    """The monsters' health and their dice, all together."""
    features: tuple[Glimpse, ...]
    """What stands there: a trap, an obstacle, an event, the pedlar, the stair."""
    rewards: tuple[Glimpse, ...]
    treasure: int
    """What the treasures among the rewards are worth."""
    words: str
    """All of it in a phrase, or "" for a room with nothing in it."""


class Ware(Struct, frozen=True):
    """Something in this room that can be taken or bought."""

    name: str
    picture: str
    about: str
    action: str
    """The id that gets it. It is not among the actions while the price is too high."""
    price: int
    """0 for a relic that is one of a choice."""
    worth: int
    """What a relic usually costs, or 0 for anything else."""


class Floor(Struct, frozen=True):
    number: int
    """From 1."""
    count: int
    name: str
    mood: str
    """Its light and colours, as a game's `Description.mood`."""
    rows: tuple[int, int]
    """The first and the last row of the map that it takes up."""
    end: Cell
    """The room of its boss and its stair, which is known from the start."""
    multiplier: int
    """What the treasure carried is multiplied by, on leaving from this floor's end."""
    next_multiplier: int
    """The same for the floor below, or 0 on the last."""
    signs: dict[Cell, Sign]
    """For each other room that has been seen through a door: what is in it now."""
    wares: tuple[Ware, ...]

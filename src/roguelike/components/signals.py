"""Components that last for one pass of the systems: a player's intent, or one system's news.

None of them outlives an action, so none is saved, and they alone may refer to entities.
"""

from dataclasses import dataclass

from roguelike.maps.layout import Direction


@dataclass(slots=True)
class Move:
    way: Direction


@dataclass(slots=True)
class Arrived:
    """Has just entered a room: through a door, or by other means if `way` is `None`."""

    way: Direction | None
    first: bool
    """Nobody has been in the room before."""


@dataclass(slots=True)
class Attack:
    target: int


@dataclass(slots=True)
class Flee:
    pass


@dataclass(slots=True)
class Avoid:
    way: Direction


@dataclass(slots=True)
class Leave:
    pass


@dataclass(slots=True)
class Stay:
    pass


@dataclass(slots=True)
class Rest:
    pass


@dataclass(slots=True)
class Search:
    pass


@dataclass(slots=True)
class Traverse:
    pass


@dataclass(slots=True)
class Answer:
    index: int


@dataclass(slots=True)
class Use:
    item: int


@dataclass(slots=True)
class Show:
    what: str


@dataclass(slots=True)
class Ambushed:
    """Was caught resting, so the monsters strike first."""


@dataclass(slots=True)
class BattleBegan:
    pass


@dataclass(slots=True)
class TurnSpent:
    pass


@dataclass(slots=True)
class Wound:
    amount: int
    by: int | None = None
    """The attacker, if it came from an attack."""


@dataclass(slots=True)
class Fallen:
    """Has no health left."""


@dataclass(slots=True)
class Collect:
    """May pick up what lies in the room."""

"""The mansion's guests and hatches, and how far the game has come."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from roguelike.components.figures import Amount
from roguelike.components.tags import saved
from roguelike.grid.directions import Cell

Counter = Annotated[int, Meta(ge=0)]


@saved("guest")
@dataclass(frozen=True, slots=True)
class Guest:
    """A player in the mansion, with the stats that they came in with."""

    first: dict[str, Amount]


@saved("steps")
@dataclass(slots=True)
class Steps:
    """Has rolled for speed this turn, and may walk on."""

    left: Amount


@saved("dead")
@dataclass(frozen=True, slots=True)
class Dead:
    """Keeps their seat, but gets no turns."""

    cause: str
    """How it happened, to follow their name in a sentence."""


@saved("insane")
@dataclass(frozen=True, slots=True)
class Insane:
    """Hunts the other players."""


@saved("hatch")
@dataclass(frozen=True, slots=True)
class Hatch:
    """A way out, which nobody sees until a sane player stands on it."""


@saved("night")
@dataclass(slots=True)
class MansionClock:
    """The game's clocks."""

    turns: Counter = 1
    events: Counter = 0
    last_sane_seat: Counter = 0
    """Whose turn it last was, the insane player's not counted."""


@saved("haunt")
@dataclass(slots=True)
class Haunt:
    """The haunt has begun."""

    turn: Counter
    searched: list[Cell] = field(default_factory=list)
    """The rooms that everyone knows to hold no hatch."""


# Signals, which last for one pass.


@dataclass(slots=True)
class RollSpeed:
    pass


@dataclass(slots=True)
class EndTurn:
    """Has stopped walking, by choice or not. An event that is still unfolding finishes first."""


@dataclass(slots=True)
class Weakened:
    """Has lost some of a stat."""

    cause: str
    """What to say of them if it proves fatal."""


@dataclass(slots=True)
class HauntBegan:
    pass

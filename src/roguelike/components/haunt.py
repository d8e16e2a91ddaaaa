"""The mansion's guests and hatches, and how far the game has come."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from roguelike.components.figures import Amount
from roguelike.components.tags import saved
from roguelike.grid.directions import Cell, Direction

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

    left: Counter
    pushed: bool = False
    """Whether that was a second roll."""


@saved("dead")
@dataclass(frozen=True, slots=True)
class Dead:
    """Keeps their seat, but gets no turns, unless as a `Ghost`."""

    cause: str
    """How it happened, to follow their name in a sentence."""
    where: Cell | None = None


@saved("ghost")
@dataclass(frozen=True, slots=True)
class Ghost:
    """Is dead, and plays on for the sane."""


@saved("insane")
@dataclass(frozen=True, slots=True)
class Insane:
    """Hunts the other players."""


@saved("keeps seat")
@dataclass(frozen=True, slots=True)
class KeepsSeat:
    """Is insane, and yet has only one turn a round."""


@saved("stunned")
@dataclass(frozen=True, slots=True)
class Stunned:
    """Loses the next move, and fights nobody until then."""


@saved("stun proof")
@dataclass(frozen=True, slots=True)
class StunProof:
    """Has just lost a move, and cannot be stunned before making one."""


@saved("safe")
@dataclass(frozen=True, slots=True)
class Safe:
    """Cannot be attacked before their own next turn."""


@saved("bar")
@dataclass(frozen=True, slots=True)
class Bar:
    """Holds the door between two rooms against the insane player, until this seat's next turn."""

    rooms: tuple[Cell, Cell]
    seat: Counter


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
    """Whose turn it last was in the order of the seats."""
    triggers: list[Counter] = field(default_factory=list)
    """The seat that triggered each event."""


@saved("haunt")
@dataclass(slots=True)
class Haunt:
    """The haunt has begun."""

    turn: Counter
    searched: list[Cell] = field(default_factory=list)
    """The rooms where a hatch has been looked for in vain."""
    sites: list[Cell] | None = None
    """The rooms that the hatches were drawn from, if that was not the whole house."""
    name: str = "hatches"
    rounds: Counter = 0
    """How many have ended, in rules that count them."""


# Signals, which last for one pass.


@dataclass(slots=True)
class RollSpeed:
    pass


@dataclass(slots=True)
class Push:
    pass


@dataclass(slots=True)
class Scout:
    cell: Cell


@dataclass(slots=True)
class Slam:
    way: Direction


@dataclass(slots=True)
class Clashed:
    """On a sane player: has just fought the insane one."""

    attacked: bool
    """Whether it was the insane player who came in."""
    won: bool


@dataclass(slots=True)
class TurnBegins:
    pass


@dataclass(slots=True)
class RoundEnds:
    """Every seat has had a turn since the last time, or since the haunt began."""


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

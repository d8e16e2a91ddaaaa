"""The mansion's guests and hatches, and how far the game has come."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from roguelike.components.figures import Amount, Stat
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


BySeats = Annotated[tuple[Annotated[int, Meta(ge=1, le=99)], ...], Meta(min_length=5, max_length=5)]
"""A number for each size of table, from 2 seats to 6."""
GainBySeats = Annotated[tuple[Stat, ...], Meta(min_length=5, max_length=5)]


@dataclass(frozen=True, slots=True)
class HatchRules:
    count: BySeats
    distance: BySeats = (1, 1, 1, 1, 1)
    """The fewest steps from any sane player to a new hatch, where the house has room for it."""


@dataclass(frozen=True, slots=True)
class RitualRules:
    circles: Amount
    apart: BySeats
    """The steps from a circle to the nearest other one, or to the insane player."""
    snuff: Amount
    """The lowest roll on sanity that puts one out."""
    rounds: BySeats
    """Until dawn."""


@dataclass(frozen=True, slots=True)
class KeyRules:
    count: Amount
    apart: BySeats
    """The steps from the hatch, and from each key, to the nearest other or sane player."""


@dataclass(frozen=True, slots=True)
class CollapseRules:
    distance: BySeats
    """The steps from the nearest sane player to the way out."""
    rubble: BySeats
    rounds: BySeats
    """Until the last room falls."""
    damage: Amount
    """The stamina that it costs to stand in a room as it falls."""


@saved("sighted hatch")
@dataclass(frozen=True, slots=True)
class SightedHatch:
    """Marks a room that everyone knows to hold a hatch."""


@saved("circle")
@dataclass(slots=True)
class Circle:
    """One of the ritual's rings of candles."""

    lit: bool = False


@saved("hatch key")
@dataclass(frozen=True, slots=True)
class HatchKey:
    """Lies in a room, or is carried."""


@saved("locked hatch")
@dataclass(slots=True)
class LockedHatch:
    locks: Counter


@saved("way out")
@dataclass(slots=True)
class WayOut:
    rubble: Counter


@saved("collapse")
@dataclass(slots=True)
class Collapse:
    """What is left of a house that falls in toward its way out."""

    reach: Counter
    """The steps from the way out to the farthest sane player, when it began."""
    sound: list[Cell]
    """The rooms that will outlast this round."""
    standing: list[Cell] | None = None
    """`None` until the first rooms fall."""


# Signals, which last for one pass.


@dataclass(slots=True)
class Light:
    """On a circle."""


@dataclass(slots=True)
class Snuff:
    """On a circle."""


@dataclass(slots=True)
class Dig:
    """On the way out."""


MOST_TOOLS = 2
"""As many as a player has hands."""


class Tool:
    """What an item does when it is used."""

    __slots__ = ()
    about: ClassVar[str]


@saved("bars door")
@dataclass(frozen=True, slots=True)
class BarsDoor(Tool):
    about = "Bars the door behind you against the insane player, until your next turn."


@saved("lures")
@dataclass(frozen=True, slots=True)
class Lures(Tool):
    steps: ClassVar = 4
    about = f"Lays a false trail, which leads the insane player up to {steps} rooms away from you."


@saved("dazzles")
@dataclass(frozen=True, slots=True)
class Dazzles(Tool):
    reach: ClassVar = 2
    about = f"Stuns the insane player for a move, from up to {reach} steps away."


@saved("feels way")
@dataclass(frozen=True, slots=True)
class FeelsWay(Tool):
    steps: ClassVar = 2
    about = f"In the haunt, gives {steps} more steps and shows the nearest hatch, if any is hidden."


@saved("hastens")
@dataclass(frozen=True, slots=True)
class Hastens(Tool):
    steps: ClassVar = 4
    about = f"Gives {steps} more steps this turn."


@saved("revives")
@dataclass(frozen=True, slots=True)
class Revives(Tool):
    stamina: ClassVar = 4
    about = f"Gives back up to {stamina} of the stamina that you came in with."


ToolUse = Literal["bar", "lure", "dazzle", "feel", "haste", "heal"]
TOOLS: dict[ToolUse, Tool] = {
    "bar": BarsDoor(),
    "lure": Lures(),
    "dazzle": Dazzles(),
    "feel": FeelsWay(),
    "haste": Hastens(),
    "heal": Revives(),
}
"""By the word that a table gives as an item's `use`."""

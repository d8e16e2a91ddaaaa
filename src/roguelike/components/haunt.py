"""The mansion's guests and their tools, the haunts, and how far the game has come."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from roguelike.components.figures import Amount, Stat
from roguelike.components.tags import saved
from roguelike.grid.directions import Cell, Direction

Counter = Annotated[int, Meta(ge=0)]


@saved("guest")
class Guest(Struct, frozen=True):
    """A player in the mansion, with the stats that they came in with."""

    first: dict[str, Amount]


@saved("steps")
class Steps(Struct):
    """Has rolled for speed this turn, and may walk on."""

    left: Counter
    pushed: bool = False
    """Whether that was a second roll."""


@saved("dead")
class Dead(Struct, frozen=True):
    """Keeps their seat, but gets no turns, unless as a `Ghost`."""

    cause: str
    """How it happened, to follow their name in a sentence."""
    where: Cell | None = None


@saved("ghost")
class Ghost(Struct, frozen=True):
    """Is dead, and plays on for the sane."""


@saved("insane")
class Insane(Struct, frozen=True):
    """Hunts the other players."""


@saved("keeps seat")
class KeepsSeat(Struct, frozen=True):
    """Is insane, and yet has only one turn a round."""


@saved("stunned")
class Stunned(Struct, frozen=True):
    """Loses the next move, and fights nobody until then."""


@saved("stun proof")
class StunProof(Struct, frozen=True):
    """Has just lost a move, and cannot be stunned before making one."""


@saved("safe")
class Safe(Struct, frozen=True):
    """Cannot be attacked before their own next turn."""


@saved("bar")
class Bar(Struct, frozen=True):
    """Holds the door between two rooms against the insane player, until this seat's next turn."""

    rooms: tuple[Cell, Cell]
    seat: Counter


@saved("night")
class MansionClock(Struct):
    """Counts the turns and events so far."""

    turns: Counter = 1
    events: Counter = 0
    last_sane_seat: Counter = 0
    """Whose turn it last was in the order of the seats."""
    triggers: list[Counter] = []
    """The seat that triggered each event."""


@saved("haunt")
class Haunt(Struct):
    """The haunt has begun."""

    turn: Counter
    searched: list[Cell] = []
    """The rooms where a hatch has been looked for in vain."""
    sites: list[Cell] | None = None
    """The rooms that the hatches were drawn from, if that was not the whole house."""
    name: str = "hatches"
    rounds: Counter = 0
    """How many have ended, in rules that count them."""


# Each haunt's rules, which the game gets when it begins, and what they put in the house.


BySeats = Annotated[tuple[Annotated[int, Meta(ge=1, le=99)], ...], Meta(min_length=5, max_length=5)]
"""A number for each size of table, from 2 seats to 6."""

GainBySeats = Annotated[tuple[Stat, ...], Meta(min_length=5, max_length=5)]


class HatchRules(Struct, frozen=True):
    count: BySeats
    distance: BySeats = (1, 1, 1, 1, 1)
    """The fewest steps from any sane player to a new hatch, where the house has room for it."""


class RitualRules(Struct, frozen=True):
    circles: Amount
    apart: BySeats
    """The steps from a circle to the nearest other one, or to the insane player."""
    snuff: Amount
    """The lowest roll on sanity that puts one out."""
    rounds: BySeats
    """Until dawn."""


class KeyRules(Struct, frozen=True):
    count: Amount
    apart: BySeats
    """The steps from the hatch, and from each key, to the nearest other or sane player."""


class CollapseRules(Struct, frozen=True):
    distance: BySeats
    """The steps from the nearest sane player to the way out."""
    rubble: BySeats
    rounds: BySeats
    """Until the last room falls."""
    damage: Amount
    """The stamina that it costs to stand in a room as it falls."""


@saved("hatch")
class Hatch(Struct, frozen=True):
    """A way out, which nobody sees until a sane player stands on it."""


@saved("sighted hatch")
class SightedHatch(Struct, frozen=True):
    """Marks a room that everyone knows to hold a hatch."""


@saved("circle")
class Circle(Struct):
    """One of the ritual's rings of candles."""

    lit: bool = False


@saved("hatch key")
class HatchKey(Struct, frozen=True):
    """Lies in a room, or is carried."""


@saved("locked hatch")
class LockedHatch(Struct):
    locks: Counter


@saved("way out")
class WayOut(Struct):
    rubble: Counter


@saved("collapse")
class Collapse(Struct):
    """What is left of a house that falls in toward its way out."""

    reach: Counter
    """The steps from the way out to the farthest sane player, when it began."""
    sound: list[Cell]
    """The rooms that will outlast this round."""
    standing: list[Cell] | None = None
    """`None` until the first rooms fall."""


# Tools: the items that events give for use later on. Each is used once.


MOST_TOOLS = 2
"""The most tools that a player can carry."""


class Tool:
    """What an item does when it is used."""

    __slots__ = ()
    about: ClassVar[str]


@saved("bars door")
class BarsDoor(Struct, Tool, frozen=True):
    about = "Bars the door behind you against the insane player, until your next turn."


@saved("lures")
class Lures(Struct, Tool, frozen=True):
    steps: ClassVar = 4
    about = f"Lays a false trail, which leads the insane player up to {steps} rooms away from you."


@saved("dazzles")
class Dazzles(Struct, Tool, frozen=True):
    reach: ClassVar = 2
    about = f"Stuns the insane player for a move, from up to {reach} steps away."


@saved("feels way")
class FeelsWay(Struct, Tool, frozen=True):
    steps: ClassVar = 2
    about = f"In the haunt, gives {steps} more steps and shows the nearest hatch, if any is hidden."


@saved("hastens")
class Hastens(Struct, Tool, frozen=True):
    steps: ClassVar = 4
    about = f"Gives {steps} more steps this turn."


@saved("revives")
class Revives(Struct, Tool, frozen=True):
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


# Signals, which last for one pass.


class RollSpeed(Struct):
    pass


class Push(Struct):
    pass


class Scout(Struct):
    cell: Cell


class Slam(Struct):
    way: Direction


class Light(Struct):
    """On a circle."""


class Snuff(Struct):
    """On a circle."""


class Dig(Struct):
    """On the way out."""


class Clashed(Struct):
    """On a sane player: has just fought the insane one."""

    attacked: bool
    """Whether it was the insane player who came in."""
    won: bool


class Weakened(Struct):
    """Has lost some of a stat."""

    cause: str
    """What to say of them if it proves fatal."""


class EndTurn(Struct):
    """Has stopped walking, by choice or not. An event in progress finishes first."""


class TurnBegins(Struct):
    pass


class RoundEnds(Struct):
    """Every seat has had a turn since the last time, or since the haunt began."""


class HauntBegan(Struct):
    pass

"""What the players of the mansion know of their table and of the haunt."""

from msgspec import Struct

from roguelike.grid.directions import Cell
from roguelike.view.common import Card, Figure, Thing


class Seat(Struct, frozen=True):
    """One player in the mansion. Everyone at the table may know all of this."""

    figure: Figure
    position: Cell
    inventory: list[Thing]
    bot: bool
    alive: bool
    insane: bool
    ghost: bool = False
    """Dead, and still taking turns."""
    stunned: bool = False
    """Loses the next move."""
    safe: bool = False
    """Cannot be attacked before their own next turn."""


class HauntCard(Struct, frozen=True):
    """A haunt, as it is shown."""

    name: str
    """As the `haunt` option spells it."""
    title: str
    text: str
    picture: str
    insane_goal: str
    sane_goal: str


class Mark(Struct, frozen=True):
    """Something that everyone knows of a room. The room is always on the map."""

    cell: Cell
    kind: str
    """Its name: "glint", "key", "lit circle"."""
    about: str
    picture: str
    symbol: str
    """One character, for a map in text."""
    tone: str = ""
    """For the sane: "good" for a place to go, "bad" for a threat, "gone" for a room that is not."""
    goal: bool = False
    """Whether the haunt is won or lost there."""


class HauntProgress(Struct, frozen=True):
    """One of a haunt's counts, such as the circles that are lit."""

    label: str
    value: int
    of: int
    picture: str


class ComingTurn(Struct, frozen=True):
    seat: int
    lost: bool = False
    """Whether a stun takes it away."""


class Table(Struct, frozen=True):
    """The state of play in the mansion."""

    seats: list[Seat]
    events: int
    haunt_at: int
    turns: int
    """How many turns have begun, all seats counted."""
    steps: int | None
    """Steps left, or `None` before the roll."""
    card: Card | None = None
    """The event that waits for a roll or a choice."""
    hatch: Cell | None = None
    """The way out by which the sane have won, once they have."""
    searched: frozenset[Cell] = frozenset()
    """While hatches are hidden, the rooms on the map that cannot hold one, explored or not."""
    rules: str = "balanced"
    """The name of the set of rules."""
    coming: tuple[ComingTurn, ...] = ()
    """The turns after this one, for a whole round, if nobody dies or goes insane."""
    haunt: HauntCard | None = None
    progress: tuple[HauntProgress, ...] = ()
    marks: tuple[Mark, ...] = ()
    """A room may have several, the most important first."""
    bars: tuple[tuple[Cell, Cell], ...] = ()
    """The two rooms of each barred door."""
    edition: int = 1
    """Of the set of rules. A game keeps the edition that it began with."""

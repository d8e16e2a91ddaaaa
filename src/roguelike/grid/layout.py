"""A map as the games use it: numpy grids of room kinds and doors.

All its floors share those grids. They lie one below another, with a row of rock between them, so
a cell names a room on any floor.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from roguelike.grid.directions import DIRECTIONS, DOORS, Cell, Direction, stair_between

Grid = NDArray[np.uint8]

LONGEST_SIDE = 256
"""Of one floor."""
MOST_FLOORS = 10
LONGEST_TITLE = 60
LONGEST_STORY = 4000
"""Of an intro, an ending, a room's description or an event's text."""
MOST_MONSTERS = 6
"""In one room: as many as the window can show and the forecast can solve at once."""
MOST_ITEMS = 9
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")


class Kind(IntEnum):
    """What a cell is. Saved games hold these numbers, so they never change."""

    ROCK = 0
    EMPTY = 1
    SECRET = 2
    MONSTER = 3
    TRAP = 4
    MAP = 5
    BOSS = 6
    OBSTACLE = 7
    SMALL_KEY = 8
    BOSS_KEY = 9
    LOCKED = 10
    EXIT = 11

    @cached_property
    def word(self) -> str:
        """The kind as map files and players spell it."""
        return self.name.lower().replace("_", " ")


SYMBOLS = {
    Kind.EMPTY: ".",
    Kind.MONSTER: "M",
    Kind.TRAP: "T",
    Kind.OBSTACLE: "O",
    Kind.SECRET: "S",
    Kind.SMALL_KEY: "K",
    Kind.LOCKED: "L",
    Kind.BOSS_KEY: "!",
    Kind.BOSS: "B",
    Kind.MAP: "?",
    Kind.EXIT: "X",
}
"""The character for each kind of room, in map files and in maps drawn as text."""
LOCKS = {Kind.LOCKED: "small key", Kind.BOSS: "boss key"}
"""The lock on the doors of each kind of room that has one, by the key that it takes."""


@dataclass(frozen=True, slots=True)
class Detail:
    """What a map's author said about a room, beyond its kind."""

    name: str = ""
    contents: tuple[str, ...] | None = None
    """Names from the rules, repeated for several. `None` lets the seed choose."""
    about: str = ""
    """The description that is shown on first entering the room."""
    decor: str = ""
    """The look of the room, such as "library". If it is empty, the room's name decides."""
    needs: str = ""
    """The name of an item without which nobody enters."""
    barred: str = ""
    """What its doors tell those who lack that item, in place of its name."""


class FloorSpan(NamedTuple):
    """A floor's name, and its first and last row in the grids."""

    name: str
    top: int
    bottom: int


def floor_of(floors: Sequence[FloorSpan], cell: Cell) -> int:
    """The index of a room's floor. It is 0 on a map that lists no floors."""
    return sum(floor.top <= cell[1] for floor in floors[1:])


def column_and_row(floors: Sequence[FloorSpan], cell: Cell) -> Cell:
    """Where a room lies on its own floor, counted from 1."""
    return cell[0] + 1, cell[1] + 1 - (floors[floor_of(floors, cell)].top if floors else 0)


Tables = Mapping[str, list[dict[str, Any]]]
"""A map's own monsters, items and so on, as plain data in the form of data/rules/."""


@dataclass(frozen=True, eq=False)
class Layout:
    """A whole map. It never changes during a game."""

    mode: str
    kinds: Grid
    doors: Grid
    """Each room's `Direction.bit`s. A door is set in both of the rooms that it joins."""
    start: Cell | None = None
    title: str = ""
    author: str = ""
    details: dict[Cell, Detail] = field(default_factory=dict)
    intro: str = ""
    ending: str = ""
    """The text that is shown after a win."""
    tables: Tables = field(default_factory=dict)
    floors: tuple[FloorSpan, ...] = ()
    """From the top one down. It is empty if the map does not speak of floors."""
    stairs: dict[Cell, Cell] = field(default_factory=dict)
    """For each room with a stair, the room that it leads to. A map file's go both ways."""
    mood: str = field(default="", kw_only=True)
    """The light that it is drawn in, or "" for its game's own."""

    @cached_property
    def width(self) -> int:
        return int(self.kinds.shape[1])

    @cached_property
    def height(self) -> int:
        return int(self.kinds.shape[0])

    @property
    def floor_count(self) -> int:
        return len(self.floors) or 1

    @property
    def floor_height(self) -> int:
        """The number of rows of the floor that has most."""
        return max((floor.bottom - floor.top + 1 for floor in self.floors), default=self.height)

    @property
    def door_count(self) -> int:
        return int(np.bitwise_count(self.doors).sum()) // 2

    def room_counts(self) -> dict[Kind, int]:
        """How many rooms there are of each kind that the map has."""
        counts = np.bincount(self.kinds.ravel()).tolist()
        return {Kind(kind): count for kind, count in enumerate(counts) if kind and count}

    @cached_property
    def room_count(self) -> int:
        return int(np.count_nonzero(self.kinds))

    def is_room(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and self.kind(cell) is not Kind.ROCK

    def kind(self, cell: Cell) -> Kind:
        return KINDS[self.kinds.item(cell[1], cell[0])]

    def ways(self, cell: Cell) -> tuple[Direction, ...]:
        """The ways out of a room: its doors, and then its stair if it has one."""
        doors = DOORS[self.doors.item(cell[1], cell[0])]
        return (*doors, stair_between(cell, self.stairs[cell])) if cell in self.stairs else doors

    def stair(self, cell: Cell) -> str:
        """Which way a room's stair leads, "down" or "up", or "" if it has none."""
        return self.stair_words.get(cell, "")

    @cached_property
    def stair_words(self) -> dict[Cell, str]:
        """The same for both ends of every stair, even of one that cannot be climbed."""
        ends = (*self.stairs.items(), *((beyond, cell) for cell, beyond in self.stairs.items()))
        return {cell: stair_between(cell, beyond).word for cell, beyond in ends}

    def floor_name(self, cell: Cell) -> str:
        """The name of a room's floor, or "" on a map that lists no floors."""
        return self.floors[floor_of(self.floors, cell)].name if self.floors else ""

    def detail(self, cell: Cell) -> Detail:
        return self.details.get(cell, _NO_DETAIL)

    @cached_property
    def floor_rows(self) -> list[tuple[int, int]]:
        """The first and the last row of each floor. A row of solid rock parts two floors."""
        if self.floors:
            return [(floor.top, floor.bottom) for floor in self.floors]
        edges = [-1, *np.flatnonzero(~self.kinds.any(axis=1)).tolist(), self.height]
        return [(above + 1, below - 1) for above, below in pairwise(edges)]

    @cached_property
    def rooms(self) -> Grid:
        """1 wherever there is a room."""
        return np.minimum(self.kinds, 1)

    @cached_property
    def locks(self) -> Grid:
        """The kind of each room that takes a key, and 0 for the others."""
        locks = list(LOCKS) if self.has_boss_key else [Kind.LOCKED]
        return np.where(np.isin(self.kinds, locks), self.kinds, 0)

    @cached_property
    def has_boss_key(self) -> bool:
        """Without one, a boss room has no lock."""
        return Kind.BOSS_KEY in self.kinds or LOCKS[Kind.BOSS] in self.placed | self.paid_out

    @cached_property
    def needs(self) -> dict[Cell, str]:
        """The rooms that need an item, each with its name."""
        return {cell: detail.needs for cell, detail in self.details.items() if detail.needs}

    @cached_property
    def paid_out(self) -> frozenset[str]:
        """The names of the things and monsters that the payouts of its own events bring."""
        events = self.tables.get("events", [])
        ways = [*events, *(way for event in events for way in event.get("ways", ()))]
        trials = [way["trial"] for way in ways if "trial" in way]
        ends = [*events, *(way.get("sure", {}) for way in ways)]
        ends += [trial[end] for trial in trials for end in ("passed", "failed")]
        payouts = [end.get("payout", {}) for end in ends]
        return frozenset(
            n for p in payouts for key in ("finds", "monsters") for n in p.get(key, ())
        )

    @cached_property
    def placed(self) -> frozenset[str]:
        """The names of everything that the map lists in its rooms' contents."""
        return frozenset(name for each in self.details.values() for name in each.contents or ())


KINDS = tuple(Kind)
"""By their numbers, which is quicker than calling `Kind`."""
_NO_DETAIL = Detail()


def doors_between_neighbours(kinds: Grid) -> Grid:
    """The doors that join every two rooms lying side by side."""
    rooms = np.pad(kinds != Kind.ROCK, 1)
    doors = np.zeros_like(kinds)
    for way in DIRECTIONS:
        beyond = np.roll(rooms, (-way.dy, -way.dx), axis=(0, 1))
        doors[(rooms & beyond)[1:-1, 1:-1]] |= way.bit
    return doors


def cells_where(mask: NDArray[np.generic]) -> list[Cell]:
    """The cells at which a grid is true or not zero, in reading order."""
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


def corner_room(layout: Layout, corner: str) -> Cell:
    """The empty room nearest to one of the `CORNERS`, where a map without a start begins."""
    kinds = layout.kinds[: layout.floors[0].bottom + 1] if layout.floors else layout.kinds
    ys, xs = np.nonzero((kinds if Kind.EMPTY in kinds else layout.kinds) == Kind.EMPTY)
    x = 0 if corner.endswith("left") else layout.width - 1
    y = 0 if corner.startswith("top") else len(kinds) - 1
    best = int(np.argmin(abs(xs - x) + abs(ys - y)))
    return int(xs[best]), int(ys[best])

"""A map that has been read but not yet checked. Every reader produces one."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from roguelike.content.entries import Steps
from roguelike.grid.directions import DOWN, UP, Cell
from roguelike.grid.layout import LONGEST_SIDE, Detail, Grid, Kind, Layout
from roguelike.maps.problems import FILE_START, FilePlace, UnreadableError
from roguelike.maps.spelling import spelling


@dataclass(frozen=True, slots=True)
class RoomSpec:
    """The room that a symbol or a tile stands for."""

    kind: Kind
    start: bool = False
    detail: Detail | None = None
    known: bool = True
    """False for an unknown symbol. It has been reported, and checking goes on past it."""
    stair: str = ""
    """`DOWN` or `UP`, if the room has a stair."""
    needs_place: FilePlace | None = None
    """Where the legend says what it needs."""


START = RoomSpec(Kind.EMPTY, start=True)
UNKNOWN = RoomSpec(Kind.EMPTY, known=False)
STAIR_DOWN, STAIR_UP = RoomSpec(Kind.EMPTY, stair=DOWN), RoomSpec(Kind.EMPTY, stair=UP)
KIND_WORDS = {"start": START} | {kind.word: RoomSpec(kind) for kind in Kind if kind != Kind.ROCK}
ROOM_WORDS = KIND_WORDS | {"stair down": STAIR_DOWN, "stair up": STAIR_UP}
"""For a legend or a tile. In a spreadsheet's cell, a stair's words are a title or a description."""


@dataclass(frozen=True, slots=True)
class Draft:
    """A layout, with the place in the file that each room came from."""

    layout: Layout
    rooms: dict[Cell, RoomSpec]
    place: Callable[[Cell], FilePlace]
    name: Callable[[Cell], str]
    """Names a room's position within a message, as in "at 3:5"."""
    intact: bool
    """Whether every room and door was understood. If not, reachability is not checked."""
    mode_place: FilePlace
    complete: bool = True
    """False if a line was skipped, which may hold the rooms that seem to be missing."""
    unmarked: bool = False
    """Whether the map gives only the rooms' positions, and the seed decides their kinds."""
    painted: bool = False
    """Whether it was made in Tiled, where rooms have no lines of their own."""
    table_place: Callable[[Steps], FilePlace] = lambda _: FILE_START
    """Where an entry of its own tables stands."""

    def place_of_need(self, cell: Cell) -> FilePlace:
        return self.rooms[cell].needs_place or self.place(cell)


def kind_word(typed: str) -> str:
    """A kind of room as `KIND_WORDS` would spell it: "boss key" for "Boss_Key room"."""
    return spelling(typed).removesuffix(" room")


def kinds_of(rooms: dict[Cell, RoomSpec], height: int, width: int) -> Grid:
    """The rooms' kinds as a grid, with rock wherever there is no room."""
    kinds = np.zeros((height, width), np.uint8)
    for (x, y), room in rooms.items():
        kinds[y, x] = room.kind
    return kinds


def too_large(what: str, place: FilePlace) -> UnreadableError:
    """The error for a map that is wider or higher than the limit."""
    return UnreadableError(
        f"{what}, and the limit is {LONGEST_SIDE} x {LONGEST_SIDE} rooms",
        "Make the map smaller, or split it in two.",
        place,
    )

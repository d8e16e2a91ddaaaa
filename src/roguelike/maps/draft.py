"""A map as a reader found it, before anyone has asked whether it can be played."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from roguelike.content.entries import Steps
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LONGEST_SIDE, Detail, Grid, Kind, Layout
from roguelike.maps.problems import FILE_START, Place, UnreadableError
from roguelike.maps.spelling import spelling


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a symbol or a tile stands for."""

    kind: Kind
    start: bool = False
    detail: Detail | None = None
    known: bool = True
    """False for a stand-in, which lets checking go on past a symbol that has been reported."""


START = Meaning(Kind.EMPTY, start=True)
UNKNOWN = Meaning(Kind.EMPTY, known=False)
KIND_WORDS = {"start": START} | {kind.word: Meaning(kind) for kind in Kind if kind != Kind.ROCK}


@dataclass(frozen=True, slots=True)
class Draft:
    """A layout, with the way back from each room to the file."""

    layout: Layout
    rooms: dict[Cell, Meaning]
    place: Callable[[Cell], Place]
    name: Callable[[Cell], str]
    """How to point the author to a room within a sentence, as in "at 3:5"."""
    intact: bool
    """Whether every room and door was understood. If not, questions of reach would mislead."""
    mode_place: Place
    complete: bool = True
    """Whether no line was left out that may hold the rooms that seem to be missing."""
    unmarked: bool = False
    """Whether it says only where the rooms are, and leaves the rest to the seed."""
    painted: bool = False
    """Whether it was made in Tiled, where rooms have no lines of their own."""
    table_place: Callable[[Steps], Place] = lambda _: FILE_START
    """Where an entry of its own tables stands."""


def kind_word(typed: str) -> str:
    """A kind of room as `KIND_WORDS` would spell it: "boss key" for "Boss_Key room"."""
    return spelling(typed).removesuffix(" room")


def kinds_of(rooms: dict[Cell, Meaning], height: int, width: int) -> Grid:
    kinds = np.zeros((height, width), np.uint8)
    for (x, y), room in rooms.items():
        kinds[y, x] = room.kind
    return kinds


def too_large(what: str, place: Place) -> UnreadableError:
    """The refusal of a map that is wider or higher than the limit."""
    return UnreadableError(
        f"{what}, and the limit is {LONGEST_SIDE} x {LONGEST_SIDE} rooms",
        "Make the map smaller, or split it in two.",
        place,
    )

"""The entries for traps, obstacles and riddles."""

from typing import Annotated

from msgspec import Meta, Struct

from roguelike.components.hazards import Obstacle, Trap
from roguelike.content.entries import Entry, Line


class TrapEntry(Entry, kw_only=True, frozen=True):
    trap: Trap


class ObstacleEntry(Entry, kw_only=True, frozen=True):
    obstacle: Obstacle


class RiddleEntry(Struct, frozen=True):
    question: Line
    answer: Line
    wrong: tuple[Line, Line, Line]

    def __post_init__(self) -> None:
        if len({self.answer, *self.wrong}) < 4:
            raise ValueError("its four answers must all differ")


class Riddles(Struct, frozen=True):
    riddles: Annotated[tuple[RiddleEntry, ...], Meta(min_length=1)]

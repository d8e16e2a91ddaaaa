"""The entries for traps, obstacles and riddles."""

from typing import Annotated

from msgspec import Meta, Struct

from roguelike.components.hazards import Obstacle, Trap
from roguelike.content.entries import Entry, Line, Name


class TrapEntry(Entry, kw_only=True, frozen=True):
    trap: Trap


class ObstacleEntry(Entry, kw_only=True, frozen=True):
    obstacle: Obstacle


class RiddleEntry(Struct, frozen=True, omit_defaults=True):
    question: Line
    answer: Line
    wrong: tuple[Line, Line, Line]
    name: Name = ""
    """Only a map's own riddles have one."""

    def __post_init__(self) -> None:
        if len({each.casefold() for each in (self.answer, *self.wrong)}) < 4:
            raise ValueError("its four answers must all differ, as only one can be right")


class Riddles(Struct, frozen=True):
    riddles: Annotated[tuple[RiddleEntry, ...], Meta(min_length=1)]

"""What every way of drawing a map comes down to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Grid
from roguelike.maps.draft import Meaning
from roguelike.maps.problems import Place
from roguelike.maps.text.lines import Line


@dataclass(frozen=True, slots=True)
class Picture:
    """Rooms and doors, and where each room stands in the text."""

    rooms: dict[Cell, Meaning]
    doors: Grid
    place: Callable[[Cell], Place]
    first: dict[str, Cell]
    """Where each symbol is first drawn."""

    @classmethod
    def of_characters(
        cls, rooms: dict[Cell, Meaning], doors: Grid, spots: dict[Cell, tuple[Line, int]]
    ) -> Self:
        """One in which each room is one character, at some index of a line."""
        first: dict[str, Cell] = {}
        for cell, (line, index) in spots.items():
            first.setdefault(line.text[index], cell)
        return cls(rooms, doors, lambda cell: spots[cell][0].at(spots[cell][1]), first)

"""What both ways of drawing a map come down to."""

from dataclasses import dataclass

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
    spots: dict[Cell, tuple[Line, int]]

    def place(self, cell: Cell) -> Place:
        line, index = self.spots[cell]
        return line.at(index)

"""What is marked on a map's preview, and the words and colours that show it."""

import textwrap
from bisect import bisect_right
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.maps.problems import Problem
from roguelike.text.prose import printable
from roguelike.ui.window.layers import Colour, Layer, clear_console
from roguelike.ui.window.tilesets.fonts import columns_of, font

INK, TEXT, GOLD, ROUTE = (20, 15, 30), (226, 228, 236), (255, 224, 112), (111, 224, 196)
HEAT = ((90, 26, 44), (160, 42, 52), (232, 52, 44), (255, 122, 32), (255, 200, 64))
"""From few deaths to many. Each is lighter than the last, so the order needs no colour vision."""
SEVERITIES = {"error": (224, 74, 60), "warning": GOLD}
MOST_LISTED = 20


class MarkedMap(NamedTuple):
    layout: Layout
    route: list[Cell]
    problems: tuple[Problem, ...]
    deaths: Mapping[Cell, int] | None
    pictures: Mapping[str, str]
    """The picture of each name that a room's contents may have."""

    def emblem(self, cell: Cell) -> str:
        return "start" if cell == self.layout.start else self.layout.kind(cell).word

    def contents(self, cell: Cell) -> list[str]:
        return [self.pictures.get(name, name) for name in self.layout.detail(cell).contents or ()]


def heat_steps(deaths: Mapping[Cell, int]) -> list[int]:
    """The fewest deaths of each step of heat. Steps grow by a factor, as one room often leads."""
    most = max(deaths.values(), default=0)
    return sorted({round(most ** (step / len(HEAT))) for step in range(len(HEAT))}) if most else []


def heat_colour(count: int, steps: list[int]) -> Colour:
    """The worst step is always the hottest colour."""
    return HEAT[len(HEAT) - len(steps) + bisect_right(steps, count) - 1]


@lru_cache(maxsize=256)
def label(text: str, height: int, colour: Colour, ground: Colour | None = None) -> Layer:
    """One line of text, at the top left corner."""
    console = clear_console(max(1, columns_of(text)), 1)
    console.print(0, 0, font(height).cells(text), fg=colour)
    if ground:
        console.rgba["bg"] = (*ground, 255)
    return Layer(console, font(height))


def lines_of(text: str, columns: int) -> list[str]:
    text = printable(text)
    return textwrap.wrap(text, columns if columns_of(text) <= len(text) else columns // 2)

"""What lies over the rooms of a preview: deaths, the route and problems."""

from collections.abc import Iterator
from itertools import pairwise

from roguelike.grid.directions import DIRECTIONS
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Colour, Fill, Part
from roguelike.ui.window.preview.marks import (
    INK,
    MOST_LISTED,
    SEVERITIES,
    TEXT,
    MarkedMap,
    heat_colour,
    heat_steps,
    label,
)
from roguelike.ui.window.preview.rooms import is_furnished, is_huge
from roguelike.ui.window.tilesets.art import Art
from roguelike.ui.window.world.rooms import RoomGrid


def heat(marked: MarkedMap, grid: RoomGrid) -> Iterator[Part]:
    steps = heat_steps(marked.deaths or {})
    for cell, count in (marked.deaths or {}).items():
        if count:
            box, colour = grid.box_of(cell).inset(grid.pitch[1] // 20), heat_colour(count, steps)
            yield Fill(box, colour, 150)
            yield from _frame(box, colour, broken=False)


def route_arrows(art: Art, marked: MarkedMap, grid: RoomGrid) -> Iterator[Part]:
    """An arrow in each doorway, or two side by side where the route comes back."""
    walked = set() if is_huge(marked.layout) else set(pairwise(marked.route))
    for cell, beyond in sorted(walked):
        way = next(way for way in DIRECTIONS if way.beyond(cell) == beyond)
        box, lane = grid.box_of(cell), 10 * ((beyond, cell) in walked)
        floor = 16 * is_furnished(marked.layout) * abs(way.dx)
        door = box.moved(
            way.dx * box.w / 2 - way.dy * lane, way.dy * box.h / 2 + way.dx * lane + floor
        )
        yield art.fit(f"route {way.word}", door, 2)


def numbers_and_problems(marked: MarkedMap, grid: RoomGrid) -> Iterator[Part]:
    """An error frames its room with a whole line, and a warning with a broken one."""
    height = 24 if is_furnished(marked.layout) else 12 if is_huge(marked.layout) else 16
    for problem in sorted(marked.problems, key=lambda problem: problem.severity == "error"):
        if problem.cell:
            box, colour = grid.box_of(problem.cell), SEVERITIES[problem.severity]
            yield from _frame(box, colour, broken=problem.severity == "warning")
    for cell, count in (marked.deaths or {}).items():
        if count and not is_huge(marked.layout):
            box, words = grid.box_of(cell).inset(4), label(str(count), height, TEXT, INK)
            yield words._replace(x=box.right - words.box.w, y=box.bottom - height)
    for number, problem in reversed(list(enumerate(marked.problems[:MOST_LISTED], 1))):
        if problem.cell:
            x, y, _, _ = grid.box_of(problem.cell)
            yield label(str(number), height, INK, SEVERITIES[problem.severity])._replace(x=x, y=y)


def _frame(box: Box, colour: Colour, broken: bool) -> Iterator[Part]:
    thick = 2 if box.h < 40 else 4
    across, down = (box.w // 4, box.h // 4) if broken else (box.w, box.h)
    for width, height in ((across, thick), (thick, down)):
        for x in {box.x, box.right - width}:
            for y in {box.y, box.bottom - height}:
                yield Fill(Box(x, y, width, height), colour)

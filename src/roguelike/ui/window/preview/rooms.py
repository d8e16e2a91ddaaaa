"""The rooms of a map's preview, and the deaths, the route and the problems marked on them.

Rooms are furnished as in play, or drawn as the map's tiles if there are many.
"""

import textwrap
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import cycle, pairwise
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from roguelike.content.room_looks import dungeon_look, look_of
from roguelike.grid.directions import DOORS, DOWN, Cell, Direction, way_between
from roguelike.grid.layout import Layout, cells_where
from roguelike.maps.problems import Problem
from roguelike.modes.registry import description_of
from roguelike.text.prose import printable, sentence
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import Colour, Fill, Layer, Part, clear_console
from roguelike.ui.window.toolkit.tilesets.art import Art, Stack
from roguelike.ui.window.toolkit.tilesets.fonts import columns_of, font
from roguelike.ui.window.world.plans import (
    CHAMBER,
    CHART_CELL,
    HOUSE_ROOM,
    LOCKED_DOORS,
    RoomLook,
    RoomPlan,
    mood_named,
)
from roguelike.ui.window.world.rooms import RoomGrid, RoomStyle, room_group
from roguelike.view import Sight

INK, TEXT, GOLD, ROUTE = (20, 15, 30), (226, 228, 236), (255, 224, 112), (111, 224, 196)
HEAT = ((90, 26, 44), (160, 42, 52), (232, 52, 44), (255, 122, 32), (255, 200, 64))
"""From few deaths to many. Each is lighter than the last, so the order needs no colour vision."""
SEVERITIES = {"error": (224, 74, 60), "warning": GOLD}
MOST_LISTED = 20
_MOST_FURNISHED, _MOST_ENLARGED = 24, 48
"""Rooms along a map's longer side."""
_APART = 7
"""Furnished rooms stand apart, so that it is plain which of them are joined."""
_PASSAGE = (168, 152, 120)
_BAND = 16
"""Rows of tiles in one console, so that no texture is huge."""


class MarkedMap(NamedTuple):
    layout: Layout
    route: list[Cell]
    problems: tuple[Problem, ...]
    deaths: Mapping[Cell, int] | None
    pictures: Mapping[str, str]
    """The picture of each name that a room's contents may have."""
    needs: Sequence[str] = ()
    """A sentence on each item that its rooms need."""

    def emblem(self, cell: Cell) -> str:
        if cell == self.layout.start:
            return "start"
        stair = self.layout.stair(cell)
        return f"stair {stair}" if stair else self.layout.kind(cell).word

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


def _longer_side(layout: Layout) -> int:
    """A picture of several floors is read from the top down, and so may be twice as high."""
    return max(layout.width, layout.floor_height, layout.height // 2)


def is_furnished(layout: Layout) -> bool:
    return _longer_side(layout) <= _MOST_FURNISHED


def is_huge(layout: Layout) -> bool:
    """Whether its tiles are not enlarged, and leave no space for arrows or numbers."""
    return _longer_side(layout) > _MOST_ENLARGED


def room_pitch(layout: Layout) -> tuple[int, int]:
    if not is_furnished(layout):
        return (CHART_CELL * (1 if is_huge(layout) else 3),) * 2
    plan, scale = _plan(layout)
    return plan.size[0] * scale + 2 * _APART, plan.size[1] * scale + 2 * _APART


def _plan(layout: Layout) -> tuple[RoomPlan, int]:
    return (HOUSE_ROOM, 2) if description_of(layout.mode).hot_seat else (CHAMBER, 1)


def furnished_rooms(art: Art, marked: MarkedMap, grid: RoomGrid) -> Iterator[Part]:
    layout, game = marked.layout, description_of(marked.layout.mode)
    plan, scale = _plan(layout)
    style = RoomStyle(art, plan, mood_named(layout.mood or game.mood), scale)
    for cell in cells_where(layout.kinds):
        doors = tuple((way.word, _door_state(layout, cell, way)) for way in layout.ways(cell))
        detail = layout.detail(cell)
        decor = look_of(detail) if game.hot_seat else dungeon_look(detail)
        look = RoomLook(Sight.VISITED, cell, layout.kind(cell), doors, decor)
        look = look._replace(has_stair=cell in layout.stairs)
        x, y, _, _ = grid.box_of(cell).inset(_APART)
        for way in DOORS[layout.doors.item(cell[1], cell[0])]:
            gap = Box(*(side * scale for side in plan.gaps[way.word])).moved(x, y)
            yield Fill(gap.moved(way.dx * _APART, way.dy * _APART), _PASSAGE)
        yield room_group(style, look)._replace(x=x, y=y, scale=scale)


def room_contents(art: Art, marked: MarkedMap, grid: RoomGrid) -> Iterator[Part]:
    """Each furnished room's kind in a corner, what it holds on its floor, and its name above."""
    for cell in cells_where(marked.layout.kinds):
        box, pictures = grid.box_of(cell).inset(_APART), marked.contents(cell)
        floor = box.inset(16, 0).cut_bottom(64)[0].cut_top(52)[0]
        if (kind := marked.emblem(cell)) != "empty":
            place = box.cut_bottom(32)[0].cut_left(32)[0].moved(4, -4) if pictures else floor
            yield art.fit("room empty", place, 1 if pictures else 2)
            yield art.fit(f"emblem {kind}", place, 1 if pictures else 2)
        pitch = min(30, (floor.w - 32) // max(1, len(pictures) - 1))
        for index, picture in enumerate(pictures):
            across = (2 * index + 1 - len(pictures)) * pitch // 2
            yield art.fit(picture, floor.moved(across, -4), 2)
        name, height = sentence(marked.layout.detail(cell).name), 16
        if len(lines := lines_of(name, box.w // 8 - 2)) > 2:
            lines, height = lines_of(name, box.w // 6 - 2), 12
        for row, line in enumerate(lines):
            words = label(f" {line} ", height, TEXT, INK)
            yield words._replace(x=box.middle[0] - words.box.w // 2, y=box.y + 10 + row * height)
        if needs := marked.layout.detail(cell).needs:
            words = label(f" {lines_of(f'needs {needs}', box.w // 6 - 2)[0]} ", 12, INK, GOLD)
            yield words._replace(x=box.right - words.box.w, y=box.bottom - 12)


def tiled_rooms(art: Art, marked: MarkedMap, grid: RoomGrid) -> Iterator[Part]:
    """A room shows the first thing that it holds, or else its kind."""
    layout, scale = marked.layout, grid.pitch[0] // CHART_CELL
    stacks: dict[Stack, int] = {(): 0}
    which = np.zeros(layout.kinds.shape, np.intp)
    framed = set(marked.route) if is_huge(layout) else set()
    for x, y in cells_where(layout.kinds):
        names = ["room empty", *(f"link {way.word}" for way in DOORS[layout.doors.item(y, x)])]
        kind, held = marked.emblem((x, y)), marked.contents((x, y))
        if held and kind in ("empty", "monster"):
            names.append(held[0])
        elif kind != "empty":
            names.append(f"emblem {kind}")
        if (x, y) in framed:
            names.append("route frame")
        which[y, x] = stacks.setdefault(tuple((name, 1.0) for name in names), len(stacks))
    for top in range(0, layout.height, _BAND):
        left, y, _, _ = grid.box_of((0, top))
        band = art.grid(list(stacks), which[top : top + _BAND], CHART_CELL, scale)
        yield band._replace(x=left, y=y)


def _door_state(layout: Layout, cell: Cell, way: Direction) -> str:
    beyond = way.beyond(cell)
    if beyond in layout.needs:
        return "barred"
    is_locked = layout.is_room(beyond) and layout.locks[beyond[::-1]]
    return LOCKED_DOORS.get(layout.kind(beyond), "open") if is_locked else "open"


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
        if (way := way_between(cell, beyond)) is None:
            continue
        box, lane = grid.box_of(cell), 10 if (beyond, cell) in walked else 0
        floor = 16 if is_furnished(marked.layout) and way.dx else 0
        door = box.moved(
            way.dx * box.w / 2 - way.dy * lane, way.dy * box.h / 2 + way.dx * lane + floor
        )
        yield art.fit(f"route {way.word}", door, 2)


def floors_and_stairs(marked: MarkedMap, grid: RoomGrid) -> Iterator[Part]:
    """Each floor's name in the row above it, and one letter on both ends of each stair."""
    layout = marked.layout
    height = 24 if is_furnished(layout) else 20
    for floor in layout.floors:
        x, y, _, _ = grid.box_of((0, floor.top))
        yield label(printable(floor.name), height, GOLD)._replace(x=x, y=y - height)
    downs = sorted((y, x) for x, y in layout.stairs if layout.stair((x, y)) == DOWN)
    for letter, (y, x) in zip(cycle(ascii_uppercase), () if is_huge(layout) else downs):
        colour = ROUTE if (x, y) in marked.route else TEXT
        words = label(f" {letter} ", 24 if is_furnished(layout) else 12, INK, colour)
        for box in map(grid.box_of, ((x, y), layout.stairs[x, y])):
            yield words._replace(x=box.right - words.box.w, y=box.y)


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

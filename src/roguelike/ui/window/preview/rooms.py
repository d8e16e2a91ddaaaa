"""The rooms of a preview: furnished as in play, or as the map's tiles if there are many."""

from collections.abc import Iterator

import numpy as np

from roguelike.grid.directions import DOORS, Cell, Direction
from roguelike.grid.layout import Kind, Layout
from roguelike.modes.registry import description_of
from roguelike.text.prose import sentence
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Fill, Part
from roguelike.ui.window.preview.marks import INK, TEXT, MarkedMap, label, lines_of
from roguelike.ui.window.tilesets.art import Art, Stack
from roguelike.ui.window.world.decors import DECORS
from roguelike.ui.window.world.furnishing import RoomLook
from roguelike.ui.window.world.moods import mood_named
from roguelike.ui.window.world.plans import CHAMBER, CHART_CELL, HOUSE_ROOM, RoomPlan
from roguelike.ui.window.world.rooms import RoomGrid, Style, room_group
from roguelike.view import Sight

_MOST_FURNISHED, _MOST_ENLARGED = 24, 48
"""Rooms along a map's longer side."""
_LOCKS = {Kind.LOCKED: "locked", Kind.BOSS: "boss"}
_APART = 7
"""Furnished rooms stand apart, so that it is plain which of them are joined."""
_PASSAGE = (168, 152, 120)
_BAND = 16
"""Rows of tiles in one console, so that no texture is huge."""


def is_furnished(layout: Layout) -> bool:
    return max(layout.width, layout.height) <= _MOST_FURNISHED


def is_huge(layout: Layout) -> bool:
    """Whether its tiles are not enlarged, and leave no space for arrows or numbers."""
    return max(layout.width, layout.height) > _MOST_ENLARGED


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
    style = Style(art, plan, mood_named(game.mood), scale)
    for cell in _rooms(layout):
        doors = tuple((way.word, _door_state(layout, cell, way)) for way in layout.ways(cell))
        words = layout.detail(cell).name.casefold().split()
        words.append(layout.detail(cell).decor)
        decor = next((word for word in reversed(words) if word in DECORS), "")
        look = RoomLook(Sight.VISITED, cell, layout.kind(cell), doors, decor)
        x, y, _, _ = grid.box_of(cell).inset(_APART)
        for way in layout.ways(cell):
            gap = Box(*(side * scale for side in plan.gaps[way.word])).moved(x, y)
            yield Fill(gap.moved(way.dx * _APART, way.dy * _APART), _PASSAGE)
        yield room_group(style, look)._replace(x=x, y=y, scale=scale)


def room_contents(art: Art, marked: MarkedMap, grid: RoomGrid) -> Iterator[Part]:
    """Each furnished room's kind in a corner, what it holds on its floor, and its name above."""
    for cell in _rooms(marked.layout):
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


def tiled_rooms(art: Art, marked: MarkedMap, grid: RoomGrid) -> Iterator[Part]:
    """A room shows the first thing that it holds, or else its kind."""
    layout, scale = marked.layout, grid.pitch[0] // CHART_CELL
    stacks: dict[Stack, int] = {(): 0}
    which = np.zeros(layout.kinds.shape, np.intp)
    framed = set(marked.route) if is_huge(layout) else set()
    for x, y in _rooms(layout):
        names = ["room empty", *(f"link {way.word}" for way in DOORS[layout.doors.item(y, x)])]
        kind, held = marked.emblem((x, y)), marked.contents((x, y))
        if held and kind in ("empty", "monster"):
            names.append(held[0])
        elif kind != "empty":
            names.append(f"emblem {kind}")
        names += ["route frame"] * ((x, y) in framed)
        which[y, x] = stacks.setdefault(tuple((name, 1.0) for name in names), len(stacks))
    for top in range(0, layout.height, _BAND):
        left, y, _, _ = grid.box_of((0, top))
        band = art.grid(list(stacks), which[top : top + _BAND], CHART_CELL, scale)
        yield band._replace(x=left, y=y)


def _rooms(layout: Layout) -> list[Cell]:
    return [(x, y) for y, x in np.argwhere(layout.kinds).tolist()]


def _door_state(layout: Layout, cell: Cell, way: Direction) -> str:
    beyond = way.beyond(cell)
    return _LOCKS.get(layout.kind(beyond), "open") if layout.is_room(beyond) else "open"

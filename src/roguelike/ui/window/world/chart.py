"""The map from above, a tile to a room: small beside the world, or large on its own screen."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roguelike.grid.directions import DOORS, Cell
from roguelike.grid.layout import Kind
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import Colour, Fill, Layer
from roguelike.ui.window.toolkit.tilesets.art import Art, Stack
from roguelike.ui.window.world.house import DECORS
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.ui.window.world.plans import CHART_CELL
from roguelike.ui.window.world.rooms import RoomGrid
from roguelike.view import FoggedMap, Sight, View

_GOALS = (Kind.EXIT, Kind.BOSS)
_FADED = 0.6
_BLOCK = 8
CHART_GROUND = (20, 15, 30)
_HERE = (255, 212, 100)
_STAIRS = ("emblem stair down", "emblem stair up")
EMBLEMS = ("", "no hatch", "hatch", *_STAIRS, *(decor.north[0] for decor in DECORS.values()))


class ChartCells(NamedTuple):
    """What each room in a part of the map shows. The grids are `[y, x]`, and may be changed."""

    window: Box
    """Which cells of the map they cover."""
    sights: NDArray[np.int32]
    kinds: NDArray[np.int32]
    doors: NDArray[np.int32]
    emblems: NDArray[np.int32]
    """Indexes into `EMBLEMS`."""


class ChartPainter:
    """Draws a lone hero's map. The other kinds of play override parts of it."""

    most_share = 0.55
    """How much of the side panel's free height the small map may take, to be enlarged."""
    largest_scale = 4
    """The most by which the large map is enlarged."""

    def draw_large(self, art: Art, box: Box, view: View, mood: str, centre: Cell) -> WorldPicture:
        """Draws the map for its own screen."""
        return self.draw(art, box, view, mood, centre, self.largest_scale)

    def draw(
        self, art: Art, box: Box, view: View, mood: str, centre: Cell | None = None, most: int = 2
    ) -> WorldPicture:
        """Draws all that is known, at a scale up to `most`, or else the part around `centre`."""
        assert view.map is not None
        known = self.known_part(view)
        fits = min(box.w // (known.w * CHART_CELL), box.h // (known.h * CHART_CELL))
        scale = max(1, min(fits, most))
        pitch, (x, y) = CHART_CELL * scale, centre or view.position
        left = _shift(box.w, known.x, known.w, x, pitch) // scale * scale
        top = _shift(box.h, known.y, known.h, y, pitch) // scale * scale
        chart = WorldPicture(art, box, scale, RoomGrid((box.x + left, box.y + top), (pitch, pitch)))
        chart.layers.append(Fill(box, CHART_GROUND))

        window = _in_blocks(chart.rooms.cells_in(box), view.map)
        cells = _cells(view.map, window)
        self.adjust_cells(cells, view)
        looks = cells.sights << 24 | cells.kinds << 16 | cells.doors << 8 | cells.emblems
        rooms = _rooms_layer(art, art.variant(mood, "room empty"), looks.tobytes(), window.w, scale)
        x, y, _, _ = chart.rooms.box_of(window[:2])
        chart.layers.append(rooms._replace(x=x, y=y, clip=box))
        self.add_markers(chart, view)
        return chart

    def known_part(self, view: View) -> Box:
        """The smallest rectangle of cells around all that is known."""
        assert view.map is not None
        return _around_seen(view.map.sights, view.map.width, self.landmark(view))

    def extent(self, view: View) -> Point:
        """How many columns and rows of rooms the map may come to show."""
        assert view.map is not None
        _, top, bottom = view.map.floor_at(view.position)
        return view.map.width, bottom - top + 1

    def landmark(self, view: View) -> Cell | None:
        """A room that is on the map before it has been seen."""
        return None

    def adjust_cells(self, cells: ChartCells, view: View) -> None:
        is_shown = view.map and view.map.sight(view.position)
        if view.foes and is_shown and cells.window.holds(view.position):
            x, y = view.position
            cells.sights[y - cells.window.y, x - cells.window.x] = Sight.DANGER

    def add_markers(self, chart: WorldPicture, view: View) -> None:
        """Adds what lies on top of the rooms."""
        if view.map and view.map.sight(view.position):
            add_player(chart, view.position, view.figure.picture, _HERE)


def chart_foot(cell: Cell) -> Point:
    """Where a picture stands in a room of the map."""
    return cell[0] * CHART_CELL + CHART_CELL // 2, (cell[1] + 1) * CHART_CELL - 2


def add_player(chart: WorldPicture, cell: Cell, picture: str, colour: Colour) -> None:
    """Frames a room in the player's colour, and puts their picture in it, if one is given."""
    x, y = chart_foot(cell)
    chart.put("map frame", (x, y + 2), silhouette=colour)
    if picture:
        chart.hero = chart.put(picture, (x, y))


@lru_cache(maxsize=4)
def _rooms_layer(art: Art, floor: str, looks: bytes, columns: int, scale: int) -> Layer:
    different, which = np.unique(np.frombuffer(looks, np.int32), return_inverse=True)
    stacks = [_room_stack(floor, *look.to_bytes(4)) for look in different.tolist()]
    return art.grid(stacks, which.reshape(-1, columns), CHART_CELL, scale)._replace(name="map")


@lru_cache(maxsize=1)
def _around_seen(sights: bytes, width: int, landmark: Cell | None) -> Box:
    seen = np.frombuffer(sights, np.uint8).reshape(-1, width)
    if landmark:
        seen = seen.copy()
        seen[landmark[::-1]] = Sight.UNVISITED
    xs, ys = np.flatnonzero(seen.max(0)), np.flatnonzero(seen.max(1))
    return Box(int(xs[0]), int(ys[0]), int(xs[-1] - xs[0]) + 1, int(ys[-1] - ys[0]) + 1)


def _shift(room: int, first: int, count: int, centre: int, pitch: int) -> int:
    """Where the first cell of the whole map lies, along one side of the box."""
    if count * pitch <= room:
        return (room - count * pitch) // 2 - first * pitch
    wanted, margin = (room - pitch) // 2 - centre * pitch, pitch // 4
    return max(room - margin - (first + count) * pitch, min(margin - first * pitch, wanted))


def _in_blocks(cells: Box, fogged: FoggedMap) -> Box:
    """A little more than those cells, so that most steps scroll a console that is drawn already."""
    left, top = (max(0, side // _BLOCK * _BLOCK) for side in cells[:2])
    right, bottom = (ceil(side / _BLOCK) * _BLOCK for side in (cells.right, cells.bottom))
    return Box(left, top, min(right, fogged.width) - left, min(bottom, fogged.height) - top)


def _cells(fogged: FoggedMap, window: Box) -> ChartCells:
    area = np.s_[window.y : window.bottom, window.x : window.right]
    sights, kinds, doors = (
        np.frombuffer(grid, np.uint8).reshape(fogged.height, fogged.width)[area].astype(np.int32)
        for grid in (fogged.sights, fogged.kinds, fogged.doors)
    )
    emblems = np.zeros_like(sights)
    for x, y in filter(window.holds, fogged.stairs):
        emblems[y - window.y, x - window.x] = EMBLEMS.index(f"emblem stair {fogged.stair((x, y))}")
    return ChartCells(window, sights, kinds, doors, emblems)


@cache
def _room_stack(floor: str, sight: int, kind: int, doors: int, emblem: int) -> Stack:
    if sight == Sight.NONE:
        return (("map ground", 1),)
    unvisited = sight == Sight.UNVISITED
    ground = "room danger" if sight == Sight.DANGER else floor
    if unvisited:
        ground = "room unvisited" if kind or emblem else "room unknown"
    stack = [
        ("map ground", 1.0),
        (ground, 1.0),
        *((f"link {way.word}", 0.5 if unvisited else 1) for way in DOORS[doors]),
    ]
    if emblem:
        stack.append((EMBLEMS[emblem], 1 if EMBLEMS[emblem] in ("hatch", *_STAIRS) else 0.85))
    elif kind > Kind.EMPTY and sight != Sight.DANGER:
        # A secret is on the map only once it is found, so it is no longer a question.
        word = "found secret" if kind == Kind.SECRET else Kind(kind).word
        stack.append((f"emblem {word}", 1 if unvisited or kind in _GOALS else _FADED))
    return tuple(stack)

"""The map from above, a tile to a room: small beside the world, or large on its own screen."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from roguelike.grid.directions import DOORS, Cell
from roguelike.grid.layout import Kind
from roguelike.ui.session.mansion import is_in_play
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Colour, Fill, Layer
from roguelike.ui.window.tilesets.art import Art, Stack
from roguelike.ui.window.world.decors import DECORS
from roguelike.ui.window.world.guests import picture_of
from roguelike.ui.window.world.overview import draw_overview
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.ui.window.world.plans import CHART_CELL
from roguelike.ui.window.world.rooms import RoomGrid
from roguelike.view import Floor, FoggedMap, Glimpse, Sight, Table, View

_GOALS = (Kind.EXIT, Kind.BOSS)
_ICONS = {"stair down": "action descend"}
_FADED = 0.6
_BLOCK = 8
_NEARBY = 3
_GROUND = (20, 15, 30)
_HERE = (255, 212, 100)
_EMBLEMS = ("", "no hatch", "hatch", *(decor.north[0] for decor in DECORS.values()))
_DECOR_EMBLEMS = {name: _EMBLEMS.index(decor.north[0]) for name, decor in DECORS.items()}


def draw_map(
    art: Art,
    box: Box,
    view: View,
    mood: str,
    centre: Cell | None = None,
    large: bool = False,
    seat_colours: Sequence[Colour] = (),
) -> WorldPicture:
    """All that is known if it fits, and else the part around `centre`. It needs a view's map."""
    assert view.map is not None
    known = known_part(view.map, view.floor)
    if large and (house := draw_overview(art, box, view, mood, known, seat_colours)):
        return house
    fits = min(box.w // (known.w * CHART_CELL), box.h // (known.h * CHART_CELL))
    # A lone hero needs the rooms nearby. Players in a house need to see one another.
    least = 1 if view.table or (large and not fits) or box.h < _NEARBY * 2 * CHART_CELL else 2
    # A floor is small, and its far end is known from the start.
    scale = max(1 if view.floor else least, min(fits, 4 if large else 2))
    pitch, (x, y) = CHART_CELL * scale, centre or view.position
    left = _shift(box.w, known.x, known.w, x, pitch) // scale * scale
    top = _shift(box.h, known.y, known.h, y, pitch) // scale * scale
    chart = WorldPicture(art, box, scale, RoomGrid((box.x + left, box.y + top), (pitch, pitch)))
    chart.layers.append(Fill(box, _GROUND))
    window = _in_blocks(chart.rooms.cells_in(box), view.map)
    looks = _looks(view, view.map, window).tobytes()
    rooms = _rooms_layer(art, art.variant(mood, "room empty"), looks, window.w, scale)
    x, y, _, _ = chart.rooms.box_of(window[:2])
    chart.layers.append(rooms._replace(x=x, y=y, clip=box))
    if view.table:
        _add_marks(chart, view.table)
    if view.floor:
        _add_signs(chart, view.map, view.floor)
    _add_players(chart, view, seat_colours)
    return chart


@lru_cache(maxsize=4)
def _rooms_layer(art: Art, floor: str, looks: bytes, columns: int, scale: int) -> Layer:
    different, which = np.unique(np.frombuffer(looks, np.int32), return_inverse=True)
    stacks = [room_stack(floor, *look.to_bytes(4)) for look in different.tolist()]
    return art.grid(stacks, which.reshape(-1, columns), CHART_CELL, scale)._replace(name="map")


def known_part(fogged: FoggedMap, floor: Floor | None = None) -> Box:
    """The smallest rectangle of cells around all that is known."""
    return _around_seen(fogged.sights, fogged.width, floor.end if floor else None)


@lru_cache(maxsize=1)
def _around_seen(sights: bytes, width: int, end: Cell | None) -> Box:
    seen = np.frombuffer(sights, np.uint8).reshape(-1, width)
    if end:
        seen = seen.copy()
        seen[end[::-1]] = Sight.UNVISITED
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
    right, bottom = (-(-side // _BLOCK) * _BLOCK for side in (cells.right, cells.bottom))
    return Box(left, top, min(right, fogged.width) - left, min(bottom, fogged.height) - top)


def _looks(view: View, fogged: FoggedMap, window: Box) -> NDArray[np.int32]:
    """For each cell, the four bytes that `room_stack` takes."""
    area = np.s_[window.y : window.bottom, window.x : window.right]
    sights, kinds, doors = (
        np.frombuffer(grid, np.uint8).reshape(fogged.height, fogged.width)[area].astype(np.int32)
        for grid in (fogged.sights, fogged.kinds, fogged.doors)
    )
    emblems = np.zeros_like(sights)
    if view.table:
        taken = {seat.position for seat in view.table.seats if is_in_play(seat)}
        taken -= {view.table.hatch}
        ys, xs = np.nonzero(sights)
        cells = zip((xs + window.x).tolist(), (ys + window.y).tolist(), strict=True)
        emblems[ys, xs] = [
            0 if cell in taken else _house_emblem(fogged, view.table, cell) for cell in cells
        ]
    elif view.foes and window.holds(view.position):
        sights[view.position[1] - window.y, view.position[0] - window.x] = Sight.DANGER
    if view.floor:
        # Its signs show what is in a room now, which an emblem of what was there would belie.
        kinds[kinds > Kind.EMPTY] = Kind.EMPTY
    return sights << 24 | kinds << 16 | doors << 8 | emblems


def _house_emblem(fogged: FoggedMap, table: Table, cell: Cell) -> int:
    if cell == table.hatch or cell in table.searched:
        return _EMBLEMS.index("hatch" if cell == table.hatch else "no hatch")
    # Among goals and signs, furniture would only be in the way.
    return 0 if table.marks else _DECOR_EMBLEMS.get(fogged.decors.get(cell, ""), 0)


@cache
def room_stack(floor: str, sight: int, kind: int, doors: int, emblem: int) -> Stack:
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
        stack.append((_EMBLEMS[emblem], 1 if _EMBLEMS[emblem] == "hatch" else 0.85))
    elif kind > Kind.EMPTY and sight != Sight.DANGER:
        # A secret is on the map only once it is found, so it is no longer a question.
        word = "found secret" if kind == Kind.SECRET else Kind(kind).word
        stack.append((f"emblem {word}", 1 if unvisited or kind in _GOALS else _FADED))
    return tuple(stack)


def _add_marks(chart: WorldPicture, table: Table) -> None:
    """The most important of a room's marks comes last, and so lies on top."""
    for mark in reversed(table.marks):
        x, y = mark.cell
        if mark.cell != table.hatch:
            chart.put(mark.picture, (x * CHART_CELL + CHART_CELL // 2, (y + 1) * CHART_CELL - 2))


def icon_of(seen: Glimpse) -> str:
    """A picture that fits one tile."""
    return _ICONS.get(seen.picture, seen.picture)


def _add_signs(chart: WorldPicture, fogged: FoggedMap, floor: Floor) -> None:
    """Each room shows the first thing that its door tells of. The far end shows from the start."""
    x, y = floor.end
    if not fogged.sight(floor.end):
        foot = x * CHART_CELL + CHART_CELL // 2, (y + 1) * CHART_CELL
        chart.put("room unvisited", (foot[0], foot[1] - 2))
        chart.put("sign danger 3", (foot[0], foot[1] - 2))
    for (x, y), sign in floor.signs.items():
        foot = x * CHART_CELL + CHART_CELL // 2, (y + 1) * CHART_CELL - 2
        contents = (*sign.monsters, *sign.features, *sign.rewards)
        if contents or fogged.sight((x, y)) == Sight.UNVISITED:
            chart.fill(chart.rooms.box_of((x, y)).inset(3 * chart.scale), _GROUND)
        if contents:
            chart.put(icon_of(contents[0]), foot)
        if sign.danger > 1 and chart.scale > 1:
            chart.put(f"sign danger {sign.danger}", (foot[0] + 6, foot[1] + 2), larger=-1)


def _add_players(chart: WorldPicture, view: View, colours: Sequence[Colour]) -> None:
    """The player whose turn it is comes last, and so stands in front."""
    seats = view.table.seats if view.table else []
    players = [(s.figure.slot, picture_of(s), s.position) for s in seats if is_in_play(s)]
    own = picture_of(seats[view.figure.slot]) if seats else view.figure.picture
    others = (each for each in players if each[0] != view.figure.slot)
    for slot, picture, cell in [*others, (view.figure.slot, own, view.position)]:
        colour = colours[slot % len(colours)] if view.table and colours else _HERE
        x, y = cell[0] * CHART_CELL + CHART_CELL // 2, (cell[1] + 1) * CHART_CELL
        chart.put("map frame", (x, y), silhouette=colour)
        chart.hero = chart.seats[slot] = chart.box_at(picture, (x, y - 2))
        if not (view.table and cell == view.table.hatch):
            chart.put(picture, (x, y - 2))

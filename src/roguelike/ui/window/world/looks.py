"""Reads from a view how each room around the player looks."""

from functools import cache

from roguelike.grid.directions import DIRECTIONS, Cell
from roguelike.grid.layout import Kind
from roguelike.ui.session.mansion import marks_at
from roguelike.ui.window.world.furnishing import RoomLook
from roguelike.ui.window.world.house import variant_of
from roguelike.view import Door, FoggedMap, Sight, View

_DARK = RoomLook(Sight.NONE)
_LOCKS = {Kind.LOCKED: "locked", Kind.BOSS: "boss"}


def chamber_look(view: View, cell: Cell) -> RoomLook:
    """With no map, nothing is seen but the room that the hero is in."""
    room, fogged = view.room, view.map
    decor = fogged.decors.get(cell, "") if fogged else ""
    if cell == view.position:
        doors = tuple((door.direction, _state(door)) for door in room.doors)
        fixtures = tuple((thing.picture, bool(thing.note)) for thing in room.fixtures)
        mirrored = bool(fixtures) and room.came_from == "east"
        return RoomLook(Sight.VISITED, cell, room.kind, doors, decor, fixtures, mirrored)
    if fogged is None or (sight := fogged.sight(cell)) < Sight.VISITED:
        return _DARK
    doors = tuple((way.word, _state_on_map(fogged, way.beyond(cell))) for way in fogged.ways(cell))
    return RoomLook(sight, cell, fogged.kind(cell) or Kind.EMPTY, doors, decor)


def _state(door: Door) -> str:
    if door.lock:
        return "boss" if door.lock == "boss key" else "locked"
    return "barred" if door.why_shut else "open" if door.explored else "shut"


def _state_on_map(fogged: FoggedMap, beyond: Cell) -> str:
    if fogged.sight(beyond) >= Sight.VISITED:
        return "open"
    return _LOCKS.get(fogged.kind(beyond) or Kind.EMPTY, "shut")


def house_look(view: View, cell: Cell) -> RoomLook:
    """Seven variants stand for all cells, so that few rooms are ever drawn."""
    fogged, (x, y) = view.map, cell
    if fogged is None:
        return chamber_look(view, cell)._replace(decor="roof")
    inside = 0 <= x < fogged.width and 0 <= y < fogged.height
    if not (inside and fogged.sights[y * fogged.width + x]):
        return _outside_look(variant_of(cell), "roof" if inside else _outside(fogged, x, y))
    sight, decor = fogged.sight(cell), fogged.decors.get(cell, "")
    marks = tuple((mark.picture, False) for mark in marks_at(view, cell))
    if sight == Sight.UNVISITED:
        crossed = (("no hatch", False),) * bool(view.table and cell in view.table.searched)
        seen = (way.word for way in DIRECTIONS if _leads_to(fogged, way.beyond(cell), cell))
        return RoomLook(
            sight, doors=tuple((word, "open") for word in seen), fixtures=marks + crossed
        )
    doors = tuple(
        (
            way.word,
            "joined" if decor == "corridor" == fogged.decors.get(way.beyond(cell)) else "open",
        )
        for way in fogged.ways(cell)
    )
    return RoomLook(sight, (variant_of(cell), 0), doors=doors, decor=decor, fixtures=marks)


@cache
def _outside_look(variant: int, part: str) -> RoomLook:
    return RoomLook(Sight.NONE, (variant, 0), decor=part)


def _outside(fogged: FoggedMap, x: int, y: int) -> str:
    if not (0 <= x < fogged.width and y == fogged.height):
        return "garden"
    return "entrance" if fogged.decors.get((x, y - 1)) == "hall" else "front"


def _leads_to(fogged: FoggedMap, room: Cell, cell: Cell) -> bool:
    return room in fogged.decors and any(way.beyond(room) == cell for way in fogged.ways(room))

"""Which doors of a room can be passed, and why the others cannot."""

from functools import lru_cache

from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.hazards import Obstacle
from roguelike.components.items import Carried, Key
from roguelike.grid.directions import WAYS, Cell, Direction, way_between
from roguelike.grid.layout import LOCKS, Kind
from roguelike.view import Door
from roguelike.world import each, get, the


def lock_on(cell: Cell, explored: ExploredMap) -> Kind | None:
    """The kind of room whose key this one needs. A room that has been entered stays open."""
    kind = explored.layout.kind(cell)
    return kind if kind in LOCKS and cell not in explored.rooms else None


def key_for(lock: Kind) -> int | None:
    for item, (key, _) in each(Key, Carried):
        if key.opens == lock.word:
            return item
    return None


def ways_out(walker: int) -> list[tuple[Direction, str]]:
    """The passable doors, each with a note for its label.

    The room that was seen longest ago comes first, so that always taking the first door explores
    the whole map.
    """
    explored, position = the(ExploredMap), get(walker, Position)
    ways = []
    for way in explored.layout.ways(position.cell):
        beyond = way.beyond(position.cell)
        memory = explored.rooms.get(beyond)
        lock = None if memory else lock_on(beyond, explored)
        if not _why_shut(beyond, position, lock):
            note = "" if memory else f" (with the {LOCKS[lock]})" if lock else " (unexplored)"
            ways.append((memory.last_visit if memory else 0, way.bit, way, note))
    return [(way, note) for _, _, way, note in sorted(ways)]


def doors_around(walker: int) -> list[Door]:
    """Every door of the room, as the player sees it."""
    explored, position = the(ExploredMap), get(walker, Position)
    doors = []
    for way in explored.layout.ways(position.cell):
        beyond = way.beyond(position.cell)
        lock = lock_on(beyond, explored)
        key = LOCKS[lock] if lock else ""
        danger = bool(explored.danger.item(beyond[1], beyond[0]))
        doors.append(
            _door(
                way.word, beyond in explored.rooms, key, _why_shut(beyond, position, lock), danger
            )
        )
    return doors


_door = lru_cache(maxsize=256)(Door)


def why_no_way(walker: int, direction: str) -> str:
    """Why no door can be passed in that direction, or "" if one can or it is no direction."""
    for door in doors_around(walker):
        if door.direction == direction:
            return door.why_shut
    return f"There is no door to the {direction}." if direction in WAYS else ""


def _why_shut(beyond: Cell, position: Position, lock: Kind | None) -> str:
    if beyond != position.previous:
        for _, (obstacle, _bars) in each(Identity, Obstacle):
            return f"The {obstacle.name} is in the way."
    if lock and key_for(lock) is None:
        return f"Locked: it needs {'the' if lock is Kind.BOSS else 'a'} {LOCKS[lock]}."
    return ""


def way_back(position: Position) -> Direction | None:
    return way_between(position.cell, position.previous)

"""Which doors of a room can be passed, and why the others cannot."""

from functools import lru_cache

from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.hazards import Obstacle
from roguelike.components.items import Carried, Key
from roguelike.grid.directions import WAYS, Cell, Direction, way_between
from roguelike.grid.layout import LOCKS, Kind
from roguelike.queries.keeping import once_a_choice
from roguelike.view import Door
from roguelike.world import each, exists, get, the


def lock_on(cell: Cell, explored: ExploredMap) -> Kind | None:
    """The kind of room whose key this one needs. A room that has been entered stays open."""
    kind = explored.layout.kind(cell)
    return kind if kind in LOCKS and cell not in explored.rooms else None


def key_for(lock: Kind) -> int | None:
    for item, (_, key) in each(Carried, Key):
        if key.opens == lock.word:
            return item
    return None


def ways_out(walker: int) -> list[tuple[Direction, str]]:
    """The passable doors, each with a note for its label.

    The room that was seen longest ago comes first, so that always taking the first door explores
    the whole map.
    """
    return _doors(walker)[1].copy()


def doors_around(walker: int) -> list[Door]:
    """Every door of the room, as the player sees it."""
    return _doors(walker)[0].copy()


@once_a_choice
def _doors(walker: int) -> tuple[list[Door], list[tuple[Direction, str]]]:
    explored, position = the(ExploredMap), get(walker, Position)
    (x, y), doors, ways, is_barred = position.cell, [], [], exists(Obstacle)
    for way in explored.layout.ways(position.cell):
        beyond = x + way.dx, y + way.dy
        memory = explored.rooms.get(beyond)
        lock = None if memory else lock_on(beyond, explored)
        why_shut = _why_shut(beyond, position, lock) if lock or is_barred else ""
        danger = bool(memory and explored.danger.item(beyond[1], beyond[0]))
        door, way_out = _door(way, memory is not None, lock, why_shut, danger)
        doors.append(door)
        if not why_shut:
            ways.append((memory.last_visit if memory else 0, way.bit, way_out))
    ways.sort()
    return doors, [way for _, _, way in ways]


@lru_cache(maxsize=256)
def _door(
    way: Direction, explored: bool, lock: Kind | None, why_shut: str, danger: bool
) -> tuple[Door, tuple[Direction, str]]:
    key = LOCKS[lock] if lock else ""
    note = "" if explored else f" (with the {key})" if key else " (unexplored)"
    return Door(way.word, explored, key, why_shut, danger), (way, note)


def why_no_way(walker: int, direction: str) -> str:
    """Why no door can be passed in that direction, or "" if one can or it is no direction."""
    for door in doors_around(walker):
        if door.direction == direction:
            return door.why_shut
    return f"There is no door to the {direction}." if direction in WAYS else ""


def _why_shut(beyond: Cell, position: Position, lock: Kind | None) -> str:
    if exists(Obstacle) and beyond != position.previous:
        _, (obstacle, _bars) = each(Identity, Obstacle)[0]
        return f"The {obstacle.name} is in the way."
    if lock and key_for(lock) is None:
        return f"Locked: it needs {'the' if lock is Kind.BOSS else 'a'} {LOCKS[lock]}."
    return ""


def way_back(position: Position) -> Direction | None:
    return way_between(position.cell, position.previous)

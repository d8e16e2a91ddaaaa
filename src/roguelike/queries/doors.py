"""Which doors of a room can be passed, and why the others cannot."""

from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.hazards import Obstacle
from roguelike.components.items import Carried, Key
from roguelike.grid.directions import DIRECTIONS, Cell, Direction
from roguelike.grid.layout import Kind
from roguelike.view import Door
from roguelike.world import each, get, has, the

KEY_NAMES = {Kind.LOCKED: "small key", Kind.BOSS: "boss key"}


def lock_on(cell: Cell, explored: ExploredMap) -> Kind | None:
    """The kind of room whose key this one needs. A room that has been entered stays open."""
    kind = explored.layout.kind(cell)
    return kind if kind in KEY_NAMES and cell not in explored.rooms else None


def key_for(lock: Kind) -> int | None:
    for item, key in each(Key):
        if key.opens == lock.word and has(item, Carried):
            return item
    return None


def way_back(position: Position) -> Direction | None:
    for way in DIRECTIONS:
        if way.beyond(position.cell) == position.previous:
            return way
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
            note = "" if memory else f" (with the {KEY_NAMES[lock]})" if lock else " (unexplored)"
            ways.append((memory.last_visit if memory else 0, way.bit, way, note))
    return [(way, note) for _, _, way, note in sorted(ways)]


def doors_around(walker: int) -> list[Door]:
    """Every door of the room, as the player sees it."""
    explored, position = the(ExploredMap), get(walker, Position)
    doors = []
    for way in explored.layout.ways(position.cell):
        beyond = way.beyond(position.cell)
        lock = lock_on(beyond, explored)
        key = KEY_NAMES[lock] if lock else ""
        doors.append(
            Door(way.word, beyond in explored.rooms, key, _why_shut(beyond, position, lock))
        )
    return doors


def _why_shut(beyond: Cell, position: Position, lock: Kind | None) -> str:
    if beyond != position.previous:
        for obstacle, _ in each(Obstacle):
            return f"The {get(obstacle, Identity).name} is in the way."
    if lock and key_for(lock) is None:
        return f"Locked: it needs {'the' if lock is Kind.BOSS else 'a'} {KEY_NAMES[lock]}."
    return ""

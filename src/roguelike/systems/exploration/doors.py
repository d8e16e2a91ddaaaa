"""Which doors of a room can be passed and why the others cannot, and turning a key in a lock."""

from roguelike.components.exploration import Move, ShutIn
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Haunt
from roguelike.components.hazards import Obstacle
from roguelike.components.items import Carried, Key, UsedUp
from roguelike.content.rules import EventStock
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import GAME, each, entities_with, exists, get, has, the
from roguelike.grid.directions import STAIR_VERBS, WAYS, Cell, Direction
from roguelike.grid.layout import LOCKS, Detail, Kind
from roguelike.systems.items.inventory import use_up
from roguelike.systems.items.needs import item_in_words, why_barred
from roguelike.text.prose import sentence
from roguelike.view import Door

SHUT_IN = "The door has shut behind you."


class Unlocked(Message, frozen=True):
    kind = "unlock"
    key: Identity
    spent: bool

    @property
    def text(self) -> str:
        stays = ", and stays in the lock" if self.spent else ""
        return f"{sentence(called(self.key))} opens the door{stays}."


class LockSystem(System):
    """Turns the key in a door that the hero is about to pass for the first time."""

    wakes_on = (Move,)

    def process(self) -> None:
        for _, (hero, position, move) in each(Identity, Position, Move):
            lock = lock_on(move.way.beyond(position.cell), the(ExploredMap))
            if lock and (key := key_for(lock)):
                spent = has(key, UsedUp)
                report(Unlocked(hero, get(key, Identity), spent))
                if spent:
                    use_up(key)


def lock_on(cell: Cell, explored: ExploredMap) -> Kind | None:
    """The kind of room whose key this one needs. A room that has been entered stays open."""
    if cell in explored.rooms:
        return None
    layout = explored.layout
    return layout.kind(cell) if layout.locks.item(cell[1], cell[0]) else None


def key_for(lock: Kind) -> int | None:
    for item, (_, key) in each(Carried, Key):
        if key.opens == lock.word:
            return item
    return None


def ways_out(walker: int) -> list[tuple[Direction, tuple[str, ...]]]:
    """The passable doors, each with the notes for its label.

    The room that was seen longest ago comes first, so that always taking the first door explores
    the whole map.
    """
    explored, position = the(ExploredMap), get(walker, Position)
    ways = []
    for way in explored.layout.ways(position.cell):
        beyond = way.beyond(position.cell)
        memory, lock = explored.rooms.get(beyond), lock_on(beyond, explored)
        if not (_why_shut(beyond, position, lock) or why_barred(walker, beyond)):
            notes = () if memory else (_first_entry_note(explored.layout.detail(beyond), lock),)
            ways.append((memory.last_visit if memory else 0, way.bit, way, notes))
    return [(way, notes) for _, _, way, notes in sorted(ways)]


def _first_entry_note(room: Detail, lock: Kind | None) -> str:
    if lock:
        return f"with the {LOCKS[lock]}"
    is_carried = room.needs and not (the(EventStock).is_hidden(room.needs) or has(GAME, Haunt))
    return f"with {item_in_words(room.needs)}" if is_carried else "unexplored"


def doors_around(walker: int) -> list[Door]:
    """Every door of the room, as the player sees it."""
    explored, position = the(ExploredMap), get(walker, Position)
    doors = []
    for way in explored.layout.ways(position.cell):
        x, y = beyond = way.beyond(position.cell)
        lock, danger = lock_on(beyond, explored), bool(explored.danger.item(y, x))
        key, barred = LOCKS[lock] if lock else "", why_barred(walker, beyond)
        why_shut = barred or _why_shut(beyond, position, lock)
        seen = way.word, beyond in explored.rooms
        doors.append(Door(*seen, key, why_shut, danger, bool(barred), beyond=beyond))
    return doors


def why_no_way(walker: int, direction: str) -> str:
    """Why no door can be passed in that direction, or "" if one can or it is no direction."""
    for door in doors_around(walker):
        if door.direction == direction:
            return door.why_shut
    if direction in STAIR_VERBS:
        return f"This room has no stair {direction}."
    return f"There is no door to the {direction}." if direction in WAYS else ""


def _why_shut(beyond: Cell, position: Position, lock: Kind | None) -> str:
    if exists(ShutIn):
        return SHUT_IN
    if beyond != position.previous and exists(Obstacle):
        obstacle = get(entities_with(Obstacle)[0], Identity)
        return f"{sentence(called(obstacle))} is in the way."
    if lock and key_for(lock) is None:
        return f"Locked: it needs {'the' if lock is Kind.BOSS else 'a'} {LOCKS[lock]}."
    return ""

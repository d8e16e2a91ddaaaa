"""A dungeon that can no longer be won, and giving up in one.

What an unvisited room holds is not settled yet, so there is hope while one can be entered. The
Descent settles every room as it begins, and so can look further ahead: see out_of_reach.py.
"""

from collections.abc import Iterator
from itertools import chain

from roguelike.components.battle import Fallen
from roguelike.components.events import Event, EventOptions, Stays
from roguelike.components.exploration import Arrived, MayGiveUp
from roguelike.components.figures import Identity
from roguelike.components.game import ExploredMap, Tally
from roguelike.components.hazards import Riddle
from roguelike.components.tags import Components
from roguelike.content.rules import EventStock
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import each, exists, room_of, the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LOCKS, Kind
from roguelike.grid.search import search
from roguelike.systems.exploration.doors import key_for, lock_on
from roguelike.systems.exploration.room_memory import entities_in
from roguelike.systems.items.needs import holds, why_barred
from roguelike.view import Action


class LockedOut(Message, frozen=True):
    kind = "dead end"

    @property
    def text(self) -> str:
        return "Every way on is shut, and nothing is left to open one. This game cannot be won now."


class DeadEndSystem(System):
    """Tells a hero who wasted a key or lost a needed item, once there is nothing left to try."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        explored = the(ExploredMap)
        if is_lost() or not (explored.layout.needs or explored.layout.locks.any()):
            return
        for hero, (identity, _arrived) in each(Identity, Arrived):
            if not _has_hope(hero, explored):
                report(LockedOut(identity))


def is_lost() -> bool:
    """Whether the hero has been told that the game cannot be won."""
    return LockedOut.kind in the(Tally).messages


def with_giving_up(offers: list[Offer]) -> list[Offer]:
    """These offers, after one to give up if the game is lost or there are no others.

    It comes first, so that always taking the first offer comes to an end.
    """
    if offers and not (is_lost() and exists(MayGiveUp)):
        return offers
    give_up = Action("give", "up", "Give up", about="Ends the game as a defeat.")
    return [Offer(give_up, Fallen()), *offers]


def _has_hope(hero: int, explored: ExploredMap) -> bool:
    """Whether the hero can get to a new room, the boss, an exit or an item that opens a way."""
    visited = []
    for cell in _rooms_in_reach(hero, explored):
        if cell not in explored.rooms or explored.layout.kind(cell) in (Kind.BOSS, Kind.EXIT):
            return True
        visited.append(cell)
    ways = (way for event in the(EventStock).events.values() for way in event.ways)
    needed = {*explored.layout.needs.values(), *(way.needs for way in ways)} - {""}
    return any(_may_give(hero, entity, needed) for cell in visited for entity in entities_in(cell))


def _rooms_in_reach(hero: int, explored: ExploredMap) -> Iterator[Cell]:
    def opens(cell: Cell) -> bool:
        lock = lock_on(cell, explored)
        return (lock is None or key_for(lock) is not None) and not why_barred(hero, cell)

    if explored.layout.needs:
        return (room.cell for room in search([room_of(hero)], explored.layout.ways, opens))
    # Only a missing item can shut a visited room, so on most maps a step costs no search.
    return filter(opens, chain(explored.frontier, explored.rooms))


def _may_give(hero: int, entity: Components, needed: set[str]) -> bool:
    """Whether something in a room is, or may yet give, a key or one of the needed items."""
    if EventOptions in entity:
        spent = entity[Stays].spent if Stays in entity else ()
        return any(
            number not in spent
            and (not way.needs or holds(hero, way.needs))
            and any(result.finds_something for result in way.results)
            for number, way in enumerate(entity[EventOptions].options, 1)
        )
    # A riddle's prize may be drawn only once it is solved, but is then never a key.
    if Event in entity or (Riddle in entity and needed):
        return True
    return Identity in entity and entity[Identity].kind in (*needed, *LOCKS.values())

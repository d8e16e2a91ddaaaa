"""A dungeon that can no longer be won."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

import esper

from roguelike.components.battle import Fallen
from roguelike.components.events import Event, EventOptions, Stays
from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity
from roguelike.components.game import ExploredMap, Tally
from roguelike.components.hazards import Riddle
from roguelike.components.tags import decode_entities
from roguelike.content.rules import EventStock
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import each, entities_with, the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LOCKS, Kind, cells_where
from roguelike.systems.exploration.doors import key_for
from roguelike.systems.items.needs import holds, why_barred
from roguelike.view import Action

GIVE_UP = Offer(Action("give", "up", "Give up", about="Every door is shut to you."), Fallen())
"""For a hero who can do nothing else, having lost what each door of the room needs."""


class LockedOut(Message, frozen=True):
    kind = "dead end"

    @property
    def text(self) -> str:
        return "Every way on is shut, and nothing is left to open one. This game cannot be won now."


class DeadEndSystem(System):
    """Tells a hero who wasted a key or lost a needed item, once there is nowhere new to go."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        explored = the(ExploredMap)
        for hero, (identity, _arrived) in each(Identity, Arrived):
            if LockedOut.kind in the(Tally).messages or not _is_shut_out(hero, explored):
                continue
            if not _something_is_left(hero, explored):
                report(LockedOut(identity))


def _is_shut_out(hero: int, explored: ExploredMap) -> bool:
    """Whether neither a new room nor a known end of the game can be entered."""

    def opens(cell: Cell) -> bool:
        kind = explored.layout.kind(cell)
        return (kind not in LOCKS or key_for(kind) is not None) and not why_barred(hero, cell)

    if any(map(opens, explored.frontier)):
        return False
    is_end = (explored.looks == Kind.BOSS.value) | (explored.looks == Kind.EXIT.value)
    ends = cells_where(is_end)
    return not any(map(opens, ends)) and bool(ends or explored.frontier)


def _something_is_left(hero: int, explored: ExploredMap) -> bool:
    """Whether a visited room, this one included, may still give an item that opens a way."""
    ways = (way for event in the(EventStock).events.values() for way in event.ways)
    wanted = {*LOCKS.values(), *explored.layout.needs.values(), *(way.needs for way in ways)}
    here: Iterable[Iterable[object]] = map(esper.components_for_entity, entities_with(InRoom))
    entities = chain(
        here, (e for m in explored.rooms.values() for e in decode_entities(m.entities))
    )
    return any(_may_give(hero, {type(c): c for c in entity}, wanted) for entity in entities)


def _may_give(hero: int, parts: dict[type, Any], wanted: set[str]) -> bool:
    if EventOptions in parts:
        spent = parts[Stays].spent if Stays in parts else ()
        return any(
            number not in spent
            and (not way.needs or holds(hero, way.needs))
            and any(result.finds_something for result in way.results)
            for number, way in enumerate(parts[EventOptions].options, 1)
        )
    # A riddle may draw its prize only once it is solved.
    if Event in parts or (Riddle in parts and bool(wanted - {"", *LOCKS.values()})):
        return True
    return Identity in parts and parts[Identity].kind in wanted

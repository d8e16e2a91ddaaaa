"""Rooms stay as they were left."""

from collections.abc import Sequence
from functools import lru_cache

import esper

from roguelike.components.battle import Monster
from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.components.hazards import Obstacle
from roguelike.components.tags import (
    NO_ENTITIES,
    Components,
    by_type,
    decode_entities,
    encode_entities,
)
from roguelike.ecs.fog import mark_danger, remember
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, entities_with, exists, room_of, the, the_hero
from roguelike.grid.directions import STAIR_VERBS, Cell
from roguelike.text.prose import the_room


class Entered(Message, frozen=True):
    kind = "enter"
    direction: str
    room: str
    """Its name, if its map gives it one."""
    first: bool
    floor: str = ""
    """The name of the floor that a stair has led to."""

    @property
    def text(self) -> str:
        way = f"{self.direction} the stair to {self.floor}" if self.floor else self.direction
        if self.room:
            into = "into" if self.first else "back into"
            return f"You go {way}, {into} {the_room(self.room)}."
        room = "a new room" if self.first else "a room that you have seen before"
        return f"You go {way}, into {room}."


class RoomMemorySystem(System):
    """Swaps the entities of the room left for those remembered of the room entered.

    So the world only ever holds one room, and an action costs the same however far the hero has
    come.
    """

    wakes_on = (Arrived,)

    def process(self) -> None:
        explored = the(ExploredMap)
        for _, (hero, position, arrived) in each(Identity, Position, Arrived):
            if position.previous and arrived.way:
                _put_away(explored, position.previous)
                _bring_back(explored, position.cell)
                name, way = explored.layout.detail(position.cell).name, arrived.way.word
                floor = explored.layout.floor_name(position.cell) if way in STAIR_VERBS else ""
                report(Entered(hero, way, name, arrived.first, floor))


def entities_in(cell: Cell) -> Sequence[Components]:
    """What a visited room holds, whether or not the hero is in it. It is only to be read."""
    if cell == room_of(the_hero()):
        return [by_type(esper.components_for_entity(entity)) for entity in entities_with(InRoom)]
    return _decoded(the(ExploredMap).rooms[cell].entities)


@lru_cache(maxsize=1024)
def _decoded(entities: bytes) -> Sequence[Components]:
    return [by_type(components) for components in decode_entities(entities)]


def _put_away(explored: ExploredMap, cell: Cell) -> None:
    if left := entities_with(InRoom):
        mark_danger(explored, cell, exists(Monster) or exists(Obstacle))
        encoded = encode_entities(map(esper.components_for_entity, left))
        remember(explored, cell, RoomMemory(explored.rooms[cell].last_visit, encoded))
        for entity in left:
            esper.delete_entity(entity, immediate=True)


def _bring_back(explored: ExploredMap, cell: Cell) -> None:
    memory = explored.rooms[cell]
    if memory.entities != NO_ENTITIES:
        for components in decode_entities(memory.entities):
            esper.create_entity(*components)
        remember(explored, cell, RoomMemory(memory.last_visit))
        mark_danger(explored, cell, False)

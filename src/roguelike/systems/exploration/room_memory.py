"""Rooms stay as they were left."""

import esper

from roguelike.changes.fog import mark_danger
from roguelike.components.battle import Monster
from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.hazards import Obstacle
from roguelike.messages.exploration import Entered
from roguelike.world import System, each, entities_with, exists, report, the


class RoomMemorySystem(System):
    """Swaps the entities of the room left for those remembered of the room entered.

    So the world only ever holds one room, and an action costs the same however far the hero has
    come.
    """

    wakes_on = (Arrived,)

    def process(self) -> None:
        explored = the(ExploredMap)
        for _, (hero, position, arrived) in each(Identity, Position, Arrived):
            if position.previous is None or arrived.way is None:
                continue
            if exists(Monster) or exists(Obstacle):
                mark_danger(explored, position.previous, True)
            for entity in entities_with(InRoom):
                left: tuple[object, ...] = esper.components_for_entity(entity)
                explored.rooms[position.previous].entities.append(left)
                esper.delete_entity(entity, immediate=True)
                explored.unsaved.add(position.previous)

            memory = explored.rooms[position.cell]
            for components in memory.entities:
                esper.create_entity(*components)
            memory.entities = []
            mark_danger(explored, position.cell, False)
            name = explored.layout.detail(position.cell).name
            report(Entered(hero, arrived.way.word, name, arrived.first))

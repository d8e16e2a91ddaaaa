"""Rooms stay as they were left."""

import esper

from roguelike.components.battle import Monster
from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.hazards import Obstacle
from roguelike.messages.exploration import Entered
from roguelike.world import System, each, has, report, the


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
            x, y = position.previous
            for entity, _left in each(InRoom):
                if has(entity, Monster) or has(entity, Obstacle):
                    explored.danger[y, x] = 1
                explored.rooms[x, y].entities.append(esper.components_for_entity(entity))
                esper.delete_entity(entity, immediate=True)
                explored.unsaved.add((x, y))

            x, y = position.cell
            memory = explored.rooms[x, y]
            for components in memory.entities:
                esper.create_entity(*components)
            memory.entities = []
            explored.danger[y, x] = 0
            name = explored.layout.detail(position.cell).name
            report(Entered(hero, arrived.way.word, name, arrived.first))

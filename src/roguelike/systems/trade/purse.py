"""Keeping treasure as one sum."""

import esper

from roguelike.components.exploration import Arrived
from roguelike.components.items import Carried, Collect, Treasure
from roguelike.components.trade import Purse
from roguelike.ecs.systems import System
from roguelike.ecs.world import each


class PurseSystem(System):
    """Empties each treasure that was picked up into the purse, from which it can be spent."""

    wakes_on = (Arrived, Collect)

    def process(self) -> None:
        for _, purse in each(Purse):
            for item, (treasure, stack) in each(Treasure, Carried):
                purse.treasure += treasure.points * stack.count
                esper.delete_entity(item, immediate=True)

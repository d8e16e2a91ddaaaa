"""What monsters do once the hero has got away."""

import esper

from roguelike.components.battle import Ambusher, Blinded, Monster, TurnOrder
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Health
from roguelike.world import System, entities_with, get, has


class RegroupSystem(System):
    """Breaks off the battle. Ambushers vanish, and the other survivors heal."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for fighter in entities_with(TurnOrder):
            esper.remove_component(fighter, TurnOrder)
            if has(fighter, Ambusher):
                esper.delete_entity(fighter, immediate=True)
            elif has(fighter, Monster):
                esper.try_remove_component(fighter, Blinded)
                health = get(fighter, Health)
                health.now = health.full

"""Events that raise or lower stats."""

from roguelike.components.events import EventApplies, StatChange
from roguelike.components.figures import Identity
from roguelike.ecs.systems import System
from roguelike.ecs.world import each
from roguelike.systems.haunt.stats import change_stat
from roguelike.text.prose import sentence


class StatChangeSystem(System):
    """Applies an event's changes to the affected player."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        for _, (event, change, applies) in each(Identity, StatChange, EventApplies):
            cause = f'did not survive "{sentence(event.name)}"'
            for stat, amount in change.stats.items():
                change_stat(applies.player, stat, amount, cause)

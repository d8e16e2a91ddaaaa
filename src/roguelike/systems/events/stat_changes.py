"""Events that raise or lower stats."""

from roguelike.changes.stats import adjust
from roguelike.components.events import Change, EventApplies
from roguelike.components.figures import Identity
from roguelike.prose import sentence
from roguelike.world import System, each


class ChangeSystem(System):
    """Applies an event's changes to the player whom it applies."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        for _, (event, change, applies) in each(Identity, Change, EventApplies):
            cause = f'did not survive "{sentence(event.name)}"'
            for stat, amount in change.stats.items():
                adjust(applies.guest, stat, amount, cause)

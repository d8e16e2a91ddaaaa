"""Events that raise or lower stats."""

from roguelike.changes.stats import adjust
from roguelike.components.events import Change, EventApplies
from roguelike.prose import sentence
from roguelike.queries.guests import name_of
from roguelike.world import System, each, maybe


class ChangeSystem(System):
    """Applies an event's changes to the player whom it applies."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        for event, applies in each(EventApplies):
            if change := maybe(event, Change):
                cause = f'did not survive "{sentence(name_of(event))}"'
                for stat, amount in change.stats.items():
                    adjust(applies.guest, stat, amount, cause)

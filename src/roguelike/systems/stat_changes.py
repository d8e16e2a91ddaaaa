"""Events that raise or lower stats."""

from roguelike.components.events import Change
from roguelike.components.mansion_signals import Befalls
from roguelike.prose import sentence
from roguelike.systems.guests import adjust, name_of
from roguelike.world import System, each, maybe


class ChangeSystem(System):
    """Applies an event's changes to the player whom it befalls."""

    wakes_on = (Befalls,)

    def process(self) -> None:
        for event, befalls in each(Befalls):
            if change := maybe(event, Change):
                cause = f'did not survive "{sentence(name_of(event))}"'
                for stat, amount in change.stats.items():
                    adjust(befalls.guest, stat, amount, cause)

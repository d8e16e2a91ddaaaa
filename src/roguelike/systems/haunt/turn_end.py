"""What ends a turn that its player has not ended."""

from collections.abc import Callable

import esper

from roguelike.components.battle import Fallen
from roguelike.components.events import EventOver, Unfolding
from roguelike.components.exploration import Arrived, Move
from roguelike.components.haunt import Clashed, EndTurn, Push, RollSpeed, Steps
from roguelike.components.items import Use
from roguelike.queries.guests import current_guest
from roguelike.world import Offer, System, exists, has, maybe, signal


class HaltSystem(System):
    """An event or a fight takes the rest of the steps away, and ends the turn."""

    wakes_on = (Arrived, EventOver)

    def process(self) -> None:
        guest = current_guest()
        if exists(Unfolding):
            esper.try_remove_component(guest, Steps)
        elif has(guest, EventOver) or exists(Clashed):
            signal(guest, EndTurn())


class LastStepSystem(System):
    """Ends the turn of a player who has died, or has neither a step nor anything else to do."""

    wakes_on = (RollSpeed, Move, Push, Use, EventOver, Fallen)

    def __init__(self, other_offers: Callable[[int], list[Offer]] = lambda _: []) -> None:
        self._other_offers = other_offers

    def process(self) -> None:
        guest = current_guest()
        steps = maybe(guest, Steps)
        if has(guest, Fallen) or (steps and not steps.left and not self._other_offers(guest)):
            signal(guest, EndTurn())

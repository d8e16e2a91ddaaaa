"""The beginning and the end of an event."""

import esper

from roguelike.changes.events import unfold
from roguelike.components.events import Event, EventApplies, EventOver
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import MansionClock
from roguelike.content.rules import HauntRules
from roguelike.queries.guests import haunt_is_due, is_sane
from roguelike.world import System, each, get, maybe, signal, the


class TriggerSystem(System):
    """Sets off the event in a room that a sane player has come to."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for guest, (here, _) in each(Position, Arrived):
            for event, (place, _event) in each(Position, Event):
                if place.cell == here.cell and is_sane(guest) and not haunt_is_due():
                    self._trigger(event, guest)

    def _trigger(self, event: int, guest: int) -> None:
        clock = the(MansionClock)
        clock.events += 1
        clock.triggers.append(get(guest, Identity).slot)
        unfold(event, guest, clock.events, the(HauntRules).begins_at)


class AftermathSystem(System):
    """Removes an event that has taken effect, so that none fires twice."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        for event, (name, applies) in each(Identity, EventApplies):
            place = maybe(event, Position)
            esper.delete_entity(event, immediate=True)
            signal(applies.guest, EventOver(name.name, place.cell if place else None))

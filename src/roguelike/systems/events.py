"""The beginning and the end of an event."""

import esper

from roguelike.components.events import Event, Trial, Unfolding
from roguelike.components.figures import Identity
from roguelike.components.mansion import Night, Steps
from roguelike.components.mansion_signals import Befalls, EndTurn
from roguelike.components.signals import Arrived
from roguelike.content.mansion import HAUNT_AT
from roguelike.messages.events import EventTriggered, card_of
from roguelike.systems.guests import hunter, is_sane, room_of
from roguelike.world import System, each, get, maybe, report, signal, signal_next, the


class TriggerSystem(System):
    """Sets off the event in a room that a sane player has come to, and halts them."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for guest, _ in each(Arrived):
            for event, _ in each(Event):
                if room_of(event) == room_of(guest) and is_sane(guest) and not haunt_is_due():
                    self._trigger(event, guest)

    def _trigger(self, event: int, guest: int) -> None:
        night, trial = the(Night), maybe(event, Trial)
        night.events += 1
        esper.add_component(event, Unfolding())
        esper.try_remove_component(guest, Steps)
        card = card_of(get(event, Identity), trial)
        report(EventTriggered(get(guest, Identity), card, night.events, HAUNT_AT))
        if not trial:
            signal_next(event, Befalls(guest))


class AftermathSystem(System):
    """Removes an event that has taken effect, so that none fires twice, and ends the turn."""

    wakes_on = (Befalls,)

    def process(self) -> None:
        for event, befalls in each(Befalls):
            esper.delete_entity(event, immediate=True)
            signal(befalls.guest, EndTurn())


def haunt_is_due() -> bool:
    """Whether the last event before the haunt has been triggered, and nobody is insane yet."""
    return the(Night).events >= HAUNT_AT and hunter() is None

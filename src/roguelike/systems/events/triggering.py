"""The beginning and the end of an event."""

import esper

from roguelike.components.events import Event, EventApplies, EventInProgress, EventOver, EventResult
from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import MansionClock
from roguelike.content.rules import HauntRules
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report, signal, signal_next
from roguelike.ecs.world import each, get, maybe, the
from roguelike.systems.events.cards import card_of
from roguelike.systems.haunt.guests import haunt_is_due, is_sane
from roguelike.view import Card


class EventTriggered(Message, frozen=True):
    kind = "event"
    card: Card
    number: int = 0
    """Its place among the game's events, from 1, in a game that counts them."""
    haunt_at: int = 0

    @property
    def text(self) -> str:
        return f"{self.briefest} {self.card.text}"

    @property
    def briefest(self) -> str:
        count = f" {self.number} of {self.haunt_at}" if 0 < self.number <= self.haunt_at else ""
        return f"Event{count} for {self.who}: {self.card.title}."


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
        start_event(event, guest, clock.events, the(HauntRules).begins_at)


class RoomEventSystem(System):
    """Sets off the event that lies in the room which the hero enters."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for hero, _arrived in each(Arrived):
            for event, _ in each(Event, InRoom):
                start_event(event, hero)


class EventEndSystem(System):
    """Removes an event that has taken effect, so that none fires twice."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        for event, (name, applies) in each(Identity, EventApplies):
            place = maybe(event, Position)
            esper.delete_entity(event, immediate=True)
            signal(applies.guest, EventOver(name.name, place.cell if place else None))


def start_event(event: int, player: int, number: int = 0, haunt_at: int = 0) -> None:
    """Sets an event off. It waits for a roll or a choice, or else takes effect in the next pass."""
    esper.add_component(event, EventInProgress())
    card = card_of(event, player)
    report(EventTriggered(get(player, Identity), card, number, haunt_at))
    if not card.ways:
        signal_next(event, EventApplies(player))


def apply_result(event: int, result: EventResult, player: int) -> None:
    """Gives an event the effects of the end that it has come to, and applies them."""
    for effect in filter(None, (result.gift, result.change, result.shift, result.payout)):
        esper.add_component(event, effect)
    signal(event, EventApplies(player))

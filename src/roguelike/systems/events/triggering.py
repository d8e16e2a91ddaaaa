"""The beginning and the end of an event."""

from collections.abc import Sequence

import esper

from roguelike.components.battle import Monster
from roguelike.components.events import (
    Choose,
    Event,
    EventApplies,
    EventInProgress,
    EventOptions,
    EventOver,
    EventResult,
    Gift,
    Payout,
    StatChange,
    Stays,
    Teleport,
)
from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import MansionClock
from roguelike.components.items import Collect
from roguelike.content.rules import EventStock, HauntRules, NamedStock
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report, signal, signal_next
from roguelike.ecs.world import GAME, each, exists, get, maybe, the, the_hero
from roguelike.grid.directions import Cell
from roguelike.systems.events.cards import card_of
from roguelike.systems.haunt.guests import haunt_is_due, is_sane
from roguelike.systems.spawning import spawn_event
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
        if not self.number:
            return f"{self.card.title}."
        count = f" {self.number} of {self.haunt_at}" if self.number <= self.haunt_at else ""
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
    """Puts in a new room the event that its map names, and sets it off once no monster is there."""

    wakes_on = (Arrived, Collect)

    def process(self) -> None:
        known = the(EventStock).events
        for _, (position, arrived) in each(Position, Arrived):
            for name in _names_in(position.cell) if arrived.first else ():
                if name in known:
                    spawn_event(known[name], InRoom())
        for event, _ in each(InRoom, Event):
            if not (exists(Monster) or exists(EventInProgress)):
                start_event(event, the_hero())


def _names_in(cell: Cell) -> Sequence[str]:
    if stock := maybe(GAME, NamedStock):
        return stock.at(cell)
    return the(ExploredMap).layout.detail(cell).contents or ()


class EventEndSystem(System):
    """Removes an event that has taken effect, or readies one that stays for the next choice."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        for event, (name, applies) in each(Identity, EventApplies):
            place = maybe(event, Position)
            signal(applies.player, EventOver(name.kind, place.cell if place else None))
            if not (stays := maybe(event, Stays)):
                esper.delete_entity(event, immediate=True)
                continue
            for part in (Event, EventInProgress, Gift, StatChange, Teleport, Payout):
                esper.try_remove_component(event, part)
            result = applies.result
            if result and (result.finds_something or get(event, EventOptions).is_puzzle):
                esper.add_component(
                    event, Stays((*stays.spent, get(applies.player, Choose).number))
                )


def start_event(event: int, player: int, number: int = 0, haunt_at: int = 0) -> None:
    """Sets an event off. Unless it waits for a roll or a choice, it is over in the next pass."""
    esper.add_component(event, EventInProgress())
    card = card_of(event, player)
    report(EventTriggered(get(player, Identity), card, number, haunt_at))
    if card.stays or not card.ways:
        signal_next(event, EventApplies(player))


def apply_result(event: int, result: EventResult, player: int) -> None:
    """Gives an event the effects of the end that it has come to, and applies them."""
    for effect in filter(None, (result.gift, result.change, result.shift, result.payout)):
        esper.add_component(event, effect)
    signal(event, EventApplies(player, result))

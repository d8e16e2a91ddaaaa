"""The moment when one of the players goes insane."""

import esper

from roguelike.components.events import EventInProgress, EventOver
from roguelike.components.figures import Identity
from roguelike.components.haunt import (
    Dead,
    Guest,
    Haunt,
    HauntBegan,
    Insane,
    KeepsSeat,
    MansionClock,
)
from roguelike.content.entries import components_of, named
from roguelike.content.events import HauntEntry
from roguelike.content.rules import HauntRules
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import add_to_game, each, entities_with, exists, get, the
from roguelike.systems.haunt.guests import (
    for_this_table,
    haunt_is_due,
    is_sane,
    name_of,
    sane_guests,
    stat_of,
)
from roguelike.systems.haunt.stats import change_stat
from roguelike.text.prose import listed
from roguelike.view import HauntCard


class WentInsane(Message, frozen=True):
    kind = "haunt"
    risen: bool
    """The last event had killed them."""
    sane: tuple[str, ...]
    card: HauntCard

    @property
    def text(self) -> str:
        rising = f"{self.who} gets up off the floor, smiling. " if self.risen else ""
        opening = f"Every clock in the house stops. {rising}The haunt begins: {self.who} is insane!"
        if not self.sane:
            return opening
        card = self.card
        return (
            f"{opening} {card.text} {self.who}: {card.insane_goal} "
            f"{listed(self.sane)}: {card.sane_goal}"
        )


class HauntSystem(System):
    """Once the eighth event has run its course, whoever triggered it goes insane, even if dead."""

    wakes_on = (EventOver,)

    def process(self) -> None:
        for guest, event in each(EventOver):
            if haunt_is_due() and not exists(EventInProgress):
                _begin(_haunt_after(event), guest)


class LivingHauntSystem(System):
    """The last living player to trigger an event goes insane, or else the next living seat.

    With `keeps_seat`, that player has one turn a round as before, and not one after every other.
    """

    wakes_on = (EventOver,)

    def __init__(self, keeps_seat: bool) -> None:
        self._keeps_seat = keeps_seat

    def process(self) -> None:
        guests = entities_with(Guest)
        for last, event in each(EventOver):
            if haunt_is_due() and not exists(EventInProgress) and sane_guests():
                triggers = [guests[seat] for seat in reversed(the(MansionClock).triggers)]
                onward = guests[guests.index(last) :] + guests
                guest = next(filter(is_sane, triggers + onward))
                if self._keeps_seat:
                    esper.add_component(guest, KeepsSeat())
                _begin(_haunt_after(event), guest)


def haunt_entry() -> HauntEntry:
    """The table entry of the haunt that has begun."""
    return named(the(HauntRules).haunts, the(Haunt).name)


def haunt_card() -> HauntCard:
    entry = haunt_entry()
    count = for_this_table(entry.hatches.count) if entry.hatches else 0
    hatch = "the one hidden hatch" if count == 1 else f"one of the {count} hidden hatches"
    goal = entry.sane_goal.replace("{hatch}", hatch)
    return HauntCard(entry.name, entry.title, entry.story, entry.tile, entry.insane_goal, goal)


def _haunt_after(event: EventOver) -> HauntEntry:
    """The haunt that this event is an omen of. For any other event the seed chooses."""
    haunts = the(HauntRules).haunts
    foretold = [haunt for haunt in haunts if event.name in haunt.omens]
    return the(Dice).apart("haunt").pick(foretold or haunts)


def _begin(haunt: HauntEntry, guest: int) -> None:
    risen = esper.try_remove_component(guest, Dead) is not None
    esper.add_component(guest, Insane())
    add_to_game(Haunt(the(MansionClock).turns, name=haunt.name), *components_of(haunt))
    sane = tuple(map(name_of, sane_guests()))
    report(WentInsane(get(guest, Identity), risen, sane, haunt_card()))
    for stat, first in get(guest, Guest).first.items():
        if not stat_of(guest, stat):
            change_stat(guest, stat, first)
    for stat, gains in (("strength", haunt.strength), ("speed", haunt.speed)):
        if gain := for_this_table(gains):
            change_stat(guest, stat, gain)
    signal(guest, HauntBegan())

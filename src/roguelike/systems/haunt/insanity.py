"""The moment when one of the players goes insane."""

import esper

from roguelike.changes.stats import adjust
from roguelike.components.events import EventOver, Unfolding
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
from roguelike.content.entries import components_of
from roguelike.content.haunts import HauntEntry
from roguelike.content.rules import HauntRules
from roguelike.dice.rolls import Dice
from roguelike.messages.haunt import WentInsane
from roguelike.queries.guests import (
    for_this_table,
    haunt_is_due,
    is_sane,
    name_of,
    sane_guests,
    stat_of,
)
from roguelike.queries.house import haunt_card
from roguelike.world import (
    System,
    add_to_game,
    each,
    entities_with,
    exists,
    get,
    report,
    signal,
    the,
)


class HauntSystem(System):
    """Once the eighth event has run its course, takes whoever triggered it, alive or dead."""

    wakes_on = (EventOver,)

    def process(self) -> None:
        for guest, event in each(EventOver):
            if haunt_is_due() and not exists(Unfolding):
                _begin(_haunt_after(event), guest)


class LivingHauntSystem(System):
    """Takes the last living player to have triggered an event, or else the next living seat.

    That player keeps their one place in the order of the seats.
    """

    wakes_on = (EventOver,)

    def process(self) -> None:
        guests = entities_with(Guest)
        for last, event in each(EventOver):
            if haunt_is_due() and not exists(Unfolding) and sane_guests():
                triggers = [guests[seat] for seat in reversed(the(MansionClock).triggers)]
                onward = guests[guests.index(last) :] + guests
                guest = next(filter(is_sane, triggers + onward))
                esper.add_component(guest, KeepsSeat())
                _begin(_haunt_after(event), guest)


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
            adjust(guest, stat, first)
    for stat, gains in (("strength", haunt.strength), ("speed", haunt.speed)):
        if gain := for_this_table(gains):
            adjust(guest, stat, gain)
    signal(guest, HauntBegan())

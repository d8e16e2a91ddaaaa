"""The moment when one of the players goes insane."""

import esper

from roguelike.changes.stats import adjust
from roguelike.components.events import Unfolding
from roguelike.components.figures import Identity, Stats
from roguelike.components.haunt import Dead, EndTurn, Guest, Haunt, HauntBegan, Insane, MansionClock
from roguelike.messages.haunt import WentInsane
from roguelike.modes.mansion.table import HATCHES, MansionRules
from roguelike.queries.guests import haunt_is_due, name_of, sane_guests
from roguelike.world import GAME, System, each, get, report, signal, the


class HauntSystem(System):
    """Once the eighth event has run its course, takes whoever triggered it, alive or dead."""

    wakes_on = (EndTurn,)

    def process(self) -> None:
        if haunt_is_due() and not each(Unfolding):
            for guest, _ in each(EndTurn):
                self._take(guest)

    def _take(self, guest: int) -> None:
        risen = esper.try_remove_component(guest, Dead) is not None
        esper.add_component(guest, Insane())
        esper.add_component(GAME, Haunt(the(MansionClock).turns))
        sane = tuple(map(name_of, sane_guests()))
        report(WentInsane(get(guest, Identity), risen, sane, HATCHES))
        for stat, first in get(guest, Guest).first.items():
            if not get(guest, Stats).values[stat]:
                adjust(guest, stat, first)
        fury = next(fury for fury in the(MansionRules).fury if fury.seats == len(each(Guest)))
        adjust(guest, "strength", fury.strength)
        adjust(guest, "speed", fury.speed)
        signal(guest, HauntBegan())

"""The moment when one of the players goes insane."""

import esper

from roguelike.changes.stats import adjust
from roguelike.components.events import Unfolding
from roguelike.components.figures import Identity, Stats
from roguelike.components.haunt import Dead, EndTurn, Guest, Haunt, HauntBegan, Insane, MansionClock
from roguelike.content.rules import HatchRules, HauntRules
from roguelike.messages.haunt import WentInsane
from roguelike.queries.guests import haunt_is_due, name_of, sane_guests
from roguelike.world import GAME, System, each, get, report, signal, the


class HauntSystem(System):
    """Once the eighth event has run its course, takes whoever triggered it, alive or dead."""

    wakes_on = (EndTurn,)

    def process(self) -> None:
        if haunt_is_due() and not each(Unfolding):
            self._take(each(EndTurn)[0][0])

    def _take(self, guest: int) -> None:
        risen = esper.try_remove_component(guest, Dead) is not None
        esper.add_component(guest, Insane())
        esper.add_component(GAME, Haunt(the(MansionClock).turns))
        sane = tuple(map(name_of, sane_guests()))
        report(WentInsane(get(guest, Identity), risen, sane, the(HatchRules).count))
        for stat, first in get(guest, Guest).first.items():
            if not get(guest, Stats).values[stat]:
                adjust(guest, stat, first)
        for stat, gain in the(HauntRules).gains.items():
            adjust(guest, stat, gain)
        signal(guest, HauntBegan())

"""Traps."""

import esper

from roguelike.components.battle import Wound
from roguelike.components.exploration import Arrived, Fixture
from roguelike.components.figures import Identity
from roguelike.components.hazards import Trap
from roguelike.messages.hazards import TrapFired
from roguelike.queries.roll_terms import Pool, Terms, pool
from roguelike.world import System, each, get, report, signal, the_hero


class TrapSystem(System):
    """Fires a trap once, at a hero who must beat its dice with their agility."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for fixture, trap in each(Trap):
            hero, identity = the_hero(), get(fixture, Identity)
            terms = Terms(pool(hero, "agility"), Pool(identity.name, "difficulty", trap.dice))
            fired = TrapFired(get(hero, Identity), *terms.rolled(), identity)
            report(fired)
            if not fired.succeeded:
                signal(hero, Wound(trap.damage))
            esper.remove_component(fixture, Trap)
            esper.add_component(fixture, Fixture("sprung"))

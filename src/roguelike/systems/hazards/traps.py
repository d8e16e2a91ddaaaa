"""Traps, which fire at a hero who walks in."""

import esper

from roguelike.components.battle import Wound
from roguelike.components.exploration import Arrived, Fixture
from roguelike.components.figures import Identity
from roguelike.components.hazards import Trap
from roguelike.ecs.messages import Contest, called
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import each, get, the_hero
from roguelike.systems.hazards.contests import Pool, pool


class TrapFired(Contest, frozen=True):
    kind = "trap"
    trap: Identity

    @property
    def result(self) -> str:
        result = "You dodge" if self.succeeded else "You are caught by"
        return f"{self.trap.about} {result} {called(self.trap)}".lstrip()


class TrapSystem(System):
    """Fires a trap once, at a hero who must beat its dice with their agility."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for fixture, (identity, trap) in each(Identity, Trap):
            hero = the_hero()
            difficulty = Pool(identity.name, "difficulty", trap.dice)
            roll, against = pool(hero, "agility").rolled(), difficulty.rolled()
            fired = TrapFired(get(hero, Identity), roll, against, identity)
            report(fired)
            if not fired.succeeded:
                signal(hero, Wound(trap.damage, called(identity)))
            esper.remove_component(fixture, Trap)
            esper.add_component(fixture, Fixture("sprung"))

"""Siphon: a monster heals whenever the hero's power, a relic or a mark is set off."""

import esper

from roguelike.components.figures import Health
from roguelike.components.relics import Activated
from roguelike.components.traits import Siphon, Winding
from roguelike.ecs.systems import System
from roguelike.ecs.world import each, get, maybe
from roguelike.systems.battle.wounds import heal


class SiphonSystem(System):
    wakes_on = (Activated,)

    def process(self) -> None:
        for monster, siphon in each(Siphon):
            before = get(monster, Health).now
            heal(monster, siphon.health * len(each(Activated)))
            # The damage that staggers it stays as it was announced.
            if winding := maybe(monster, Winding):
                until = winding.until + get(monster, Health).now - before
                esper.add_component(monster, Winding(winding.blows, until))

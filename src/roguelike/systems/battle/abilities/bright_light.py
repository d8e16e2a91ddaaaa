"""Bright Light."""

import esper

from roguelike.components.abilities import BrightLight
from roguelike.components.battle import BattleBegan, Blinded, Monster
from roguelike.components.figures import Identity
from roguelike.messages.battle import Dazzled
from roguelike.world import System, each, entities_with, report


class BrightLightSystem(System):
    """Blinds the monsters as a battle begins, which fixes the chance to flee from them."""

    wakes_on = (BattleBegan,)

    def process(self) -> None:
        for _, (hero, light, _began) in each(Identity, BrightLight, BattleBegan):
            for monster in entities_with(Monster):
                esper.add_component(monster, Blinded(light.escape))
            report(Dazzled(hero, light.escape))

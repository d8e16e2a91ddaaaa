"""Bright Light."""

import esper

from roguelike.components.abilities import BrightLight
from roguelike.components.battle import BattleBegan, Blinded, Monster
from roguelike.components.figures import Identity
from roguelike.messages.battle import Dazzled
from roguelike.world import System, each, get, maybe, report


class BrightLightSystem(System):
    """Blinds the monsters as a battle begins, which fixes the chance to flee from them."""

    wakes_on = (BattleBegan,)

    def process(self) -> None:
        for hero, _ in each(BattleBegan):
            if light := maybe(hero, BrightLight):
                for monster, _monster in each(Monster):
                    esper.add_component(monster, Blinded(light.escape))
                report(Dazzled(get(hero, Identity), light.escape))

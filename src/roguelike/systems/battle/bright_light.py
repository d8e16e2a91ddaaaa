"""Bright Light, the Wizard's ability: blinded monsters are easy to flee from."""

import esper

from roguelike.components.battle import BattleBegan, Blinded, BrightLight, Monster
from roguelike.components.dice_battle import Hazard, Relentless
from roguelike.components.figures import Identity
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, entities_with, exists


class Dazzled(Message, frozen=True):
    kind = "dazzle"
    escape: int

    @property
    def text(self) -> str:
        return f"Your bright light blinds the enemy: your chance to flee is {self.escape}%."


class BrightLightSystem(System):
    """Blinds the monsters as a battle begins, which fixes the chance to flee from them."""

    wakes_on = (BattleBegan,)

    def process(self) -> None:
        # Nobody flees from a boss of The Descent, so there is nothing to tell.
        if exists(Relentless):
            return
        for _, (hero, light, _began) in each(Identity, BrightLight, BattleBegan):
            for monster in entities_with(Monster):
                esper.add_component(monster, Blinded(light.escape))
            if not exists(Hazard):
                report(Dazzled(hero, light.escape))

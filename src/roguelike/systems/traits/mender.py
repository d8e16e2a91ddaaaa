"""A monster that heals the others."""

from roguelike.components.battle import Monster
from roguelike.components.dice_battle import RoundBegins
from roguelike.components.traits import Mender
from roguelike.ecs.systems import System
from roguelike.ecs.world import each, entities_with
from roguelike.systems.battle.wounds import heal


class MenderSystem(System):
    """Heals every other monster as a round begins."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for healer, mender in each(Mender):
            for monster in entities_with(Monster):
                if monster != healer:
                    heal(monster, mender.health)

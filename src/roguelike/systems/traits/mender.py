"""Monsters that heal as a round begins: each other, or themselves."""

from roguelike.components.battle import Monster
from roguelike.components.dice_battle import RoundBegins
from roguelike.components.traits import Mender, Regrow
from roguelike.ecs.systems import System
from roguelike.ecs.world import each, entities_with
from roguelike.systems.battle.wounds import heal


class MenderSystem(System):
    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for healer, mender in each(Mender):
            for monster in entities_with(Monster):
                if monster != healer:
                    heal(monster, mender.health)
        for monster, regrow in each(Regrow):
            heal(monster, regrow.health)

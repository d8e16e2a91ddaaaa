"""Drain: a monster heals by the damage that it does."""

from roguelike.components.dice_battle import Landed
from roguelike.components.traits import Drain
from roguelike.ecs.systems import System
from roguelike.ecs.world import each
from roguelike.systems.battle.wounds import heal


class DrainSystem(System):
    wakes_on = (Landed,)

    def process(self) -> None:
        for monster, (_, landed) in each(Drain, Landed):
            heal(monster, landed.damage)

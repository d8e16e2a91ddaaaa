"""Siphon: a monster heals whenever the hero's power, a relic or a mark is set off."""

from roguelike.components.relics import Activated
from roguelike.components.traits import Siphon
from roguelike.ecs.systems import System
from roguelike.ecs.world import each
from roguelike.systems.traits.wind_up import heal_within_round


class SiphonSystem(System):
    wakes_on = (Activated,)

    def process(self) -> None:
        for monster, siphon in each(Siphon):
            heal_within_round(monster, siphon.health * len(each(Activated)))

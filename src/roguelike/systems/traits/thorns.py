"""Thorns: each strike on a monster wounds the hero."""

from roguelike.components.battle import Wound
from roguelike.components.dice_battle import Struck
from roguelike.components.figures import Identity
from roguelike.components.traits import Thorns
from roguelike.ecs.messages import Message, definite
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import each, the_hero


class Pricked(Message, frozen=True):
    kind = "thorns"

    @property
    def text(self) -> str:
        return f"{self.it} hurts to strike."


class ThornsSystem(System):
    wakes_on = (Struck,)

    def process(self) -> None:
        for _, (monster, thorns, _struck) in each(Identity, Thorns, Struck):
            report(Pricked(monster))
            signal(the_hero(), Wound(thorns.damage, definite(monster.base_name, monster.kind)))

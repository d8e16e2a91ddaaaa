"""Rage: each strike that a monster survives makes its blows heavier."""

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import Blows, Struck
from roguelike.components.figures import Identity
from roguelike.components.traits import Rage
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get, has
from roguelike.systems.dice_battle.blows import add_to_blows


class Enraged(Message, frozen=True):
    kind = "rage"
    more: int

    @property
    def text(self) -> str:
        return f"{self.it} roars: {self.more} more on each of its open blows."


class RageSystem(System):
    wakes_on = (Struck,)

    def process(self) -> None:
        for monster, (rage, blows, _) in each(Rage, Blows, Struck):
            if blows.damage and not has(monster, Fallen):
                add_to_blows(blows, rage.more)
                report(Enraged(get(monster, Identity), rage.more))

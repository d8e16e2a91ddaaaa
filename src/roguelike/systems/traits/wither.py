"""Wither: a monster's blows take some of the hero's full health for good."""

from roguelike.components.dice_battle import Landed
from roguelike.components.figures import Health, Identity
from roguelike.components.traits import Wither
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get, the_hero


class Withered(Message, frozen=True):
    kind = "wither"
    full: int

    @property
    def text(self) -> str:
        return f"{self.it} withers you: your full health is now {self.full}."


class WitherSystem(System):
    wakes_on = (Landed,)

    def process(self) -> None:
        for _, (monster, wither, _landed) in each(Identity, Wither, Landed):
            health = get(the_hero(), Health)
            health.full = max(health.full - wither.health, 1)
            health.now = min(health.now, health.full)
            report(Withered(monster, health.full))

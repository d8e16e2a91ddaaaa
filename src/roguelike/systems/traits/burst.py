"""Burst: a monster that dies wounds the others, or the hero."""

from roguelike.components.battle import Fallen, Monster, Wound
from roguelike.components.figures import Identity
from roguelike.components.traits import Burst, Bursting
from roguelike.ecs.messages import Message, definite
from roguelike.ecs.systems import System, report, signal, signal_next
from roguelike.ecs.world import each, entities_with, the_hero


class BurstOpen(Message, frozen=True):
    kind = "burst"

    @property
    def text(self) -> str:
        return f"{self.it} bursts!"


class DelayBurstSystem(System):
    """Notes the death. This pass's wounds are already taken, so the burst comes in the next."""

    wakes_on = (Fallen,)

    def process(self) -> None:
        for _, (monster, burst, _fallen) in each(Identity, Burst, Fallen):
            signal_next(the_hero(), Bursting(monster, burst))


class BurstSystem(System):
    wakes_on = (Bursting,)

    def process(self) -> None:
        for hero, bursting in each(Bursting):
            monster, burst = bursting.monster, bursting.burst
            victims = dict.fromkeys(entities_with(Monster), burst.monsters) | {hero: burst.hero}
            if any(victims.values()):
                report(BurstOpen(monster))
            for victim, damage in victims.items():
                if damage:
                    signal(victim, Wound(damage, definite(monster.base_name, monster.kind)))

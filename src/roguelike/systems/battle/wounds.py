"""Damage, whatever its source."""

from roguelike.components.battle import Fallen, Wound
from roguelike.components.figures import Health, Identity
from roguelike.messages.battle import Wounded
from roguelike.world import System, each, get, report, signal


class WoundSystem(System):
    """Takes each wound from health, which stops at zero."""

    wakes_on = (Wound,)

    def process(self) -> None:
        for victim, wound in each(Wound):
            health = get(victim, Health)
            health.now = max(health.now - wound.amount, 0)
            report(Wounded(get(victim, Identity), wound.amount, health.now))
            if health.now == 0:
                signal(victim, Fallen())

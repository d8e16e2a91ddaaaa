"""Damage, whatever its source."""

from roguelike.components.battle import Fallen, Wound
from roguelike.components.figures import Health, Identity
from roguelike.messages.battle import Wounded
from roguelike.world import System, each, report, signal


class WoundSystem(System):
    """Takes each wound from health, which stops at zero."""

    wakes_on = (Wound,)

    def process(self) -> None:
        for victim, (identity, health, wound) in each(Identity, Health, Wound):
            if health.now:
                health.now = max(health.now - wound.amount, 0)
                report(Wounded(identity, wound.amount, health.now))
                if not health.now:
                    signal(victim, Fallen())

"""Effects on the hero's health and purse."""

from roguelike.components.figures import Health, Identity
from roguelike.components.relics import Activated, Drop, Gained, Plunder, Restore, Toll, Vigour
from roguelike.components.trade import Purse
from roguelike.ecs.systems import System
from roguelike.ecs.world import each, get
from roguelike.systems.relics.triggers import report_effect


class RewardSystem(System):
    """Restores or costs health, or adds treasure."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, restore, activated) in each(Identity, Restore, Activated):
            health = get(activated.hero, Health)
            if gained := min(restore.health, health.full - health.now):
                health.now += gained
                report_effect(source, f"restores {gained} health")
        for _, (source, toll, activated) in each(Identity, Toll, Activated):
            health = get(activated.hero, Health)
            if lost := min(toll.health, health.now - 1):
                health.now -= lost
                report_effect(source, f"costs you {lost} health")
        for _, (source, plunder, activated) in each(Identity, Plunder, Activated):
            get(activated.hero, Purse).treasure += plunder.treasure
            report_effect(source, f"finds {plunder.treasure} treasure")


class VigourSystem(System):
    """Changes full health when a relic is gained, and back when it is dropped. That never kills."""

    wakes_on = (Gained, Drop)

    def process(self) -> None:
        for _, (source, vigour, gained) in each(Identity, Vigour, Gained):
            _change_full_health(gained.hero, source, vigour.health, max(vigour.health, 0))
        for _, (source, vigour, drop) in each(Identity, Vigour, Drop):
            _change_full_health(drop.hero, source, -vigour.health, min(-vigour.health, 0))


def _change_full_health(hero: int, source: Identity, full: int, now: int) -> None:
    health = get(hero, Health)
    health.full = max(health.full + full, 1)
    health.now = max(min(health.now + now, health.full), 1)
    report_effect(source, f"makes your health {health.now} of {health.full}")

"""Effects on the hero's health and purse."""

from roguelike.components.figures import Health, Identity
from roguelike.components.relics import Activated, Gained, Plunder, Restore, Vigour
from roguelike.components.trade import Purse
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get
from roguelike.systems.relics.triggers import EffectApplied


class RewardSystem(System):
    """Restores health, or adds treasure."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, restore, activated) in each(Identity, Restore, Activated):
            health = get(activated.hero, Health)
            if gained := min(restore.health, health.full - health.now):
                health.now += gained
                report(
                    EffectApplied(
                        get(activated.hero, Identity), source, f"restores {gained} health"
                    )
                )
        for _, (source, plunder, activated) in each(Identity, Plunder, Activated):
            get(activated.hero, Purse).treasure += plunder.treasure
            report(
                EffectApplied(
                    get(activated.hero, Identity), source, f"finds {plunder.treasure} treasure"
                )
            )


class VigourSystem(System):
    """Changes full health when a relic is gained. That never kills."""

    wakes_on = (Gained,)

    def process(self) -> None:
        for _, (source, vigour, gained) in each(Identity, Vigour, Gained):
            health = get(gained.hero, Health)
            health.full = max(health.full + vigour.health, 1)
            health.now = min(health.now + max(vigour.health, 0), health.full)
            effect = f"makes your health {health.now} of {health.full}"
            report(EffectApplied(get(gained.hero, Identity), source, effect))

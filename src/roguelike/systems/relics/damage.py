"""Effects that wound monsters."""

from roguelike.components.battle import Monster, Wound
from roguelike.components.dice_battle import LethalStrike
from roguelike.components.figures import Health, Identity
from roguelike.components.relics import Activated, Burn, Cleave, Jab
from roguelike.ecs.messages import called
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import each, entities_with, get, has
from roguelike.systems.relics.triggers import EffectApplied


class BurnSystem(System):
    """Wounds every monster."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, burn, activated) in each(Identity, Burn, Activated):
            if monsters := each(Monster):
                damage = burn.damage + burn.per_pip * activated.face
                report(
                    EffectApplied(
                        get(activated.hero, Identity), source, f"hits every monster for {damage}"
                    )
                )
                for monster, _ in monsters:
                    signal(monster, Wound(damage))


class JabSystem(System):
    """Wounds the monster that was struck or parried, or else the weakest that will live."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, jab, activated) in each(Identity, Jab, Activated):
            if monsters := [
                (has(monster, LethalStrike), get(monster, Health).now, monster)
                for monster in entities_with(Monster)
            ]:
                target, damage = activated.target or min(monsters)[-1], jab.per_pip * activated.face
                damage += jab.damage
                effect = f"hits {called(get(target, Identity))} for {damage}"
                report(EffectApplied(get(activated.hero, Identity), source, effect))
                signal(target, Wound(damage))


class CleaveSystem(System):
    """Wounds the monster after the one that was struck. After the last comes the first."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, _cleave, activated) in each(Identity, Cleave, Activated):
            monsters = entities_with(Monster)
            if activated.target in monsters and len(monsters) > 1:
                target = monsters[(monsters.index(activated.target) + 1) % len(monsters)]
                effect = f"hits {called(get(target, Identity))} for {activated.face}"
                report(EffectApplied(get(activated.hero, Identity), source, effect))
                signal(target, Wound(activated.face))

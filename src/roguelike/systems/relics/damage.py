"""Effects that wound monsters."""

from roguelike.components.battle import Monster, Wound
from roguelike.components.dice_battle import LethalStrike
from roguelike.components.figures import Health, Identity
from roguelike.components.relics import Activated, Burn, Cleave, Jab
from roguelike.ecs.messages import called
from roguelike.ecs.systems import System, signal
from roguelike.ecs.world import each, entities_with, get, has
from roguelike.systems.relics.triggers import report_effect


class BurnSystem(System):
    """Wounds every monster."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, burn, activated) in each(Identity, Burn, Activated):
            if monsters := each(Monster):
                damage = burn.damage + burn.per_pip * activated.face
                report_effect(source, f"hits every monster for {damage}")
                for monster, _ in monsters:
                    signal(monster, Wound(damage))


class JabSystem(System):
    """Wounds the monster that was struck or parried, or else the weakest that will live."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, jab, activated) in each(Identity, Jab, Activated):
            if monsters := entities_with(Monster):
                target = activated.target or min(monsters, key=_weakest_survivor)
                _hit(source, target, jab.damage + jab.per_pip * activated.face)


def _weakest_survivor(monster: int) -> tuple[bool, int]:
    """A sort key. It puts last a monster that a strike of this pass is about to kill."""
    return has(monster, LethalStrike), get(monster, Health).now


class CleaveSystem(System):
    """Wounds the monster after the one that was struck. After the last comes the first."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, _cleave, activated) in each(Identity, Cleave, Activated):
            monsters = entities_with(Monster)
            if activated.target in monsters and len(monsters) > 1:
                target = monsters[(monsters.index(activated.target) + 1) % len(monsters)]
                _hit(source, target, activated.face)


def _hit(source: Identity, monster: int, damage: int) -> None:
    report_effect(source, f"hits {called(get(monster, Identity))} for {damage}")
    signal(monster, Wound(damage))

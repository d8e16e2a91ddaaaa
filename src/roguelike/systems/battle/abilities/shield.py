"""Shield Block."""

import esper

from roguelike.components.abilities import ShieldBlock
from roguelike.components.battle import Attack, BattleBegan, TurnSpent
from roguelike.components.figures import Identity
from roguelike.messages.battle import Blocked
from roguelike.world import System, each, get, has, report, signal


class ShieldSystem(System):
    """Raises a shield for each battle, and cancels an attack on it before any die is rolled."""

    wakes_on = (Attack, BattleBegan)

    def process(self) -> None:
        for defender, shield in each(ShieldBlock):
            if has(defender, BattleBegan):
                shield.raised = True
            if not shield.raised:
                continue
            for attacker, attack in each(Attack):
                if attack.target == defender:
                    shield.raised = False
                    esper.remove_component(attacker, Attack)
                    report(Blocked(get(defender, Identity), get(attacker, Identity)))
                    signal(attacker, TurnSpent())
                    break

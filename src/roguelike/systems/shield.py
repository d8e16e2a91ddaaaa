"""Shield Block."""

import esper

from roguelike.components.abilities import ShieldBlock
from roguelike.components.figures import Identity
from roguelike.components.signals import Attack, BattleBegan, TurnSpent
from roguelike.messages.battle import Blocked
from roguelike.world import System, each, get, has, maybe, report, signal


class ShieldSystem(System):
    """Raises a shield for each battle, and cancels an attack on it before any die is rolled."""

    wakes_on = (Attack, BattleBegan)

    def process(self) -> None:
        for defender, shield in each(ShieldBlock):
            if has(defender, BattleBegan):
                shield.raised = True
        for attacker, attack in each(Attack):
            in_the_way = maybe(attack.target, ShieldBlock)
            if in_the_way and in_the_way.raised:
                in_the_way.raised = False
                esper.remove_component(attacker, Attack)
                report(Blocked(get(attack.target, Identity), get(attacker, Identity)))
                signal(attacker, TurnSpent())

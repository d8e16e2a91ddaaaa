"""Shield Block."""

from roguelike.components.abilities import ShieldBlock
from roguelike.components.battle import Attack, BattleBegan, TurnSpent
from roguelike.components.figures import Identity
from roguelike.messages.battle import Blocked
from roguelike.world import System, cancel, each, get, report, signal


class ShieldSystem(System):
    """Raises a shield for each battle, and cancels an attack on it before any die is rolled."""

    wakes_on = (Attack, BattleBegan)

    def process(self) -> None:
        for _, (shield, _began) in each(ShieldBlock, BattleBegan):
            shield.raised = True
        for defender, (shield, attack) in each(ShieldBlock, Attack):
            if shield.raised:
                shield.raised = False
                cancel(defender, attack)
                report(Blocked(get(defender, Identity), get(attack.attacker, Identity)))
                signal(attack.attacker, TurnSpent())

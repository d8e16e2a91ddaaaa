"""Shield Block, the Knight's ability: the first attack of each battle does not land."""

from roguelike.components.battle import Attack, BattleBegan, ShieldBlock, TurnSpent
from roguelike.components.figures import Identity
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import System, cancel, report, signal
from roguelike.ecs.world import each, get


class Blocked(Message, frozen=True):
    kind = "block"
    attacker: Identity

    @property
    def text(self) -> str:
        return f"Your shield blocks {called(self.attacker)}'s attack, the first of this battle."


class ShieldSystem(System):
    """Raises a shield for each battle, and cancels an attack on it before any die is rolled."""

    wakes_on = (Attack, BattleBegan)

    def process(self) -> None:
        for _, (_began, shield) in each(BattleBegan, ShieldBlock):
            shield.raised = True
        for defender, (attack, shield) in each(Attack, ShieldBlock):
            if shield.raised:
                shield.raised = False
                cancel(defender, attack)
                report(Blocked(get(defender, Identity), get(attack.attacker, Identity)))
                signal(attack.attacker, TurnSpent())

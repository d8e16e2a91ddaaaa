"""Critical hits."""

from roguelike.components.battle import Hit
from roguelike.components.figures import Identity
from roguelike.dice.rolls import Dice
from roguelike.messages.battle import CriticalRolled
from roguelike.world import System, each, get, report, the


class CriticalSystem(System):
    """Rolls for each hit whose terms allow it, and deepens the wound on a success."""

    wakes_on = (Hit,)

    def process(self) -> None:
        for _, (attacker, hit) in each(Identity, Hit):
            if hit.terms.critical is not None:
                target = get(hit.target, Identity)
                rolled = CriticalRolled(attacker, the(Dice).d100(), hit.terms.critical, target)
                report(rolled)
                if rolled.succeeded:
                    hit.wound.amount = hit.terms.critical_damage

"""Critical hits: some of a fighter's hits deal double damage."""

from roguelike.components.battle import Hit
from roguelike.components.figures import Identity
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import PercentRoll
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get, the


class CriticalRolled(PercentRoll, frozen=True):
    kind = "critical"
    target: Identity

    @property
    def result(self) -> str:
        return "A critical hit, for double damage" if self.succeeded else "No critical hit"

    @property
    def went_well(self) -> bool:
        return self.succeeded == self.actor.player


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

"""Critical Hit."""

from roguelike.components.abilities import CriticalHit
from roguelike.components.battle import Wound
from roguelike.components.figures import Identity
from roguelike.dice.rolls import Dice
from roguelike.messages.battle import CriticalRolled
from roguelike.world import System, each, get, maybe, report, the


class CriticalSystem(System):
    """Rolls for each hit by someone with the ability, and doubles the wound on a success."""

    wakes_on = (Wound,)

    def process(self) -> None:
        for _, wound in each(Wound):
            if wound.by is not None and (ability := maybe(wound.by, CriticalHit)):
                rolled = CriticalRolled(get(wound.by, Identity), the(Dice).d100(), ability.percent)
                report(rolled)
                if rolled.succeeded:
                    wound.amount *= 2

"""Monsters that gain by the blows which they land."""

from roguelike.changes.healing import heal
from roguelike.components.figures import Identity
from roguelike.components.placing import Landed
from roguelike.components.trade import Purse
from roguelike.components.traits import Cutpurse, Drain
from roguelike.messages.traits import Stole
from roguelike.world import System, each, report


class DrainSystem(System):
    """Heals the monster by the damage that it did."""

    wakes_on = (Landed,)

    def process(self) -> None:
        for monster, (_, landed) in each(Drain, Landed):
            heal(monster, landed.damage)


class CutpurseSystem(System):
    """Takes treasure from the hero, for good."""

    wakes_on = (Landed,)

    def process(self) -> None:
        for _, (thief, cutpurse, landed) in each(Identity, Cutpurse, Landed):
            for _, purse in each(Purse):
                if stolen := min(cutpurse.treasure * landed.damage, purse.treasure):
                    purse.treasure -= stolen
                    report(Stole(thief, stolen))

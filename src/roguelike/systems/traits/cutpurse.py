"""Cutpurse: a monster steals treasure for each point of damage that it does."""

from roguelike.components.dice_battle import Landed
from roguelike.components.figures import Identity
from roguelike.components.trade import Purse
from roguelike.components.traits import Cutpurse
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each


class Stole(Message, frozen=True):
    kind = "steal"
    treasure: int

    @property
    def text(self) -> str:
        return f"{self.it} snatches {self.treasure} of your treasure."


class CutpurseSystem(System):
    """Takes treasure from the hero, for good."""

    wakes_on = (Landed,)

    def process(self) -> None:
        for _, (thief, cutpurse, landed) in each(Identity, Cutpurse, Landed):
            for _, purse in each(Purse):
                if stolen := min(cutpurse.treasure * landed.damage, purse.treasure):
                    purse.treasure -= stolen
                    report(Stole(thief, stolen))

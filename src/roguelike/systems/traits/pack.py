"""Monsters that are stronger in company: one that hunts in a pack, and one that drives others."""

from roguelike.components.dice_battle import Blows, RoundBegins
from roguelike.components.figures import Identity
from roguelike.components.traits import Pack, Rally
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, maybe
from roguelike.systems.dice_battle.blows import add_to_blows


class Emboldened(Message, frozen=True):
    kind = "embolden"
    more: int

    @property
    def text(self) -> str:
        return f"{self.it} is bolder in company: {self.more} more on each blow."


class PackSystem(System):
    wakes_on = (RoundBegins,)

    def process(self) -> None:
        monsters, leaders = each(Identity, Blows), each(Rally)
        for monster, (identity, blows) in monsters:
            more = sum([rally.more for leader, rally in leaders if leader != monster])
            if pack := maybe(monster, Pack):
                more += pack.more * (len(monsters) - 1)
            if more:
                add_to_blows(blows, more)
                report(Emboldened(identity, more))

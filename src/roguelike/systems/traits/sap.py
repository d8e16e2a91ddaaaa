"""Sap: a monster lowers the hero's highest die as each round begins."""

from roguelike.components.dice_battle import Hand, RoundBegins
from roguelike.components.figures import Identity
from roguelike.components.traits import Sap
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each
from roguelike.systems.dice_battle.hand import change_die, ready_dice


class Sapped(Message, frozen=True):
    kind = "sap"
    before: int
    after: int

    @property
    def text(self) -> str:
        return f"{self.it} drags your {self.before} down to {self.after}."


class SapSystem(System):
    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for _, (hand, _begins) in each(Hand, RoundBegins):
            for _, (monster, sap) in each(Identity, Sap):
                for index, die in ready_dice(hand)[:1]:
                    if (face := max(die.face - sap.less, 1)) < die.face:
                        change_die(hand, index, face=face)
                        report(Sapped(monster, die.face, face))

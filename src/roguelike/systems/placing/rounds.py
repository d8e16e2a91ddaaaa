"""The beginning and the end of a battle's rounds."""

import esper

from roguelike.components.battle import BattleBegan, Fallen, Monster, TurnOrder
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity
from roguelike.components.items import Collect
from roguelike.components.placing import Hand, RoundBegins
from roguelike.components.relics import Deed
from roguelike.messages.placing import BattleWon
from roguelike.world import System, each, exists, report, signal, signal_next


class RoundSystem(System):
    """Gives a hero who meets monsters a hand, takes it from one who fled, and counts rounds."""

    wakes_on = (Arrived, BattleBegan, RoundBegins)

    def process(self) -> None:
        for hero, _ in each(Hand, Arrived):
            esper.remove_component(hero, Hand)
        for hero, _began in each(BattleBegan):
            esper.add_component(hero, Hand())
            signal(hero, RoundBegins())
        for hero, (hand, _begins) in each(Hand, RoundBegins):
            hand.round += 1
            hand.bonus, hand.factor, hand.fired = 0, 1, ()
            if hand.round == 1:
                signal(hero, Deed("battle"))
            signal(hero, Deed("round"))


class VictorySystem(System):
    """Ends the battle when the last monster is gone, and lets the hero collect."""

    wakes_on = (Fallen,)

    def process(self) -> None:
        if exists(Monster):
            return
        for hero, (identity, hand) in each(Identity, Hand):
            report(BattleWon(identity, hand.round))
            esper.remove_component(hero, Hand)
            esper.remove_component(hero, TurnOrder)
            signal_next(hero, Deed("victory"))
            signal_next(hero, Collect())

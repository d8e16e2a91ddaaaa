"""Whose turn it is in a battle."""

import esper

from roguelike.components.battle import Rank
from roguelike.components.figures import Player
from roguelike.components.signals import Attack, BattleBegan, Collect, TurnSpent
from roguelike.world import System, each, has, signal, signal_next, the_hero


class TurnSystem(System):
    """Passes the turn down the order. A monster always attacks, and the hero gets to choose."""

    wakes_on = (BattleBegan, TurnSpent)

    def process(self) -> None:
        order = sorted([(rank.place, fighter) for fighter, rank in each(Rank)])
        if len(order) == 1:
            _, hero = order[0]
            esper.remove_component(hero, Rank)
            signal(hero, Collect())
        elif order:
            _, following = order[0]
            for index, (_, fighter) in enumerate(order[:-1]):
                if has(fighter, TurnSpent):
                    _, following = order[index + 1]
            if not has(following, Player):
                signal_next(following, Attack(the_hero()))

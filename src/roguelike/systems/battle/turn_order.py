"""Whose turn it is in a battle."""

import esper

from roguelike.components.battle import Attack, BattleBegan, TurnOrder, TurnSpent
from roguelike.components.figures import Player
from roguelike.components.items import Collect
from roguelike.world import System, each, has, signal, signal_next, the_hero


class TurnOrderSystem(System):
    """Passes the turn down the order. A monster always attacks, and the hero gets to choose."""

    wakes_on = (BattleBegan, TurnSpent)

    def process(self) -> None:
        order = sorted([(order.place, fighter) for fighter, order in each(TurnOrder)])
        if len(order) == 1:
            _, hero = order[0]
            esper.remove_component(hero, TurnOrder)
            signal(hero, Collect())
        elif order:
            _, following = order[0]
            for index, (_, fighter) in enumerate(order[:-1]):
                if has(fighter, TurnSpent):
                    _, following = order[index + 1]
            if not has(following, Player):
                signal_next(following, Attack(the_hero()))

"""Whose turn it is in a battle."""

import esper

from roguelike.components.battle import Attack, BattleBegan, Fallen, Monster, TurnOrder, TurnSpent
from roguelike.components.items import Collect
from roguelike.queries.turn_order import following, turn_order
from roguelike.world import System, each, entities_with, exists, has, signal, signal_next, the_hero


class TurnOrderSystem(System):
    """Passes the turn down the order. A monster always attacks, and the hero gets to choose.

    It runs before the fallen are removed, so one who fell on its own turn still marks the place.
    """

    wakes_on = (BattleBegan, TurnSpent, Fallen)

    def process(self) -> None:
        if not exists(TurnOrder):
            return
        if not exists(Monster) or (exists(Fallen) and not _first_standing(entities_with(Monster))):
            esper.remove_component(the_hero(), TurnOrder)
            signal(the_hero(), Collect())
        elif spent := each(TurnOrder, TurnSpent):
            self._hand_to_first(following(spent[0][0]))
        elif each(BattleBegan):
            self._hand_to_first(turn_order())

    def _hand_to_first(self, fighters: list[int]) -> None:
        if (fighter := _first_standing(fighters)) and has(fighter, Monster):
            signal_next(the_hero(), Attack(fighter))


def _first_standing(fighters: list[int]) -> int | None:
    for fighter in fighters:
        if not has(fighter, Fallen):
            return fighter
    return None

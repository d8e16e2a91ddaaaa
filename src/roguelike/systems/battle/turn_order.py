"""Whose turn it is in a battle."""

import esper

from roguelike.components.battle import Attack, BattleBegan, Fallen, Monster, TurnOrder, TurnSpent
from roguelike.components.items import Collect
from roguelike.ecs.systems import System, signal, signal_next
from roguelike.ecs.world import each, entities_with, exists, get, has, the_hero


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
            self._hand_to_first(fighters_after(spent[0][0]))
        elif exists(BattleBegan):
            self._hand_to_first(fighters_in_order())

    def _hand_to_first(self, fighters: list[int]) -> None:
        if (fighter := _first_standing(fighters)) and has(fighter, Monster):
            signal_next(the_hero(), Attack(fighter))


def fighters_in_order() -> list[int]:
    """The fighters from first to last. Outside a battle there are none."""
    return sorted(entities_with(TurnOrder), key=lambda fighter: get(fighter, TurnOrder).place)


def fighters_after(fighter: int) -> list[int]:
    """The fighters in the order of their next turns after this one's, so this one is last."""
    order = fighters_in_order()
    after = order.index(fighter) + 1
    return order[after:] + order[:after]


def _first_standing(fighters: list[int]) -> int | None:
    return next((fighter for fighter in fighters if not has(fighter, Fallen)), None)

"""Whose turn it is in a battle."""

import esper

from roguelike.components.battle import Monster, Rank
from roguelike.components.signals import Attack, BattleBegan, Collect, TurnSpent
from roguelike.world import System, each, has, maybe, signal, signal_next, the_hero


class TurnSystem(System):
    """Passes the turn down the order. A monster always attacks, and the hero gets to choose."""

    wakes_on = (BattleBegan, TurnSpent)

    def process(self) -> None:
        hero = the_hero()
        if not has(hero, Rank):
            return
        if not each(Monster):
            esper.remove_component(hero, Rank)
            signal(hero, Collect())
            return
        done = -1
        for fighter, _ in each(TurnSpent):
            if rank := maybe(fighter, Rank):
                done = rank.place
        # Those still to act in this round sort before those who wait for the next.
        *_, following = min([(r.place <= done, r.place, fighter) for fighter, r in each(Rank)])
        if following != hero:
            signal_next(following, Attack(hero))

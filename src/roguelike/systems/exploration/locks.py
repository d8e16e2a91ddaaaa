"""Locked doors."""

from roguelike.changes.inventory import use_up
from roguelike.components.exploration import Move
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.items import UsedUp
from roguelike.messages.exploration import Unlocked
from roguelike.queries.doors import key_for, lock_on
from roguelike.world import System, each, get, has, report, the


class LockSystem(System):
    """Turns the key in a door that the hero is about to pass for the first time."""

    wakes_on = (Move,)

    def process(self) -> None:
        for _, (hero, position, move) in each(Identity, Position, Move):
            lock = lock_on(move.way.beyond(position.cell), the(ExploredMap))
            if lock and (key := key_for(lock)):
                spent = has(key, UsedUp)
                report(Unlocked(hero, get(key, Identity), spent))
                if spent:
                    use_up(key)

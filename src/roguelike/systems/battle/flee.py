"""Fleeing from a battle."""

from functools import cache

from roguelike.components.battle import Flee, Monster, TurnSpent
from roguelike.components.exploration import Move
from roguelike.components.figures import Identity, Position
from roguelike.dice.rolls import Dice
from roguelike.messages.battle import NO_MONSTERS, FleeTried
from roguelike.queries.doors import way_back
from roguelike.queries.roll_terms import flee_percent
from roguelike.view import Action
from roguelike.world import Offer, System, each, exists, get, report, signal, the


class FleeSystem(System):
    """Moves the hero back to the previous room, or costs the turn."""

    wakes_on = (Flee,)

    def process(self) -> None:
        for hero, (identity, position, _) in each(Identity, Position, Flee):
            tried = FleeTried(identity, the(Dice).d100(), flee_percent(hero))
            report(tried)
            way = way_back(position)
            signal(hero, Move(way) if way and tried.succeeded else TurnSpent())

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb == "go" and exists(Monster):
            return "You cannot simply walk out of a fight."
        if verb == "flee" and not exists(Monster):
            return NO_MONSTERS
        if verb == "flee" and get(actor, Position).previous is None:
            return "There is no room to flee back to."
        return ""


_ABOUT = "Back to the previous room. Failing costs your turn, and monsters left behind heal."


def offers(hero: int) -> list[Offer]:
    if get(hero, Position).previous is None:
        return []
    return [_flee(flee_percent(hero))]


@cache
def _flee(percent: int) -> Offer:
    return Offer(Action.of("flee", "", "Flee", percent / 100, _ABOUT), Flee())

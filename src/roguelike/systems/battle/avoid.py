"""Slipping past monsters."""

from functools import cache

from roguelike.components.battle import Avoid, Boss, TurnSpent
from roguelike.components.exploration import Move
from roguelike.components.figures import Identity
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import Direction
from roguelike.messages.battle import AvoidTried
from roguelike.modes.keep.table import KeepRules
from roguelike.queries.doors import ways_out
from roguelike.queries.roll_terms import flee_percent
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, report, signal, the


class AvoidSystem(System):
    """Moves the hero through a door of their choice, or costs the turn."""

    wakes_on = (Avoid,)

    def process(self) -> None:
        for hero, avoid in each(Avoid):
            tried = AvoidTried(get(hero, Identity), the(Dice).d100(), avoid_percent(hero))
            report(tried)
            signal(hero, Move(avoid.way) if tried.succeeded else TurnSpent())


def avoid_percent(hero: int) -> int:
    """Always below the chance to flee, yet never hopeless while that is not."""
    flee = flee_percent(hero)
    return max(flee - the(KeepRules).avoid.penalty, flee // 2)


_ABOUT = "Slip past the monsters, which is harder than fleeing. Failing costs your turn."


def offers(hero: int) -> list[Offer]:
    if each(Boss):
        return []
    percent = avoid_percent(hero)
    return [_avoid(way, note, percent) for way, note in ways_out(hero)]


@cache
def _avoid(way: Direction, note: str, percent: int) -> Offer:
    return Action(f"avoid {way.word}", f"Avoid {way.word}{note}", percent / 100, _ABOUT), Avoid(way)

"""Slipping past monsters."""

from functools import cache

from roguelike.components.battle import Avoid, Boss, Monster, TurnSpent
from roguelike.components.exploration import Move
from roguelike.components.figures import Identity
from roguelike.content.rules import AvoidRules
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import WAYS, Direction
from roguelike.messages.battle import NO_MONSTERS, AvoidTried
from roguelike.queries.doors import ways_out, why_no_way
from roguelike.queries.roll_terms import flee_percent
from roguelike.view import Action
from roguelike.world import Offer, System, each, exists, report, signal, the


class AvoidSystem(System):
    """Moves the hero through a door of their choice, or costs the turn."""

    wakes_on = (Avoid,)

    def process(self) -> None:
        for hero, (identity, avoid) in each(Identity, Avoid):
            tried = AvoidTried(identity, the(Dice).d100(), avoid_percent(hero))
            report(tried)
            signal(hero, Move(avoid.way) if tried.succeeded else TurnSpent())

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb != "avoid":
            return ""
        if not exists(Monster):
            return NO_MONSTERS
        if target and target not in WAYS:
            return ""
        return why_no_way(actor, target) or "There is no slipping past in this room."


def avoid_percent(hero: int) -> int:
    """Always below the chance to flee, yet never hopeless while that is not."""
    flee = flee_percent(hero)
    return max(flee - the(AvoidRules).penalty, flee // 2)


_ABOUT = "Slip past the monsters, which is harder than fleeing. Failing costs your turn."


def offers(hero: int) -> list[Offer]:
    if exists(Boss):
        return []
    percent = avoid_percent(hero)
    return [_avoid(way, note, percent) for way, note in ways_out(hero)]


@cache
def _avoid(way: Direction, note: str, percent: int) -> Offer:
    label = f"Avoid {way.word}{note}"
    return Offer(Action.of("avoid", way.word, label, percent / 100, _ABOUT), Avoid(way))

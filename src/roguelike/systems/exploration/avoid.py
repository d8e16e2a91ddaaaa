"""Slipping past monsters."""

from roguelike.components.battle import Boss, Monster, TurnSpent
from roguelike.components.exploration import Avoid, Move
from roguelike.components.figures import Identity
from roguelike.content.rules import AvoidRules
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import PercentRoll
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, exists, the
from roguelike.grid.directions import STAIR_VERBS, WAYS
from roguelike.systems.battle.combat import NO_MONSTERS
from roguelike.systems.battle.flee import flee_percent
from roguelike.systems.exploration.doors import ways_out, why_no_way
from roguelike.view import Action, Attempt


class AvoidTried(PercentRoll, frozen=True):
    kind = "avoid"

    @property
    def result(self) -> str:
        return "You slip past" if self.succeeded else "You fail to slip past"


class AvoidSystem(System):
    """Moves the hero through a door of their choice, or costs the turn."""

    wakes_on = (Avoid,)

    def process(self) -> None:
        for hero, (identity, avoid) in each(Identity, Avoid):
            tried = AvoidTried(identity, the(Dice).d100(), avoid_percent(hero))
            report(tried)
            signal(hero, Move(avoid.way) if tried.succeeded else TurnSpent())

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "avoid":
            return ""
        if not exists(Monster):
            return NO_MONSTERS
        if attempt.target and attempt.target not in (*WAYS, *STAIR_VERBS):
            return ""
        return why_no_way(actor, attempt.target) or "There is no slipping past in this room."


def avoid_percent(hero: int) -> int:
    """Below the chance to flee, but above 0 whenever that is."""
    flee = flee_percent(hero)
    return max(flee - the(AvoidRules).penalty, flee // 2)


def avoid_offers(hero: int) -> list[Offer]:
    if exists(Boss):
        return []
    chance = avoid_percent(hero) / 100
    about = "Slip past the monsters, which is harder than fleeing. Failing costs your turn."
    return [
        Offer(
            Action("avoid", way.word, f"Avoid {way.word}", chance, about, notes, way=way.word),
            Avoid(way),
        )
        for way, notes in ways_out(hero)
    ]

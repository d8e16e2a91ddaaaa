"""Fleeing from a battle, and what the monsters do once the hero has got away."""

import esper

from roguelike.components.battle import Ambusher, Blinded, Flee, Monster, TurnOrder, TurnSpent
from roguelike.components.exploration import Arrived, Move
from roguelike.components.figures import Health, Identity, Position, Stats
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import PercentRoll
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, entities_with, exists, get, has, the
from roguelike.systems.battle.combat import NO_MONSTERS
from roguelike.systems.items.needs import why_barred
from roguelike.view import Action, Attempt

BEST_ESCAPE = 95
"""However agile a hero grows, fleeing stays a gamble."""


class FleeTried(PercentRoll, frozen=True):
    kind = "flee"

    @property
    def result(self) -> str:
        return "You get away" if self.succeeded else "You fail to get away"


class FleeSystem(System):
    """Moves the hero back to the previous room, or costs the turn."""

    wakes_on = (Flee,)

    def process(self) -> None:
        for hero, (identity, position, _) in each(Identity, Position, Flee):
            tried = FleeTried(identity, the(Dice).d100(), flee_percent(hero))
            report(tried)
            way = position.way_back
            signal(hero, Move(way) if way and tried.succeeded else TurnSpent())

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb == "go" and exists(Monster):
            return "You cannot simply walk out of a fight."
        if attempt.verb == "flee":
            return _why_no_way_back(actor) if exists(Monster) else NO_MONSTERS
        return ""


class RegroupSystem(System):
    """Breaks off the battle. Ambushers vanish, and the other survivors heal."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for fighter in entities_with(TurnOrder):
            esper.remove_component(fighter, TurnOrder)
            if has(fighter, Ambusher):
                esper.delete_entity(fighter, immediate=True)
            elif has(fighter, Monster):
                esper.try_remove_component(fighter, Blinded)
                health = get(fighter, Health)
                health.now = health.full


def _why_no_way_back(hero: int) -> str:
    previous = get(hero, Position).previous
    return why_barred(hero, previous) if previous else "There is no room to flee back to."


def flee_offers(hero: int) -> list[Offer]:
    if _why_no_way_back(hero):
        return []
    about = "Back to the previous room. Failing costs your turn, and monsters left behind heal."
    return [Offer(Action("flee", "", "Flee", flee_percent(hero) / 100, about), Flee())]


def flee_percent(hero: int) -> int:
    if exists(Blinded):
        return each(Blinded)[0][1].escape
    return min(10 * get(hero, Stats).values["agility"], BEST_ESCAPE)

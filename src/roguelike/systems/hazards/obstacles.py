"""Obstacles."""

import esper

from roguelike.components.battle import Monster, Wound
from roguelike.components.exploration import Arrived, Fixture
from roguelike.components.figures import Identity
from roguelike.components.hazards import Obstacle, Traverse
from roguelike.components.items import Bypass, Use
from roguelike.messages.battle import MONSTERS_FIRST
from roguelike.messages.hazards import Bypassed, ObstacleMet, TraverseTried
from roguelike.queries.roll_terms import ContestTerms, Pool, pool
from roguelike.view import Action
from roguelike.world import Offer, System, each, exists, get, report, signal


class ObstacleSystem(System):
    """Clears an obstacle for good, by a roll or by an item. A failed roll costs health."""

    wakes_on = (Arrived, Traverse, Use)

    def process(self) -> None:
        for fixture, (identity, obstacle) in each(Identity, Obstacle):
            for hero, _arrived in each(Arrived):
                report(ObstacleMet(get(hero, Identity), identity))
            for _, (_bypass, use) in each(Bypass, Use):
                report(Bypassed(get(use.user, Identity), identity))
                _clear(fixture)
            for hero, _traverse in each(Traverse):
                tried = TraverseTried(
                    get(hero, Identity), *_terms(hero, fixture).rolled(), identity
                )
                report(tried)
                if tried.succeeded:
                    _clear(fixture)
                else:
                    signal(hero, Wound(obstacle.damage))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb == "traverse" and exists(Monster):
            return MONSTERS_FIRST
        return "No obstacle is in your way." if verb == "traverse" and not exists(Obstacle) else ""


def offers(hero: int) -> list[Offer]:
    for fixture, obstacle in each(Obstacle):
        terms = _terms(hero, fixture)
        about = (
            f"Your {terms.own.dice} {obstacle.stat} dice must total more than its "
            f"{obstacle.dice}. Failing costs {obstacle.damage} health."
        )
        label = f"Traverse the {terms.against.who}"
        return [Offer(Action.of("traverse", "", label, terms.chance, about), Traverse())]
    return []


def _terms(hero: int, fixture: int) -> ContestTerms:
    obstacle = get(fixture, Obstacle)
    against = Pool(get(fixture, Identity).name, "difficulty", obstacle.dice)
    return ContestTerms(pool(hero, obstacle.stat), against)


def _clear(fixture: int) -> None:
    esper.remove_component(fixture, Obstacle)
    esper.add_component(fixture, Fixture("passed"))

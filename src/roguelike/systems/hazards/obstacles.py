"""Obstacles."""

import esper

from roguelike.components.battle import Monster, Wound
from roguelike.components.exploration import Arrived, Fixture
from roguelike.components.figures import Identity
from roguelike.components.hazards import Obstacle, Traverse
from roguelike.components.items import Bypass, Use
from roguelike.ecs.messages import Contest, Message, called
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, exists, get
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.systems.hazards.contests import ContestTerms, Pool, pool
from roguelike.text.prose import sentence
from roguelike.view import Action, Attempt


class ObstacleMet(Message, frozen=True):
    kind = "obstacle"
    obstacle: Identity

    @property
    def text(self) -> str:
        return f"{sentence(called(self.obstacle))} bars the way on. {self.obstacle.about}".rstrip()


class TraverseTried(Contest, frozen=True):
    kind = "obstacle"
    obstacle: Identity

    @property
    def result(self) -> str:
        result = "You get past" if self.succeeded else "You fail to get past"
        return f"{result} {called(self.obstacle)}"


class Bypassed(Message, frozen=True):
    kind = "obstacle"
    obstacle: Identity

    @property
    def text(self) -> str:
        return f"You swing safely past {called(self.obstacle)}."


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
                    signal(hero, Wound(obstacle.damage, called(identity)))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb == "traverse" and exists(Monster):
            return MONSTERS_FIRST
        return (
            "No obstacle is in your way."
            if attempt.verb == "traverse" and not exists(Obstacle)
            else ""
        )


def obstacle_offers(hero: int) -> list[Offer]:
    for fixture, obstacle in each(Obstacle):
        terms = _terms(hero, fixture)
        about = (
            f"Your {terms.own.dice} {obstacle.stat} dice must total more than its "
            f"{obstacle.dice}. Failing costs {obstacle.damage} health."
        )
        label = f"Traverse {called(get(fixture, Identity))}"
        return [Offer(Action("traverse", "", label, terms.chance, about), Traverse())]
    return []


def _terms(hero: int, fixture: int) -> ContestTerms:
    obstacle = get(fixture, Obstacle)
    against = Pool(get(fixture, Identity).name, "difficulty", obstacle.dice)
    return ContestTerms(pool(hero, obstacle.stat), against)


def _clear(fixture: int) -> None:
    esper.remove_component(fixture, Obstacle)
    esper.add_component(fixture, Fixture("passed"))

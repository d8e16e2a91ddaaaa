"""Obstacles, which bar every door but the way back until they are passed."""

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
                roll, against = _terms(hero, fixture).rolled()
                tried = TraverseTried(get(hero, Identity), roll, against, identity)
                report(tried)
                if tried.succeeded:
                    _clear(fixture)
                else:
                    signal(hero, Wound(obstacle.damage, called(identity)))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "traverse":
            return ""
        if exists(Monster):
            return MONSTERS_FIRST
        return "" if exists(Obstacle) else "No obstacle is in your way."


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

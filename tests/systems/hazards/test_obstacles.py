"""An obstacle bars the way on until a roll or a rope gets the hero past it."""

import pytest

from roguelike.components.battle import Wound
from roguelike.components.exploration import Arrived, Fixture
from roguelike.components.hazards import Obstacle, Traverse
from roguelike.components.items import Bypass, Healing, Use
from roguelike.ecs.world import get, has, maybe
from roguelike.grid.directions import SOUTH
from roguelike.systems.exploration.doors import ways_out
from roguelike.systems.hazards.obstacles import ObstacleSystem, obstacle_offers


@pytest.mark.parametrize(("face", "passed"), [(4, True), (3, False)])
def test_traversing_rolls_the_obstacles_stat_and_failing_costs_health(stage, face, passed):
    hero = stage.hero(Traverse(), previous=(1, 2), agility=5, defence=1)
    stage.thing("wall of flame", Obstacle("defence", dice=1, damage=2))
    assert obstacle_offers(hero)[0].action.chance == 15 / 36
    stage.roll((face,), (3,))
    ObstacleSystem().process()
    assert len(ways_out(hero)) == (4 if passed else 1)
    assert maybe(hero, Wound) == (None if passed else Wound(2, "the wall of flame"))


@pytest.mark.parametrize(("effect", "passed"), [(Bypass(), True), (Healing(1), False)])
def test_only_a_rope_passes_an_obstacle_without_a_roll(stage, effect, passed):
    stage.carried("item", effect, Use(stage.hero()))
    chasm = stage.thing("chasm", Obstacle("agility", 9, 1))
    ObstacleSystem().process()
    assert has(chasm, Obstacle) != passed


def test_an_obstacle_is_announced_on_arriving(stage):
    stage.hero(Arrived(SOUTH, first=False))
    stage.thing("chasm", Obstacle("agility", 1, 1))
    ObstacleSystem().process()
    assert stage.told == ["The chasm bars the way on."]


def test_the_offer_explains_the_dice_and_the_cost(stage):
    hero = stage.hero(agility=4)
    assert obstacle_offers(hero) == []
    stage.thing("chasm", Obstacle("agility", dice=3, damage=2))
    (offer,) = obstacle_offers(hero)
    assert (offer.action.id, offer.signal) == ("traverse", Traverse())
    assert offer.action.label == "Traverse the chasm"
    assert offer.action.about == (
        "Your 4 agility dice must total more than its 3. Failing costs 2 health."
    )


def test_an_obstacle_that_was_passed_stays_in_the_room_and_says_so(stage):
    stage.carried("rope", Bypass(), Use(stage.hero()))
    chasm = stage.thing("chasm", Obstacle("agility", 9, 1), Fixture())
    ObstacleSystem().process()
    assert get(chasm, Fixture).note == "passed"
    assert stage.told == ["You swing safely past the chasm."]


def test_traversing_is_refused_without_an_obstacle_or_beside_monsters(stage):
    hero, system = stage.hero(), ObstacleSystem()
    assert stage.refusal(system, hero, "traverse") == "No obstacle is in your way."
    assert not stage.refusal(system, hero, "rest")
    stage.thing("chasm", Obstacle("agility", 1, 1))
    assert not stage.refusal(system, hero, "traverse")
    stage.monster()
    assert stage.refusal(system, hero, "traverse") == "The monsters come first."

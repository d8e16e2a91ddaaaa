import pytest

from roguelike.components.battle import Wound
from roguelike.components.hazards import Obstacle, Traverse
from roguelike.components.items import Bypass, Healing, Use
from roguelike.ecs.world import has, maybe
from roguelike.grid.directions import SOUTH
from roguelike.systems.exploration.doors import ways_out
from roguelike.systems.hazards.obstacles import ObstacleSystem, obstacle_offers


def test_an_obstacle_blocks_every_door_but_the_way_back(stage):
    stage.thing("chasm", Obstacle("agility", 1, 1))
    assert [way for way, _ in ways_out(stage.hero(previous=(1, 2)))] == [SOUTH]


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

import pytest

from roguelike.components.battle import Flee, TurnSpent
from roguelike.components.exploration import Move
from roguelike.ecs.world import has, maybe
from roguelike.grid.directions import WEST
from roguelike.systems.battle.flee import FleeSystem, flee_offers


@pytest.mark.parametrize(("face", "away"), [(40, True), (41, False)])
def test_fleeing_takes_agility_times_ten_percent_and_failing_costs_the_turn(stage, face, away):
    hero = stage.hero(Flee(), previous=(0, 1), agility=4)
    assert flee_offers(hero)[0].action.chance == 0.4
    stage.roll(face)
    FleeSystem().process()
    assert maybe(hero, Move) == (Move(WEST) if away else None)
    assert has(hero, TurnSpent) != away


def test_fleeing_is_never_certain(stage):
    assert flee_offers(stage.hero(previous=(0, 1), agility=12))[0].action.chance < 1


def test_fleeing_is_not_offered_without_a_previous_room(stage):
    assert flee_offers(stage.hero()) == []

import pytest

from roguelike.components.exploration import Arrived, Move
from roguelike.components.figures import Position
from roguelike.ecs.world import get
from roguelike.grid.directions import EAST, NORTH, SOUTH, WEST
from roguelike.systems.exploration.movement import MovementSystem, door_offers


@pytest.mark.parametrize(
    ("way", "cell"), [(NORTH, (1, 0)), (SOUTH, (1, 2)), (EAST, (2, 1)), (WEST, (0, 1))]
)
def test_a_move_goes_one_room_and_remembers_the_last(stage, way, cell):
    hero = stage.hero(Move(way))
    MovementSystem().process()
    assert get(hero, Position) == Position(cell, (1, 1))
    assert get(hero, Arrived).first


def test_only_doors_that_exist_are_offered(stage):
    offered = {offer.action.id for offer in door_offers(stage.hero(at=(0, 0)))}
    assert offered == {"go south", "go east"}


def test_unexplored_rooms_come_first_then_those_seen_longest_ago(stage):
    stage.map("...", "...", "...", visited=[(0, 1), (1, 0), (1, 2), (1, 1)])
    offered = [offer.action.id for offer in door_offers(stage.hero())]
    assert offered == ["go east", "go west", "go north", "go south"]

"""What the haunts ask of the house, and how they put things in plain sight."""

import pytest

from roguelike.components.exploration import Uncovered
from roguelike.components.haunt import Circle, Collapse, Dead, Hatch
from roguelike.ecs.world import GAME, add_to_game
from roguelike.systems.exploration.room_names import room_name
from roguelike.systems.haunt.house import (
    is_standing,
    known_rooms,
    place_in_sight,
    things_at,
    uncover,
)
from tests.mansion_stage import corridor, guest, hatch, leave_standing, places_of


def test_things_are_found_by_their_room_and_their_component(stage):
    here, *_ = hatch((0, 0)), hatch((1, 0)), guest()
    assert things_at((0, 0), Hatch) == [here]


def test_every_room_stands_until_the_first_ones_fall(stage):
    assert is_standing((0, 0))
    add_to_game(Collapse(reach=5, sound=[]))
    assert is_standing((0, 0))
    leave_standing(1)
    assert (is_standing((0, 0)), is_standing((1, 0))) == (False, True)


def test_the_known_rooms_are_those_explored_and_those_behind_their_doors(stage):
    corridor(stage, 6, explored=[3])
    assert known_rooms() == [(2, 0), (3, 0), (4, 0)]


def test_uncovering_explores_and_names_each_new_room_once(stage):
    explored = corridor(stage, 4, explored=[0])
    uncover([(0, 0), (1, 0), (1, 0)])
    assert list(explored.rooms) == [(0, 0), (1, 0)]
    assert stage.queued == [(GAME, Uncovered([(1, 0)]))]
    assert room_name((1, 0))


@pytest.mark.parametrize(("steps", "rolled", "x"), [(2, 0, 6), (2, 1, 1), (9, 0, 9)])
def test_a_thing_is_put_so_many_steps_from_the_nearest_room_or_as_far_as_can_be(
    stage, steps, rolled, x
):
    corridor(stage, 10)
    stage.roll(rolled)
    assert place_in_sight([(4, 0), (3, 0)], steps, Circle()) == (x, 0)
    assert places_of(Circle) == [x]


def test_the_way_to_it_from_each_living_player_is_uncovered(stage):
    explored = corridor(stage, 12, explored=[])
    guest(at=(2, 0)), guest(at=(8, 0)), guest(Dead(""), at=(11, 0))
    stage.roll(0)
    place_in_sight([(0, 0)], 4, Circle())
    assert sorted(x for x, _ in explored.rooms) == [2, 3, 4, 5, 6, 7, 8]

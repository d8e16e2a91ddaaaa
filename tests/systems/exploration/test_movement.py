"""A step leads to the next room, and lifts the fog from it."""

import pytest

from roguelike.components.exploration import Arrived, Move
from roguelike.components.figures import Position
from roguelike.components.game import RoomMemory
from roguelike.ecs.fog import charted_map, fogged_map
from roguelike.ecs.world import get
from roguelike.grid.directions import EAST, NORTH, SOUTH, WEST
from roguelike.grid.layout import Kind
from roguelike.systems.exploration.movement import (
    FogSystem,
    MovementSystem,
    destination,
    door_offers,
)
from roguelike.view import Sight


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


def arrive(stage, *rows):
    explored = stage.map(*rows)
    stage.hero(Arrived(None, True), at=(0, 0))
    FogSystem().process()
    return explored


def test_a_visit_shows_the_room_and_only_that_there_are_rooms_behind_its_doors(stage):
    explored = arrive(stage, "TMB", "#.#")
    seen = fogged_map(explored)
    assert explored.visited.tolist() == [[1, 0, 0], [0, 0, 0]]
    assert [seen.sight((x, 0)) for x in range(3)] == [Sight.VISITED, Sight.UNVISITED, Sight.NONE]
    assert [seen.kind((x, 0)) for x in range(3)] == [Kind.TRAP, None, None]
    assert [seen.ways((x, 0)) for x in range(3)] == [(EAST,), (), ()]


def test_a_secret_room_looks_empty(stage):
    explored = arrive(stage, "S.")
    assert fogged_map(explored).kind((0, 0)) is charted_map(explored).kind((0, 0)) is Kind.EMPTY


def test_a_chart_shows_every_room_and_lock_but_no_contents(stage):
    seen = charted_map(arrive(stage, ".MLB#"))
    assert [seen.sight((x, 0)) for x in range(5)] == [
        Sight.VISITED,
        *[Sight.UNVISITED] * 3,
        Sight.NONE,
    ]
    assert [seen.kind((x, 0)) for x in range(4)] == [Kind.EMPTY, None, Kind.LOCKED, Kind.BOSS]
    assert seen.ways((2, 0)) == (EAST, WEST)


def test_each_visit_is_later_than_all_before_it(stage):
    explored, hero = stage.map("..."), stage.hero(Arrived(None, first=True))
    for x in 0, 1, 2, 1:
        get(hero, Position).cell = x, 0
        FogSystem().process()
    assert sorted(explored.rooms, key=lambda cell: explored.rooms[cell].last_visit) == [
        (0, 0),
        (2, 0),
        (1, 0),
    ]


def test_a_room_that_was_visited_is_not_entered_for_the_first_time(stage):
    stage.map("..", visited=[(1, 0)])
    hero = stage.hero(Move(EAST), at=(0, 0))
    MovementSystem().process()
    assert get(hero, Arrived) == Arrived(EAST, first=False)


def test_a_door_is_offered_as_going_and_a_stair_as_descending(stage):
    stage.map("..", "##", ".#", stairs={(0, 0): (0, 2)})
    hero = stage.hero(at=(0, 0))
    offered = {
        (each.action.id, each.action.label, each.action.way, destination(hero, each))
        for each in door_offers(hero)
    }
    assert offered == {
        ("go east", "Go east (unexplored)", "east", (1, 0)),
        ("descend", "Descend the stair (unexplored)", "down", (0, 2)),
    }


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("go north", "There is no door to the north."),
        ("go east", "Locked: it needs a small key."),
        ("go west", ""),
        ("avoid north", ""),
    ],
)
def test_a_refused_step_says_what_is_in_the_way(stage, words, reason):
    stage.map("..L")
    assert stage.refusal(MovementSystem(), stage.hero(at=(1, 0)), words) == reason


def test_a_second_visit_leaves_what_is_remembered_of_the_room(stage):
    explored = stage.map(".", visited=[(0, 0)])
    explored.rooms[0, 0] = RoomMemory(last_visit=1, entities=b"[{}]")
    stage.hero(Arrived(EAST, first=False), at=(0, 0))
    FogSystem().process()
    assert explored.rooms[0, 0] == RoomMemory(last_visit=2, entities=b"[{}]")

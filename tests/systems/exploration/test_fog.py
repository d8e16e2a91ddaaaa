from roguelike.components.exploration import Arrived
from roguelike.components.figures import Position
from roguelike.ecs.fog import charted_map, fogged_map
from roguelike.ecs.world import get
from roguelike.grid.directions import EAST, WEST
from roguelike.grid.layout import Kind
from roguelike.systems.exploration.movement import FogSystem
from roguelike.view import Sight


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

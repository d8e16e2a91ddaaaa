"""A room that is left is put away, and is found again as it was."""

import esper
import pytest

from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity, Position
from roguelike.components.game import RoomMemory
from roguelike.components.hazards import Obstacle
from roguelike.components.items import Loot
from roguelike.ecs.world import each, entities_with, get
from roguelike.grid.directions import WEST, stair_between
from roguelike.grid.layout import Detail, FloorSpan
from roguelike.systems.exploration.room_memory import RoomMemorySystem, entities_in


def test_a_room_is_found_as_it_was_left(stage):
    explored = stage.map("..", visited=[(0, 0), (1, 0)])
    hero = stage.hero(Arrived(WEST, False), at=(0, 0), previous=(1, 0))
    stage.monster("orc")
    stage.thing("coins", Loot())
    RoomMemorySystem().process()
    assert each(InRoom) == []
    assert explored.danger.tolist() == [[0, 1]]

    esper.add_component(hero, Position((1, 0), (0, 0)))
    RoomMemorySystem().process()
    assert [get(entity, Identity).name for entity, _ in each(InRoom)] == ["orc", "coins"]
    assert explored.danger.tolist() == [[0, 0]]
    assert explored.rooms[1, 0] == RoomMemory(last_visit=2), "nothing is kept twice"


@pytest.mark.parametrize(("thing", "danger"), [(Obstacle("agility", 1, 1), 1), (Loot(), 0)])
def test_an_obstacle_marks_the_room_as_dangerous_and_loot_does_not(stage, thing, danger):
    explored = stage.map("..", visited=[(0, 0), (1, 0)])
    stage.hero(Arrived(WEST, False), at=(0, 0), previous=(1, 0))
    stage.thing("thing", thing)
    RoomMemorySystem().process()
    assert (explored.danger[0, 1], explored.rooms[1, 0].last_visit) == (danger, 2)


def test_what_a_room_holds_can_be_read_from_inside_or_outside_it(stage):
    stage.map("..", visited=[(0, 0), (1, 0)])
    stage.hero(Arrived(WEST, False), at=(0, 0), previous=(1, 0))
    stage.thing("coins", Loot())
    RoomMemorySystem().process()
    stage.thing("rope", Loot())
    names = [[each[Identity].name for each in entities_in((x, 0))] for x in (0, 1)]
    assert names == [["rope"], ["coins"]]


@pytest.mark.parametrize(
    ("name", "first", "text"),
    [
        ("", True, "You go west, into a new room."),
        ("", False, "You go west, into a room that you have seen before."),
        ("Pantry", True, "You go west, into the Pantry."),
        ("Old Meg's Porch", False, "You go west, back into Old Meg's Porch."),
    ],
)
def test_the_hero_is_told_where_the_door_has_led(stage, name, first, text):
    floors = (FloorSpan("the Yard", 0, 0),)
    stage.map("..", visited=[(0, 0), (1, 0)], details={(0, 0): Detail(name)}, floors=floors)
    stage.hero(Arrived(WEST, first), at=(0, 0), previous=(1, 0))
    RoomMemorySystem().process()
    assert stage.told == [text]


def test_a_stair_names_the_floor_that_it_has_led_to(stage):
    floors = FloorSpan("the Yard", 0, 0), FloorSpan("the Cellar", 2, 2)
    stage.map(".", "#", ".", visited=[(0, 0), (0, 2)], floors=floors)
    stage.hero(Arrived(stair_between((0, 0), (0, 2)), True), at=(0, 2), previous=(0, 0))
    RoomMemorySystem().process()
    assert stage.told == ["You go down the stair to the Cellar, into a new room."]


def test_an_arrival_by_no_door_leaves_the_room_as_it_is(stage):
    stage.hero(Arrived(None, False), previous=(0, 1))
    orc = stage.monster()
    RoomMemorySystem().process()
    assert (entities_with(InRoom), stage.told) == ([orc], [])

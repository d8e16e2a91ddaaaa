"""A door can be passed unless a lock, an obstacle or a missing item shuts it."""

import pytest

from roguelike.components.exploration import Move, ShutIn
from roguelike.components.hazards import Obstacle
from roguelike.components.items import Carried, Fact, Key, Loot, UsedUp
from roguelike.content.items import PlainItemEntry
from roguelike.content.rules import EventStock
from roguelike.ecs.world import add_to_game, get
from roguelike.grid.directions import EAST, WEST
from roguelike.grid.layout import Detail
from roguelike.systems.exploration.doors import LockSystem, doors_around, ways_out, why_no_way
from roguelike.systems.items.needs import set_fact
from roguelike.view import Door


def test_a_door_tells_of_danger_that_was_left_behind_it(stage):
    explored = stage.map("...", visited=[(0, 0), (1, 0), (2, 0)])
    explored.danger[0, 2] = 1
    doors = doors_around(stage.hero(at=(1, 0)))
    assert {door.direction: door.danger for door in doors} == {"east": True, "west": False}


def test_a_door_tells_its_lock_and_whether_its_room_was_visited(stage):
    stage.map("#L#", "...", "#B#", visited=[(1, 1), (0, 1)])
    doors = {door.direction: (door.explored, door.lock) for door in doors_around(stage.hero())}
    assert doors == {
        "north": (False, "small key"),
        "south": (False, "boss key"),
        "east": (False, ""),
        "west": (True, ""),
    }


def test_a_door_without_its_key_is_explained_but_is_no_way_out(stage):
    stage.map("L@B")
    hero = stage.hero(at=(1, 0))
    stage.thing("small key", Key("locked"), Loot())
    assert ways_out(hero) == []
    assert [door.why_shut for door in doors_around(hero)] == [
        "Locked: it needs the boss key.",
        "Locked: it needs a small key.",
    ]


@pytest.mark.parametrize(("visited", "keys_left"), [([], 1), ([(0, 0)], 2)])
def test_a_locked_room_uses_up_one_key_and_then_stays_open(stage, visited, keys_left):
    stage.map("L@B", visited=visited)
    stage.hero(Move(WEST), at=(1, 0))
    keys = stage.carried("small key", Key("locked"), UsedUp(), count=2)
    LockSystem().process()
    assert get(keys, Carried).count == keys_left


def test_the_boss_key_opens_only_the_boss_room_and_is_kept(stage):
    stage.map("L@B")
    hero = stage.hero(Move(EAST), at=(1, 0))
    key = stage.carried("boss key", Key("boss"))
    assert [way for way, _ in ways_out(hero)] == [EAST]
    LockSystem().process()
    assert get(key, Carried).count == 1


@pytest.mark.parametrize(
    ("key", "told"),
    [
        ((UsedUp(),), "The key opens the door, and stays in the lock."),
        ((), "The key opens the door."),
    ],
)
def test_the_hero_is_told_whether_the_key_is_spent(stage, key, told):
    stage.map(".L")
    stage.hero(Move(EAST), at=(0, 0))
    stage.carried("key", Key("locked"), *key)
    LockSystem().process()
    assert stage.told == [told]


def notes_by_way(walker):
    return {way.word: notes for way, notes in ways_out(walker)}


def test_the_way_into_a_new_room_says_what_opens_it(stage):
    stage.map("#L#", "...", "#.#", visited=[(0, 1)], details={(2, 1): Detail(needs="rope")})
    stage.carried("small key", Key("locked"))
    stage.carried("rope")
    assert notes_by_way(stage.hero()) == {
        "north": ("with the small key",),
        "east": ("with the rope",),
        "south": ("unexplored",),
        "west": (),
    }


def test_a_way_does_not_name_a_hidden_item_that_opens_it(stage):
    stage.map("..", details={(1, 0): Detail(needs="low tide")})
    add_to_game(EventStock.of((), [PlainItemEntry(name="low tide", hidden=Fact())]))
    set_fact("low tide", True)
    assert notes_by_way(stage.hero(at=(0, 0))) == {"east": ("unexplored",)}


def test_a_door_says_which_item_it_lacks(stage):
    stage.map("..", details={(1, 0): Detail(needs="rope")})
    hero, why = stage.hero(at=(0, 0)), "Barred: it needs the rope."
    assert ways_out(hero) == []
    assert doors_around(hero) == [Door("east", False, why_shut=why, lacks_item=True, beyond=(1, 0))]


@pytest.mark.parametrize(
    ("direction", "why"),
    [
        ("east", "The chasm is in the way."),
        ("north", "There is no door to the north."),
        ("up", "This room has no stair up."),
        ("west", ""),
        ("sideways", ""),
    ],
)
def test_each_direction_but_the_way_back_from_an_obstacle_says_why_it_is_shut(
    stage, direction, why
):
    stage.map("...")
    stage.thing("chasm", Obstacle("agility", 1, 1))
    assert why_no_way(stage.hero(at=(1, 0), previous=(0, 0)), direction) == why


def test_only_the_way_back_is_a_way_out_from_an_obstacle(stage):
    stage.thing("chasm", Obstacle("agility", 1, 1))
    assert [way for way, _ in ways_out(stage.hero(previous=(0, 1)))] == [WEST]


def test_a_room_that_shuts_the_hero_in_has_no_way_back(stage):
    stage.thing("stair", ShutIn())
    hero = stage.hero(previous=(0, 1))
    assert (ways_out(hero), why_no_way(hero, "west")) == ([], "The door has shut behind you.")

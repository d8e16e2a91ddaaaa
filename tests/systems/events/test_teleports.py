"""An event can move a guest to another room, door or no door."""

import pytest

from roguelike.components.events import EventApplies, Teleport
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Position
from roguelike.components.haunt import Dead
from roguelike.dice.rolls import Dice
from roguelike.ecs.world import add_to_game, get, maybe, room_of
from roguelike.grid.layout import Detail
from roguelike.systems.events.teleports import TeleportSystem
from tests.mansion_stage import event, guest, leave_standing, open_house

SEEN = [(0, 0), (1, 0), (2, 0), (3, 0)]


@pytest.mark.parametrize(
    ("to", "rolled", "x"),
    [("start", 0, 0), ("unexplored", 0, 4), ("guest", 0, 1), ("anywhere", 4, 5)],
)
def test_an_event_moves_the_player_where_it_says(stage, to, rolled, x):
    open_house(stage, "@.....", visited=SEEN)
    guest(Dead(""), at=(3, 0))
    moved, _ = guest(at=(2, 0)), guest(at=(1, 0))
    event(Teleport(to), EventApplies(moved))
    stage.roll(rolled)
    TeleportSystem().process()
    assert (room_of(moved), maybe(moved, Arrived)) == ((x, 0), Arrived(None, first=x > 3))


def test_the_unexplored_room_is_the_nearest_one(stage):
    open_house(stage, "@......", visited=SEEN)
    stage.dice.below = lambda limit: limit - 1
    event(Teleport("unexplored"), EventApplies(moved := guest()))
    TeleportSystem().process()
    assert room_of(moved) == (4, 0)


@pytest.mark.parametrize("to", ["start", "unexplored", "guest"])
def test_any_room_nearby_will_do_where_there_is_none_of_the_right_sort(stage, to):
    open_house(stage, "@...", visited=SEEN)
    moved, _ = guest(), guest()
    event(Teleport(to), EventApplies(moved))
    stage.roll(2)
    TeleportSystem().process()
    assert room_of(moved) == (3, 0)


def test_nobody_is_moved_to_a_room_that_is_walled_off(stage):
    open_house(stage, "@.#..", visited=[(0, 0), (1, 0)])
    moved = guest()
    event(Teleport("unexplored"), EventApplies(moved))
    stage.roll(0)
    TeleportSystem().process()
    assert room_of(moved) == (1, 0)


def test_a_player_whom_the_event_has_killed_is_not_moved(stage):
    open_house(stage)
    victim = guest(sanity=0)
    event(Teleport("anywhere"), EventApplies(victim))
    TeleportSystem().process()
    assert (room_of(victim), stage.messages) == ((0, 0), [])


def test_nobody_is_moved_to_a_room_that_has_fallen_or_needs_an_item(stage):
    open_house(stage, "@....", visited=SEEN, details={(4, 0): Detail(needs="rope")})
    leave_standing(1, 2, 3, 4)
    moved, *_ = guest(at=(2, 0)), guest(), guest(at=(4, 0))
    get(moved, Position).previous = (1, 0)
    event(Teleport("guest"), EventApplies(moved))
    stage.roll(1)
    TeleportSystem().process()
    assert get(moved, Position) == Position((1, 0))
    assert stage.told == ["The house moves Agatha."]


@pytest.mark.parametrize(("to", "rooms"), [("anywhere", {1, 3}), ("guest", {1})])
def test_each_room_that_is_left_may_be_chosen_but_none_behind_a_barred_one(stage, to, rooms):
    open_house(stage, "@.....", visited=SEEN, details={(4, 0): Detail(needs="rope")})
    leave_standing(1, 2, 3, 4, 5)
    moved, _ = guest(at=(2, 0)), guest(at=(1, 0))
    event(Teleport(to), EventApplies(moved))
    reached = set()
    for seed in range(12):
        add_to_game(Dice(seed))
        get(moved, Position).cell = (2, 0)
        TeleportSystem().process()
        reached.add(room_of(moved)[0])
    assert reached == rooms

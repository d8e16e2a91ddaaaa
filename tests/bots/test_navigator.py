from types import SimpleNamespace

import pytest

from roguelike.bots.navigator import Navigator
from roguelike.grid import search
from roguelike.grid.directions import DIRECTIONS
from roguelike.view import Door

WAYS = {way.word: way for way in DIRECTIONS}
# The start is at the top left of a ring, and the only unexplored room hangs from its top right.
RING = {(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)}
BEYOND = (3, 0)


def seen_from(cell, rooms, came_from=""):
    ways = [way for way in DIRECTIONS if way.beyond(cell) in rooms]
    doors = [Door(way.word, False, beyond=way.beyond(cell)) for way in ways]
    return SimpleNamespace(position=cell, room=SimpleNamespace(doors=doors, came_from=came_from))


@pytest.fixture
def navigator():
    navigator = Navigator()
    for cell in sorted(RING, reverse=True):
        navigator.note(seen_from(cell, RING | {BEYOND}))
    return navigator


def test_a_room_is_unexplored_until_it_is_entered(navigator):
    assert navigator.unexplored[""] == {BEYOND}


@pytest.mark.parametrize(("toll", "door"), [(0, "east"), (3, "east"), (5, "south")])
def test_a_toll_is_walked_round_when_it_costs_more_than_the_detour(navigator, toll, door):
    # The long way round takes 7 steps, and the short way 3.
    navigator.penalties[1, 0] = toll
    assert navigator.plan([{BEYOND}])
    assert navigator.next_door == door


def test_turning_back_from_a_room_is_free_of_its_toll(navigator):
    navigator.note(seen_from((1, 0), RING, came_from="west"))
    navigator.penalties[1, 0] = 100
    navigator.plan([{BEYOND}])
    assert navigator.next_door == "west"


def test_a_goal_that_is_too_far_gets_no_route(navigator):
    assert not navigator.plan([{BEYOND}], within=2)
    assert not navigator.next_door
    assert navigator.plan([{BEYOND}], within=3)


def test_the_search_for_each_step_does_not_grow_with_the_map(monkeypatch):
    searched, pop = [], search.heappop
    monkeypatch.setattr(search, "heappop", lambda heap: searched.append(1) or pop(heap))

    def searched_per_step(side):
        # Pillars make dead ends and long ways back, as in a real dungeon.
        rooms = {(x, y) for x in range(side) for y in range(side) if (x * x + 3 * y) % 7 != 5}
        navigator, here, steps = Navigator(), (0, 0), 0
        searched.clear()
        navigator.note(seen_from(here, rooms))
        while navigator.next_door or navigator.plan([navigator.unexplored[""]]):
            here, steps = WAYS[navigator.next_door].beyond(here), steps + 1
            navigator.note(seen_from(here, rooms))
        assert steps > side * side / 2
        return len(searched) / steps

    assert searched_per_step(100) < 2 * searched_per_step(10)

from types import SimpleNamespace

import pytest

from roguelike.bots.notebook import Notebook
from roguelike.grid import search
from roguelike.grid.directions import DIRECTIONS
from roguelike.view import Door

WAYS = {way.word: way for way in DIRECTIONS}
# The start is at the top left of a ring, and the only unexplored room hangs from its top right.
RING = {(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)}
BEYOND = (3, 0)


def seen_from(cell, rooms, came_from=""):
    doors = [Door(way.word, False) for way in DIRECTIONS if way.beyond(cell) in rooms]
    return SimpleNamespace(position=cell, room=SimpleNamespace(doors=doors, came_from=came_from))


@pytest.fixture
def notebook():
    notebook = Notebook()
    for cell in sorted(RING, reverse=True):
        notebook.note(seen_from(cell, RING | {BEYOND}))
    return notebook


def test_a_room_is_unexplored_until_it_is_entered(notebook):
    assert notebook.unexplored[""] == {BEYOND}


@pytest.mark.parametrize(("toll", "door"), [(0, "east"), (3, "east"), (5, "south")])
def test_a_toll_is_walked_round_when_it_costs_more_than_the_detour(notebook, toll, door):
    # The long way round takes 7 steps, and the short way 3.
    notebook.penalties[1, 0] = toll
    assert notebook.plan([{BEYOND}])
    assert notebook.next_door == door


def test_turning_back_from_a_room_is_free_of_its_toll(notebook):
    notebook.note(seen_from((1, 0), RING, came_from="west"))
    notebook.penalties[1, 0] = 100
    notebook.plan([{BEYOND}])
    assert notebook.next_door == "west"


def test_a_goal_that_is_too_far_gets_no_route(notebook):
    assert not notebook.plan([{BEYOND}], within=2)
    assert not notebook.next_door
    assert notebook.plan([{BEYOND}], within=3)


def test_the_search_for_each_step_does_not_grow_with_the_map(monkeypatch):
    searched, pop = [], search.heappop
    monkeypatch.setattr(search, "heappop", lambda heap: searched.append(1) or pop(heap))

    def searched_per_step(side):
        # Pillars make dead ends and long ways back, as in a real dungeon.
        rooms = {(x, y) for x in range(side) for y in range(side) if (x * x + 3 * y) % 7 != 5}
        notebook, here, steps = Notebook(), (0, 0), 0
        searched.clear()
        notebook.note(seen_from(here, rooms))
        while notebook.next_door or notebook.plan([notebook.unexplored[""]]):
            here, steps = WAYS[notebook.next_door].beyond(here), steps + 1
            notebook.note(seen_from(here, rooms))
        assert steps > side * side / 2
        return len(searched) / steps

    assert searched_per_step(100) < 2 * searched_per_step(10)

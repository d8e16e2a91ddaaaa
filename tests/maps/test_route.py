from itertools import pairwise
from random import Random

from roguelike.grid.layout import Kind
from roguelike.modes.maps import check_text, generated_map, winning_route
from tests.maps.brute_force import random_keep
from tests.maps.reports import checked, loaded


def assert_wins(layout, route):
    assert route[0] == layout.start
    keys, has_boss_key, visited = 0, False, set()
    for cell, beyond in pairwise(route):
        assert beyond in [way.beyond(cell) for way in layout.ways(cell)]
        assert layout.kind(cell) != Kind.BOSS
        if beyond not in visited:
            visited.add(beyond)
            keys += {Kind.SMALL_KEY: 1, Kind.LOCKED: -1}.get(layout.kind(beyond), 0)
            has_boss_key |= layout.kind(beyond) == Kind.BOSS_KEY
        assert keys >= 0
    assert has_boss_key
    assert layout.kind(route[-1]) == Kind.BOSS


def test_every_playable_keep_has_a_route_that_obeys_its_locks():
    random = Random(3)
    reports = [check_text(random_keep(random, 5, 4, 6, 5, 0.8)) for _ in range(300)]
    layouts = [report.layout for report in reports if report.ok]
    assert len(layouts) > 100
    for layout in [*layouts, generated_map("keep", 1, 500)]:
        assert_wins(layout, winning_route(layout))


def test_the_route_fetches_the_key_and_leaves_the_wrong_lock_alone():
    route = winning_route(checked("S-L-K-@-L-!-B").layout)
    assert [x for x, _ in route] == [3, 2, 3, 4, 5, 6]


def test_a_run_route_is_the_shortest_way_out():
    assert winning_route(loaded("mode: run\nX-.-.-@-M-X")) == [(3, 0), (4, 0), (5, 0)]


def test_the_route_fetches_a_hidden_item_from_only_one_of_two_rooms():
    drawing = "mode: descent\nfloor: Top\n1-.-.-@-1-2->\nfloor: Bottom\n<-B"
    legend = "1 = empty: low tide\n2 = empty needs low tide"
    layout = loaded(f'{drawing}\n{legend}\n[[items]]\nname = "low tide"\nhidden = true')
    assert [x for x, _ in winning_route(layout)] == [3, 4, 5, 6, 0, 1]

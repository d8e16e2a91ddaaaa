import os
import subprocess
import sys
from statistics import mean

import pytest

from roguelike.errors import OptionError
from roguelike.grid.layout import Kind
from roguelike.maps.rules import DEFAULT_ROOMS
from roguelike.modes.keep.map_rules import MAP_RULES
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.maps import check_text, generated_map
from tests.maps.brute_force import Keep

SIZES = [*range(12, 72), 100, 300, 1000, 5000]


def rooms_by_distance(layout):
    order = [layout.start]
    for cell in order:
        order += [way.beyond(cell) for way in layout.ways(cell) if way.beyond(cell) not in order]
    return order


@pytest.mark.parametrize("rooms", SIZES)
def test_a_generated_keep_has_its_rooms_a_loop_and_a_lock_and_no_warning(rooms):
    report = check_text(MAP_RULES.generate(rooms, seed=rooms))
    assert report.problems == ()
    counts = report.layout.room_counts()
    assert sum(counts.values()) == rooms
    assert report.layout.door_count >= rooms
    assert counts[Kind.SMALL_KEY] == counts[Kind.LOCKED] > 0
    assert counts[Kind.SECRET] > 0


def test_brute_force_finds_no_losing_order_in_generated_keeps():
    for seed in range(30):
        truth = Keep(MAP_RULES.generate(60, seed).split("\n\n")[1]).truth()
        assert (truth.winnable, truth.losable, len(truth.entered)) == (True, False, 60)


def test_every_dead_end_is_worth_the_trip():
    prizes = {Kind.SECRET, Kind.SMALL_KEY, Kind.BOSS_KEY, Kind.LOCKED, Kind.BOSS}
    for seed in range(20):
        layout = generated_map("keep", seed, 80)
        for cell in rooms_by_distance(layout)[1:]:
            if len(layout.ways(cell)) == 1:
                assert layout.kind(cell) in prizes or layout.detail(cell).contents


def test_danger_grows_toward_the_boss():
    def monster_health(layout, cell):
        names = layout.detail(cell).contents if layout.kind(cell) == Kind.MONSTER else ()
        return sum(each.stats["health"] * names.count(each.name) for each in keep_rules().monsters)

    thirds = [[], [], []]
    for seed in range(40):
        layout = generated_map("keep", seed, DEFAULT_ROOMS)
        for rank, cell in enumerate(rooms_by_distance(layout)):
            thirds[3 * rank // DEFAULT_ROOMS].append(monster_health(layout, cell))
    near, middle, far = map(mean, thirds)
    assert near < middle < far


def test_a_seed_is_the_same_keep_in_another_process_and_another_seed_is_not():
    command = [sys.executable, "-m", "roguelike", "generate", "--rooms", "200", "--seed", "-5"]
    text = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "9"}, text=True)
    assert text == MAP_RULES.generate(200, -5)
    assert text.split("\n\n")[1] != MAP_RULES.generate(200, 5).split("\n\n")[1]


@pytest.mark.parametrize("rooms", [-1, 11, 5001])
def test_a_size_out_of_range_is_bad_usage(rooms):
    with pytest.raises(OptionError, match="12 to 5000"):
        MAP_RULES.generate(rooms, 1)

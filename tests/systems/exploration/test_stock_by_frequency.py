from collections import Counter

import esper
import pytest

from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity, Position
from roguelike.ecs.world import each, get
from roguelike.grid.directions import EAST
from roguelike.grid.layout import Detail
from roguelike.systems.exploration.stock_by_frequency import StockByFrequencySystem

FREQUENCIES = {
    "giant spider": 0.20,
    "skeleton": 0.15,
    "orc": 0.10,
    "troll": 0.05,
    "coins": 0.40,
    "coin bag": 0.30,
    "gold jewelry": 0.15,
    "gemstones": 0.10,
    "small treasure chest": 0.05,
}


def stocked(hero, cell):
    esper.add_component(hero, Position(cell))
    StockByFrequencySystem().process()
    names = [get(entity, Identity).name for entity, _ in each(InRoom)]
    for entity, _ in each(InRoom):
        esper.delete_entity(entity, immediate=True)
    return names


def test_each_kind_rolls_on_its_own_at_its_frequency(stage):
    stage.map(*["." * 200] * 100)
    hero = stage.hero(Arrived(EAST, True))
    rooms = [stocked(hero, (x, y)) for x in range(200) for y in range(100)]
    counts = Counter(name for room in rooms for name in room)
    counts["both"] = sum("orc" in room and "coins" in room for room in rooms)
    expected = FREQUENCIES | {"both": 0.10 * 0.40}
    assert set(counts) == set(expected)
    for name, share in expected.items():
        error = (share * (1 - share) / 20_000) ** 0.5
        assert counts[name] / 20_000 == pytest.approx(share, abs=3.5 * error), name


@pytest.mark.parametrize(
    ("row", "arrived"),
    [("X", Arrived(EAST, True)), (".", Arrived(None, True)), (".", Arrived(EAST, False))],
)
def test_the_exit_the_start_and_a_visited_room_get_nothing(stage, row, arrived):
    stage.map(row * 50)
    hero = stage.hero(arrived)
    assert not any(stocked(hero, (x, 0)) for x in range(50))


def test_a_map_can_say_what_a_room_holds_or_just_that_it_has_monsters(stage):
    stage.map("M" * 50, details={(0, 0): Detail(contents=("troll", "coins"))})
    hero = stage.hero(Arrived(EAST, True))
    assert stocked(hero, (0, 0)) == ["troll", "coins"]
    monsters = {"giant spider", "skeleton", "orc", "troll"}
    assert all(monsters & set(stocked(hero, (x, 0))) for x in range(1, 50))

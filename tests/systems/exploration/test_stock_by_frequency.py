"""In Dungeon Run, each monster and treasure turns up in a room by its own frequency."""

from collections import Counter

import esper
import pytest

from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity, Position
from roguelike.content.entries import named
from roguelike.content.items import PlainItemEntry
from roguelike.content.rules import FrequencyStock
from roguelike.ecs.world import add_to_game, each, get
from roguelike.grid.directions import EAST
from roguelike.grid.layout import Detail
from roguelike.modes.run.table import run_rules
from roguelike.systems.exploration.stock_by_frequency import (
    StockByFrequencySystem,
    contents_by_frequency,
)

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
    stage.map(*["." * 100] * 50)
    rolled = (contents_by_frequency((x, y)) for x in range(100) for y in range(50))
    rooms = [[each.name for each in monsters + treasures] for monsters, treasures in rolled]
    counts = Counter(name for room in rooms for name in room)
    counts["both"] = sum("orc" in room and "coins" in room for room in rooms)
    expected = FREQUENCIES | {"both": 0.10 * 0.40}
    assert set(counts) == set(expected)
    for name, share in expected.items():
        error = (share * (1 - share) / len(rooms)) ** 0.5
        assert counts[name] / len(rooms) == pytest.approx(share, abs=3.5 * error), name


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


def test_an_item_lies_only_where_the_map_puts_it_and_as_often(stage):
    rope = PlainItemEntry(name="rope")
    add_to_game(FrequencyStock([], [], [rope, PlainItemEntry(name="coin")]))
    stage.map("..", details={(0, 0): Detail(contents=("rope",) * 10)})
    assert [contents_by_frequency((x, 0)) for x in (0, 1)] == [([], [rope] * 10), ([], [])]


def test_a_room_holds_at_most_six_monsters_and_nine_treasures(stage):
    spider, coins = named(run_rules().monsters, "giant spider"), run_rules().treasures[0]
    add_to_game(FrequencyStock([(spider, 100)] * 7, [(coins, 100)] * 10))
    assert contents_by_frequency((0, 0)) == ([spider] * 6, [coins] * 9)

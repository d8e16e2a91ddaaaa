"""What lies in plain sight is picked up by whoever gets to it."""

from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Position
from roguelike.components.haunt import Dead
from roguelike.components.items import Carried, Collect, Fact, Hidden, Loot, Treasure, Unique
from roguelike.ecs.world import each, has
from roguelike.grid.directions import EAST
from roguelike.systems.items.inventory import treasure_carried
from roguelike.systems.items.loot import HouseLootSystem, LootSystem
from roguelike.systems.items.needs import holds
from tests.mansion_stage import guest


def test_treasure_is_picked_up_and_stacked(stage):
    stage.hero(Arrived(EAST, True))
    stage.carried("coins", Treasure(2))
    stage.thing("coins", Treasure(2), Loot())
    stage.thing("gemstones", Treasure(14), Loot())
    LootSystem().process()
    assert treasure_carried() == 2 + 2 + 14
    assert [stack.count for _, stack in each(Carried)] == [2, 1]
    assert each(InRoom) == []


def test_nothing_is_picked_up_while_a_monster_lives(stage):
    stage.hero(Arrived(EAST, True))
    stage.monster()
    stage.thing("coins", Treasure(2), Loot())
    LootSystem().process()
    assert treasure_carried() == 0


def test_hidden_things_are_not_picked_up(stage):
    stage.hero(Collect())
    stage.thing("rope", Hidden())
    LootSystem().process()
    assert each(Carried) == []


def test_a_unique_item_is_never_given_twice(stage):
    stage.hero(Collect())
    held = stage.carried("mjolnir", Unique())
    stage.thing("mjolnir", Unique(), Loot())
    LootSystem().process()
    assert each(Carried) == [(held, Carried(1))]
    assert not stage.messages


def test_a_heap_of_treasure_is_told_with_its_whole_worth(stage):
    stage.hero()
    for _ in range(3):
        stage.thing("gem", Loot(), Treasure(14))
    LootSystem().process()
    assert [(message.count, message.points) for message in stage.messages] == [(3, 42)]


def test_one_item_is_told_by_its_name_and_several_by_their_number(stage):
    stage.hero()
    for name in "rope", "drink", "drink":
        stage.thing(name, Loot())
    LootSystem().process()
    assert stage.told == ["You pick up the rope.", "You pick up 2 drinks."]


def test_a_hidden_item_becomes_a_fact_and_is_not_carried(stage):
    hero = stage.hero()
    stage.thing("low tide", Fact(), Loot())
    LootSystem().process()
    assert holds(hero, "low tide")
    assert each(Carried) == each(Loot) == []
    assert stage.told == ["Something has changed."]


def test_in_a_house_a_guest_picks_up_only_what_lies_in_their_room(stage):
    guest(at=(0, 0))
    guest(Arrived(EAST, True), at=(1, 0))
    stage.thing("rope", Loot(), Position((0, 0)))
    candle = stage.thing("candle", Loot(), Position((1, 0)))
    HouseLootSystem().process()
    assert each(Carried) == [(candle, Carried(1, seat=1))]
    assert not has(candle, Position)
    assert stage.told == ["Basil picks up the candle."]


def test_a_ghost_picks_up_nothing(stage):
    guest(Arrived(EAST, True), Dead("sanity"), at=(1, 0))
    stage.thing("candle", Loot(), Position((1, 0)))
    HouseLootSystem().process()
    assert each(Carried) == []

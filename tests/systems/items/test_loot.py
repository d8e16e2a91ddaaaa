from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.items import Carried, Collect, Hidden, Loot, Treasure, Unique
from roguelike.ecs.world import each
from roguelike.grid.directions import EAST
from roguelike.systems.items.inventory import treasure_carried
from roguelike.systems.items.loot import LootSystem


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

import esper

from roguelike.components.figures import Identity, Position
from roguelike.components.items import (
    Loot,
)
from roguelike.components.rooms import InRoom
from roguelike.components.signals import (
    Arrived,
)
from roguelike.maps.layout import WEST
from roguelike.systems.memory import MemorySystem
from roguelike.world import each, get


def test_a_room_is_found_as_it_was_left(stage):
    atlas = stage.map("..", visited=[(0, 0), (1, 0)])
    hero = stage.hero(Arrived(WEST, False), at=(0, 0), previous=(1, 0))
    stage.monster("orc")
    stage.thing("coins", Loot())
    MemorySystem().process()
    assert each(InRoom) == []
    assert atlas.danger.tolist() == [[0, 1]]

    esper.add_component(hero, Position((1, 0), (0, 0)))
    MemorySystem().process()
    assert [get(entity, Identity).name for entity, _ in each(InRoom)] == ["orc", "coins"]
    assert atlas.danger.tolist() == [[0, 0]]

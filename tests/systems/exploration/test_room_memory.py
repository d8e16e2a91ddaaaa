import esper

from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity, Position
from roguelike.components.items import Loot
from roguelike.ecs.world import each, get
from roguelike.grid.directions import WEST
from roguelike.systems.exploration.room_memory import RoomMemorySystem


def test_a_room_is_found_as_it_was_left(stage):
    explored = stage.map("..", visited=[(0, 0), (1, 0)])
    hero = stage.hero(Arrived(WEST, False), at=(0, 0), previous=(1, 0))
    stage.monster("orc")
    stage.thing("coins", Loot())
    RoomMemorySystem().process()
    assert each(InRoom) == []
    assert explored.danger.tolist() == [[0, 1]]

    esper.add_component(hero, Position((1, 0), (0, 0)))
    RoomMemorySystem().process()
    assert [get(entity, Identity).name for entity, _ in each(InRoom)] == ["orc", "coins"]
    assert explored.danger.tolist() == [[0, 0]]

import pytest

from roguelike.components.exploration import Move
from roguelike.components.items import Carried, Key, Loot, UsedUp
from roguelike.ecs.world import get
from roguelike.grid.directions import EAST, WEST
from roguelike.systems.exploration.doors import LockSystem, doors_around, ways_out


def test_a_door_without_its_key_is_explained_but_is_no_way_out(stage):
    stage.map("L@B")
    hero = stage.hero(at=(1, 0))
    stage.thing("small key", Key("locked"), Loot())
    assert ways_out(hero) == []
    assert [door.why_shut for door in doors_around(hero)] == [
        "Locked: it needs the boss key.",
        "Locked: it needs a small key.",
    ]


@pytest.mark.parametrize(("visited", "keys_left"), [([], 1), ([(0, 0)], 2)])
def test_a_locked_room_uses_up_one_key_and_then_stays_open(stage, visited, keys_left):
    stage.map("L@B", visited=visited)
    stage.hero(Move(WEST), at=(1, 0))
    keys = stage.carried("small key", Key("locked"), UsedUp(), count=2)
    LockSystem().process()
    assert get(keys, Carried).count == keys_left


def test_the_boss_key_opens_only_the_boss_room_and_is_kept(stage):
    stage.map("L@B")
    hero = stage.hero(Move(EAST), at=(1, 0))
    key = stage.carried("boss key", Key("boss"))
    assert [way for way, _ in ways_out(hero)] == [EAST]
    LockSystem().process()
    assert get(key, Carried).count == 1

import pytest

from roguelike.components.battle import Fallen, Wound
from roguelike.components.figures import Health
from roguelike.ecs.systems import signal
from roguelike.ecs.world import each, get, has
from roguelike.systems.battle.wounds import WoundSystem


@pytest.mark.parametrize(("damage", "left"), [(1, 1), (2, 0), (3, 0)])
def test_a_wound_lowers_health_and_fells_at_zero(stage, damage, left):
    orc = stage.monster("orc", Wound(damage), health=(2, 3))
    WoundSystem().process()
    assert get(orc, Health).now == left
    assert has(orc, Fallen) == (left == 0)


def test_two_wounds_in_one_pass_are_both_taken(stage):
    hero = stage.hero(health=(5, 5))
    signal(hero, Wound(2))
    signal(hero, Wound(1))
    WoundSystem().process()
    assert get(hero, Health).now == 2
    assert [message.left for message in stage.messages] == [3, 2]


def test_nobody_falls_twice(stage):
    orc = stage.monster(health=(1, 3))
    signal(orc, Wound(1))
    signal(orc, Wound(1))
    WoundSystem().process()
    assert each(Fallen) == [(orc, Fallen())]

import pytest

from roguelike.components.battle import Fallen, Wound
from roguelike.components.figures import Health
from roguelike.systems.battle.wounds import WoundSystem
from roguelike.world import get, has


@pytest.mark.parametrize(("damage", "left"), [(1, 1), (2, 0), (3, 0)])
def test_a_wound_lowers_health_and_fells_at_zero(stage, damage, left):
    orc = stage.monster("orc", Wound(damage), health=(2, 3))
    WoundSystem().process()
    assert get(orc, Health).now == left
    assert has(orc, Fallen) == (left == 0)

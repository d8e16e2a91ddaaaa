"""A monster with `Siphon` heals whenever the power, a relic or a mark fires."""

import pytest

from roguelike.components.traits import Siphon, Winding
from roguelike.ecs.world import get
from roguelike.systems.traits.siphon import SiphonSystem
from tests.dice_stage import fired_relic, health_of, hero, monster


@pytest.mark.parametrize("fired", [1, 3])
def test_it_heals_once_for_each_that_fires(stage, fired):
    hero()
    lich = monster("lich", Siphon(health=2), health=(1, 10))
    for _ in range(fired):
        fired_relic()
    SiphonSystem().process()
    assert health_of(lich) == 1 + 2 * fired


def test_its_healing_does_not_make_it_harder_to_stagger(stage):
    hero()
    lich = monster("lich", Siphon(health=2), Winding((7,), until=3), health=(9, 10))
    fired_relic()
    SiphonSystem().process()
    assert (health_of(lich), get(lich, Winding)) == (10, Winding((7,), until=4))

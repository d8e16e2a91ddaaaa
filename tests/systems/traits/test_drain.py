"""A monster with `Drain` heals by the damage that it does."""

import pytest

from roguelike.components.dice_battle import Landed
from roguelike.components.traits import Drain
from roguelike.systems.traits.drain import DrainSystem
from tests.dice_stage import health_of, monster


@pytest.mark.parametrize(("damage", "health"), [(3, 7), (9, 10)])
def test_it_heals_by_the_damage_that_lands_up_to_its_full_health(stage, damage, health):
    bat = monster("bat", Drain(), Landed(damage), health=(4, 10))
    DrainSystem().process()
    assert health_of(bat) == health


def test_it_gains_nothing_from_the_blows_of_another(stage):
    bat, orc = monster("bat", Drain(), health=(4, 10)), monster("orc", Landed(3), health=(4, 10))
    DrainSystem().process()
    assert (health_of(bat), health_of(orc)) == (4, 4)

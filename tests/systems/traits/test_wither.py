"""A monster with `Wither` lowers the hero's full health in each round in which it hurts them."""

import pytest

from roguelike.components.dice_battle import Landed
from roguelike.components.figures import Health
from roguelike.components.traits import Wither
from roguelike.ecs.world import get
from roguelike.systems.traits.wither import WitherSystem
from tests.dice_stage import hero, monster


@pytest.mark.parametrize(
    ("before", "after"), [((20, 30), (20, 27)), ((29, 30), (27, 27)), ((1, 2), (1, 1))]
)
def test_full_health_falls_but_never_below_one(stage, before, after):
    ada = hero(health=before)
    monster("wraith", Wither(health=3), Landed(1))
    WitherSystem().process()
    assert get(ada, Health) == Health(*after)
    assert stage.told == [f"The wraith withers you: your full health is now {after[1]}."]


def test_the_blows_of_another_monster_do_not_wither(stage):
    ada = hero(health=(20, 30))
    monster("wraith", Wither(health=3))
    monster("orc", Landed(1))
    WitherSystem().process()
    assert get(ada, Health).full == 30

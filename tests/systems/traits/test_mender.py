"""As a round begins, a `Mender` heals the other monsters, and one with `Regrow` heals itself."""

from roguelike.components.traits import Mender, Regrow
from roguelike.systems.traits.mender import MenderSystem
from tests.dice_stage import health_of, monster


def test_a_mender_heals_every_monster_but_itself(stage):
    shaman = monster("shaman", Mender(health=6), health=(1, 10))
    orc, rat = monster("orc", health=(1, 10)), monster("rat", health=(8, 10))
    MenderSystem().process()
    assert [health_of(each) for each in (shaman, orc, rat)] == [1, 7, 10]


def test_a_monster_that_regrows_heals_only_itself(stage):
    troll, orc = monster("troll", Regrow(health=5), health=(1, 10)), monster("orc", health=(1, 10))
    MenderSystem().process()
    assert (health_of(troll), health_of(orc)) == (6, 1)

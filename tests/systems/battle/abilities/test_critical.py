import pytest

from roguelike.components.abilities import CriticalHit
from roguelike.components.battle import Wound
from roguelike.systems.battle.abilities.critical import CriticalSystem
from roguelike.world import get


@pytest.mark.parametrize(("face", "damage"), [(1, 2), (25, 2), (26, 1), (100, 1)])
def test_25_of_the_100_faces_double_the_damage(stage, face, damage):
    orc = stage.monster("orc", Wound(1, by=stage.hero(CriticalHit(25))))
    stage.roll(face)
    CriticalSystem().process()
    assert get(orc, Wound).amount == damage
    assert stage.messages[0].dice[0].faces == (face,)


def test_wounds_from_others_are_not_rolled_for(stage):
    thief = stage.hero(CriticalHit(25), Wound(1, by=stage.monster()))
    CriticalSystem().process()
    assert get(thief, Wound).amount == 1
    assert not stage.messages

"""A share of a fighter's hits deal double damage."""

import pytest

from roguelike.components.battle import Attack, CriticalHit, Wound
from roguelike.components.items import Weapon
from roguelike.ecs.systems import signal
from roguelike.ecs.world import get
from roguelike.systems.battle.combat import CombatSystem
from roguelike.systems.battle.critical import CriticalSystem


def damage_of_a_hit(stage, attacker, defender, *rolls):
    signal(defender, Attack(attacker))
    stage.roll((2,), (1,), *rolls)
    CombatSystem().process()
    CriticalSystem().process()
    return get(defender, Wound).amount


@pytest.mark.parametrize(("face", "damage"), [(1, 2), (25, 2), (26, 1), (100, 1)])
def test_25_of_the_100_faces_double_the_damage(stage, face, damage):
    assert damage_of_a_hit(stage, stage.hero(CriticalHit(25)), stage.monster(), face) == damage
    assert stage.messages[1].dice[0].faces == (face,)


@pytest.mark.parametrize("is_heros", [True, False])
def test_a_critical_hit_goes_well_only_if_it_is_the_heros(stage, is_heros):
    fighters = [stage.hero(CriticalHit(25)), stage.monster("dragon", CriticalHit(25))]
    damage_of_a_hit(stage, *(fighters if is_heros else reversed(fighters)), 25)
    assert [message.went_well for message in stage.messages] == [is_heros, is_heros]


def test_a_critical_hit_doubles_a_weapons_damage(stage):
    assert damage_of_a_hit(stage, stage.hero(CriticalHit(25), Weapon(3)), stage.monster(), 1) == 6


def test_hits_by_others_are_not_rolled_for(stage):
    assert damage_of_a_hit(stage, stage.monster(), stage.hero(CriticalHit(25))) == 1
    assert [message.kind for message in stage.messages] == ["attack"]


def test_the_roll_is_told_with_its_target(stage):
    damage_of_a_hit(stage, stage.hero(CriticalHit(25)), stage.monster(), 7)
    assert stage.messages[1].target.name == "orc"
    assert stage.told[1] == "A critical hit, for double damage: rolled 7, needing 25 or less."

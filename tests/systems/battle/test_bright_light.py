"""Bright Light blinds the monsters, which fixes the chance to flee."""

import pytest

from roguelike.components.battle import BattleBegan, Blinded, BrightLight
from roguelike.components.dice_battle import Hazard, Relentless
from roguelike.ecs.world import get, has
from roguelike.systems.battle.bright_light import BrightLightSystem
from roguelike.systems.battle.flee import flee_percent


@pytest.mark.parametrize("agility", [1, 5, 9])
def test_bright_light_always_gives_80_percent_to_flee(stage, agility):
    wizard = stage.hero(BrightLight(80), BattleBegan(), agility=agility)
    stage.monster()
    BrightLightSystem().process()
    assert flee_percent(wizard) == 80


def test_a_hero_without_the_ability_blinds_nobody(stage):
    stage.hero(BattleBegan())
    orc = stage.monster()
    BrightLightSystem().process()
    assert not has(orc, Blinded)


def test_every_monster_is_blinded_and_the_hero_is_told_once(stage):
    stage.hero(BrightLight(80), BattleBegan())
    monsters = [stage.monster("orc"), stage.monster("troll")]
    BrightLightSystem().process()
    assert [get(monster, Blinded).escape for monster in monsters] == [80, 80]
    assert stage.told == ["Your bright light blinds the enemy: your chance to flee is 80%."]


def test_the_light_is_not_said_to_blind_a_hazard_but_still_helps_to_flee(stage):
    wizard = stage.hero(BrightLight(80), BattleBegan())
    stage.monster("spike trap", Hazard())
    BrightLightSystem().process()
    assert (flee_percent(wizard), stage.told) == (80, [])


def test_a_boss_that_cannot_be_fled_from_is_not_blinded(stage):
    stage.hero(BrightLight(80), BattleBegan())
    dragon = stage.monster("dragon", Relentless())
    BrightLightSystem().process()
    assert (has(dragon, Blinded), stage.told) == (False, [])

import pytest

from roguelike.components.battle import BattleBegan, Blinded, BrightLight
from roguelike.ecs.world import has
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


@pytest.mark.parametrize(("danger", "is_told"), [("orc", True), ("spike trap", False)])
def test_the_wizards_light_is_not_said_to_blind_a_hazard(descent, danger, is_told):
    assert ("dazzle" in descent.start(hero="wizard").enter(danger).kinds) == is_told

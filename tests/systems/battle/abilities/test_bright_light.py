import pytest

from roguelike.components.abilities import BrightLight
from roguelike.components.battle import BattleBegan, Blinded
from roguelike.queries.roll_terms import flee_percent
from roguelike.systems.battle.abilities.bright_light import BrightLightSystem
from roguelike.world import has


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

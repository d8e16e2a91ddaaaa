import esper

from roguelike.components.battle import Boss, Fallen
from roguelike.components.figures import Identity
from roguelike.components.game import Ending
from roguelike.ecs.world import GAME, get, has, the
from roguelike.systems.battle.wounds import DeathSystem


def test_a_fallen_monster_is_gone_and_its_twin_takes_its_name(stage):
    first, second = stage.monster("goblin", Fallen()), stage.monster("goblin 2")
    DeathSystem().process()
    assert not esper.entity_exists(first)
    assert get(second, Identity).name == "goblin"
    assert not has(GAME, Ending)


def test_the_heros_fall_is_a_defeat(stage):
    stage.hero(Fallen())
    DeathSystem().process()
    assert the(Ending) == Ending("defeated", ())
    assert [(message.kind, message.who) for message in stage.messages] == [("death", "Ada")]


def test_slaying_the_boss_wins(stage):
    stage.hero()
    stage.monster("dragon", Boss(), Fallen())
    DeathSystem().process()
    assert the(Ending).winners == ("Ada",)

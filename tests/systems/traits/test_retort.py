"""A monster with `Retort` answers one of the moments that relics wait for."""

import pytest

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import Blow, Die
from roguelike.components.relics import Pierce, RelicTrigger
from roguelike.components.traits import Retort, Winding
from roguelike.ecs.systems import signal
from roguelike.ecs.world import get
from roguelike.systems.traits.retort import RetortSystem
from tests.dice_stage import health_of, hero, mark, monster, open_blows


def test_it_may_add_to_its_open_blows_gain_a_blow_and_heal(stage):
    hero(RelicTrigger("parry"))
    elf = monster("elf", Retort("parry", blow=3, more=1, health=2), blows=[4], health=(5, 10))
    RetortSystem().process()
    assert (open_blows(elf), health_of(elf)) == ([5, 3], 7)
    assert stage.told[:2] == [
        "The elf answers with 1 more on each of its open blows.",
        "The elf answers with a new blow of 3.",
    ]


def test_it_answers_each_time_that_its_own_moment_comes_and_no_other(stage):
    ada, elf = hero(), monster("elf", Retort("kill", more=1), blows=[4])
    for moment in ("strike", "kill", "kill"):
        signal(ada, RelicTrigger(moment))
    RetortSystem().process()
    assert open_blows(elf) == [6]


def test_it_says_nothing_of_an_answer_that_changes_nothing(stage):
    hero(RelicTrigger("parry"))
    monster("elf", Retort("parry", blow=3, more=1), blows=[Blow(1, "parried")] * 16)
    RetortSystem().process()
    assert stage.told == []


def test_a_fallen_monster_does_not_answer(stage):
    hero(RelicTrigger("strike"))
    elf = monster("elf", Retort("strike", blow=3), Fallen())
    RetortSystem().process()
    assert open_blows(elf) == []


@pytest.mark.parametrize(
    ("moment", "shown", "blows"),
    [("strike", "", [3]), ("strike", "pierce", []), ("parry", "pierce", [3])],
)
def test_it_does_not_answer_a_piercing_strike(stage, moment, shown, blows):
    hero(RelicTrigger(moment, 4, die=Die(4, mark=shown)))
    mark("pierce", Pierce(faces=(4,)))
    elf = monster("elf", Retort(moment, blow=3))
    RetortSystem().process()
    assert open_blows(elf) == blows


def test_its_healing_does_not_make_it_harder_to_stagger(stage):
    hero(RelicTrigger("parry"))
    elf = monster("elf", Retort("parry", health=2), Winding((7,), until=1), health=(5, 10))
    RetortSystem().process()
    assert health_of(elf) - get(elf, Winding).until == 5 - 1

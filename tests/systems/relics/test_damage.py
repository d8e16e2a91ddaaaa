"""Effects that hit monsters. A hit is no strike, so a monster's rule does not soften it."""

import pytest

from roguelike.components.battle import Wound
from roguelike.components.dice_battle import Die, LethalStrike
from roguelike.components.relics import Burn, Cleave, Jab
from roguelike.components.traits import Plated
from roguelike.ecs.world import each
from roguelike.systems.relics.damage import BurnSystem, CleaveSystem, JabSystem
from tests.dice_stage import explorer, fired_relic, hero, monster, names_with, signalled


def test_a_burn_hits_every_monster_for_its_damage_and_more_for_each_pip(stage):
    hero()
    orc, armour = monster("orc"), monster("armour", Plated(less=2))
    fired_relic(Burn(damage=1, per_pip=2), face=3)
    BurnSystem().process()
    assert each(Wound) == [(orc, Wound(7)), (armour, Wound(7))]
    assert stage.told == ["Your charm hits every monster for 7."]


def test_a_jab_hits_the_monster_that_was_struck_or_parried(stage):
    hero()
    monster("rat", health=(2, 10))
    orc = monster("orc")
    fired_relic(Jab(damage=1, per_pip=2), face=3, target=orc)
    JabSystem().process()
    assert (each(Wound), stage.told) == ([(orc, Wound(7))], ["Your charm hits the orc for 7."])


def test_with_no_such_monster_it_hits_the_weakest_that_no_strike_is_about_to_kill(stage):
    hero()
    monster("orc")
    monster("gnat", LethalStrike(Die(4), 3), health=(1, 10))
    rat = monster("rat", health=(2, 10))
    fired_relic(Jab(damage=5))
    JabSystem().process()
    assert each(Wound) == [(rat, Wound(5))]


@pytest.mark.parametrize(("struck", "hit"), [(0, "rat"), (1, "bat"), (2, "orc")])
def test_a_cleave_hits_the_next_monster_for_the_dies_face(stage, struck, hit):
    hero()
    monsters = [monster("orc"), monster("rat"), monster("bat")]
    fired_relic(Cleave(), face=4, target=monsters[struck])
    CleaveSystem().process()
    assert (names_with(Wound), signalled(Wound)) == ([hit], [Wound(4)])


@pytest.mark.parametrize("others", [0, 1])
def test_a_cleave_needs_a_second_monster(stage, others):
    hero()
    fired_relic(Cleave(), face=4, target=monster("orc"))
    for _ in range(others):
        monster("rat")
    CleaveSystem().process()
    assert names_with(Wound) == ["rat"] * others


@pytest.mark.parametrize("system", [BurnSystem, JabSystem, CleaveSystem])
def test_with_no_monster_they_go_unsaid(stage, system):
    explorer()
    fired_relic(Burn(1), Jab(1), Cleave())
    system().process()
    assert stage.told == []

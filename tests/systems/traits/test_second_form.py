"""A monster with `SecondForm` changes as a round begins that finds it at half health or less."""

import pytest

from roguelike.components.battle import Monster, TurnOrder
from roguelike.components.dice_battle import BlowDice
from roguelike.components.figures import Health, Identity
from roguelike.components.traits import Plated, Rage, SecondForm, Trait
from roguelike.content.dice_battle import DiceMonsterEntry
from roguelike.ecs.world import each, family_of, get, has
from roguelike.systems.traits.second_form import SecondFormSystem
from tests.dice_stage import add_catalogue, entry, health_of, monster, names_with


@pytest.fixture(autouse=True)
def _entries(stage):
    usual = {"health": 4, "stats": {"initiative": 1}, "blow_dice": {"dice": 3}}
    berserk = entry(DiceMonsterEntry, "berserk", about="It rages.", rage={"more": 1}, **usual)
    add_catalogue(monsters=[berserk, entry(DiceMonsterEntry, "rat", **usual)])


def test_above_half_health_it_stays_as_it_is(stage):
    king = monster("king", SecondForm("berserk"), health=(11, 20))
    SecondFormSystem().process()
    assert (has(king, SecondForm), stage.told) == (True, [])


def test_it_takes_the_other_entrys_rules_dice_and_picture_but_keeps_its_name_and_health(stage):
    king = monster("king", SecondForm("berserk"), Plated(less=1), health=(10, 20))
    SecondFormSystem().process()
    assert (family_of(king, Trait), get(king, BlowDice)) == ((Rage(more=1),), BlowDice(3))
    assert get(king, Identity) == Identity("king", "king", "berserk", "It rages.")
    assert (get(king, Health), stage.told) == (Health(10, 20), ["The king changes! It rages."])


def test_it_may_heal_as_it_changes(stage):
    king = monster("king", SecondForm("berserk", heals=8), health=(3, 20))
    SecondFormSystem().process()
    assert health_of(king) == 11


def test_the_monsters_that_it_calls_join_after_everyone_in_the_battle(stage):
    monster("king", SecondForm("berserk", calls=("rat", "rat")), health=(3, 20))
    SecondFormSystem().process()
    assert names_with(Monster) == ["king", "rat", "rat 2"]
    assert [order.place for _, order in each(TurnOrder)] == [2, 2]
    assert stage.told == ["The king changes! It rages. It calls 2 rats."]


def test_it_calls_no_seventh_monster(stage):
    monster("orc")
    monster("king", SecondForm("berserk", calls=("rat",) * 5), health=(3, 20))
    SecondFormSystem().process()
    assert len(names_with(Monster)) == 6

"""Everyone rolls once as a battle begins, and the highest roll acts first."""

import pytest

from roguelike.components.battle import Ambushed, BattleBegan, TurnOrder
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity
from roguelike.ecs.world import each, get, has
from roguelike.grid.directions import EAST
from roguelike.systems.battle.initiative import InitiativeSystem, chance_to_be_first


def order():
    return [
        get(fighter, Identity).name
        for fighter, _ in sorted(each(TurnOrder), key=lambda f: f[1].place)
    ]


def test_the_highest_initiative_roll_starts_and_the_rest_follow_in_order(stage):
    hero = stage.hero(Arrived(EAST, True), initiative=2)
    stage.monster("orc", initiative=3)
    stage.monster("troll")
    stage.roll((2, 3), (1, 1, 1), (6,))
    InitiativeSystem().process()
    assert order() == ["troll", "Ada", "orc"]
    assert has(hero, BattleBegan)


def test_a_tie_is_rolled_again_only_among_those_tied(stage):
    stage.hero(Arrived(EAST, True))
    stage.monster("orc")
    stage.monster("troll")
    stage.roll((3,), (4,), (3,), (5,), (5,), (1,), (6,))
    InitiativeSystem().process()
    assert order() == ["orc", "troll", "Ada"]
    assert len(stage.messages[-1].dice) == 7


def test_an_ambushed_hero_goes_last_without_a_roll(stage):
    stage.hero(Ambushed(), initiative=30)
    stage.monster("orc")
    stage.monster("troll")
    stage.roll((1,), (2,))
    InitiativeSystem().process()
    assert order() == ["troll", "orc", "Ada"]


def test_a_room_without_monsters_is_no_battle(stage):
    hero = stage.hero(Arrived(EAST, True))
    InitiativeSystem().process()
    assert not has(hero, TurnOrder)


def test_the_hero_is_told_whom_they_face_and_in_what_order(stage):
    stage.hero(Arrived(EAST, True))
    for name in "goblin", "goblin 2", "orc":
        stage.monster(name)
    stage.roll((3,), (1,), (2,), (4,))
    InitiativeSystem().process()
    assert stage.told == [
        "You face 2 goblins and an orc!",
        "Turn order: the orc, then you, then goblin 2, then the goblin.",
    ]


def test_a_tie_is_told(stage):
    stage.hero(Arrived(EAST, True))
    stage.monster()
    stage.roll((3,), (3,), (2,), (1,))
    InitiativeSystem().process()
    assert stage.told[1] == "Turn order, after rolling again for a tie: you, then the orc."


def test_equal_fighters_are_equally_likely_to_be_first(stage):
    monsters = [stage.monster("orc"), stage.monster("troll")]
    assert chance_to_be_first(stage.hero(), monsters) == pytest.approx(1 / 3)

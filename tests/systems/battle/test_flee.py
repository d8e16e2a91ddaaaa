"""Fleeing is a roll to go back one room. The monsters left behind recover."""

import pytest

from roguelike.components.battle import Ambusher, Blinded, Flee, Monster, TurnOrder, TurnSpent
from roguelike.components.exploration import Arrived, Move
from roguelike.components.figures import Health
from roguelike.ecs.world import each, get, has, maybe
from roguelike.grid.directions import WEST
from roguelike.grid.layout import Detail
from roguelike.systems.battle.flee import FleeSystem, RegroupSystem, flee_offers


@pytest.mark.parametrize(("face", "away"), [(40, True), (41, False)])
def test_fleeing_takes_agility_times_ten_percent_and_failing_costs_the_turn(stage, face, away):
    hero = stage.hero(Flee(), previous=(0, 1), agility=4)
    assert flee_offers(hero)[0].action.chance == 0.4
    stage.roll(face)
    FleeSystem().process()
    assert maybe(hero, Move) == (Move(WEST) if away else None)
    assert has(hero, TurnSpent) != away


def test_fleeing_is_at_best_95_percent(stage):
    assert flee_offers(stage.hero(previous=(0, 1), agility=12))[0].action.chance == 0.95


def test_fleeing_is_not_offered_without_a_previous_room(stage):
    assert flee_offers(stage.hero()) == []


def test_monsters_left_behind_heal_but_the_hero_does_not(stage):
    hero = stage.hero(TurnOrder(0), Arrived(WEST, False), health=(2, 5))
    orc = stage.monster("orc", TurnOrder(1), health=(1, 3))
    RegroupSystem().process()
    assert (get(hero, Health).now, get(orc, Health).now) == (2, 3)
    assert each(TurnOrder) == []


def test_ambushers_are_gone_once_fled_from(stage):
    stage.hero(TurnOrder(1), Arrived(WEST, False))
    stage.monster("goblin", TurnOrder(0), Ambusher())
    RegroupSystem().process()
    assert each(Monster) == []


def test_monsters_that_were_left_behind_can_see_again(stage):
    orc = stage.monster("orc", TurnOrder(0), Blinded(80))
    RegroupSystem().process()
    assert not has(orc, Blinded)


def test_the_offer_to_flee_says_what_failing_costs(stage):
    (offer,) = flee_offers(stage.hero(previous=(0, 1)))
    assert (offer.action.id, offer.signal) == ("flee", Flee())
    assert "Failing costs your turn" in offer.action.about


def test_nobody_flees_into_a_room_that_needs_an_item_which_they_have_lost(stage):
    stage.map("..", details={(0, 0): Detail(needs="rope")})
    hero = stage.hero(at=(1, 0), previous=(0, 0))
    stage.monster()
    assert flee_offers(hero) == []
    assert stage.refusal(FleeSystem(), hero, "flee") == "Barred: it needs the rope."


@pytest.mark.parametrize(
    ("in_battle", "words", "reason"),
    [
        (True, "go west", "You cannot simply walk out of a fight."),
        (True, "flee", "There is no room to flee back to."),
        (True, "rest", ""),
        (False, "flee", "There are no monsters here."),
        (False, "go west", ""),
    ],
)
def test_a_battle_is_left_by_fleeing_and_not_by_walking(stage, in_battle, words, reason):
    if in_battle:
        stage.monster()
    assert stage.refusal(FleeSystem(), stage.hero(), words) == reason

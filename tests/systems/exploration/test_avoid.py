"""Avoiding slips past the monsters by any open door, and is harder than fleeing."""

import pytest

from roguelike.components.battle import Boss, TurnSpent
from roguelike.components.exploration import Avoid, Move
from roguelike.content.rules import AvoidRules
from roguelike.ecs.world import add_to_game, has, maybe
from roguelike.grid.directions import NORTH
from roguelike.systems.battle.flee import flee_offers
from roguelike.systems.exploration.avoid import AvoidSystem, avoid_offers


@pytest.mark.parametrize(("face", "past"), [(40, True), (41, False)])
def test_avoiding_goes_through_the_chosen_door_or_costs_the_turn(stage, face, past):
    add_to_game(AvoidRules(penalty=20))
    hero = stage.hero(Avoid(NORTH), agility=6)
    assert {offer.action.chance for offer in avoid_offers(hero)} == {0.4}
    stage.roll(face)
    AvoidSystem().process()
    assert maybe(hero, Move) == (Move(NORTH) if past else None)
    assert has(hero, TurnSpent) != past


@pytest.mark.parametrize("agility", [1, 2, 3, 8, 10, 30])
def test_avoiding_is_always_less_likely_than_fleeing(stage, agility):
    hero = stage.hero(previous=(0, 1), agility=agility)
    assert 0 < avoid_offers(hero)[0].action.chance < flee_offers(hero)[0].action.chance


def test_avoiding_leads_through_no_locked_door(stage):
    stage.map("#L#", ".M.", "#B#")
    assert {offer.action.id for offer in avoid_offers(stage.hero())} == {"avoid east", "avoid west"}


def test_a_boss_cannot_be_avoided(stage):
    stage.monster("dragon", Boss())
    assert avoid_offers(stage.hero()) == []


@pytest.mark.parametrize(("agility", "chance"), [(3, 0.15), (4, 0.2), (30, 0.75)])
def test_avoiding_is_20_points_below_fleeing_and_at_least_half_of_it(stage, agility, chance):
    add_to_game(AvoidRules(penalty=20))
    offer = avoid_offers(stage.hero(agility=agility))[0]
    assert (offer.action.id, offer.action.chance, offer.signal) == (
        "avoid north",
        chance,
        Avoid(NORTH),
    )


def test_an_offer_to_avoid_has_the_direction_and_the_note_of_its_door(stage):
    stage.map("..")
    action = avoid_offers(stage.hero(at=(0, 0)))[0].action
    assert (action.label, action.way) == ("Avoid east (unexplored)", "east")
    assert "Failing costs your turn" in action.about


def test_avoiding_is_refused_without_monsters(stage):
    assert stage.refusal(AvoidSystem(), stage.hero(), "avoid east") == "There are no monsters here."


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("avoid north", "There is no door to the north."),
        ("avoid down", "This room has no stair down."),
        ("avoid east", "There is no slipping past in this room."),
        ("avoid", "There is no slipping past in this room."),
        ("avoid sideways", ""),
        ("go north", ""),
    ],
)
def test_beside_a_boss_a_refusal_names_a_missing_door_first(stage, words, reason):
    stage.map("B.")
    stage.monster("dragon", Boss())
    assert stage.refusal(AvoidSystem(), stage.hero(at=(0, 0)), words) == reason

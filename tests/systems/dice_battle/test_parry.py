"""A die stops one whole blow that is no higher than it can reach."""

import pytest

from roguelike.components.dice_battle import Blow, Blows, Die, PlaceDie
from roguelike.components.relics import ExtraParry, NoParry, RelicTrigger
from roguelike.components.traits import Feint
from roguelike.ecs.systems import signal
from roguelike.ecs.world import get, the_hero
from roguelike.systems.dice_battle.parry import ParrySystem, parry_offers, parry_reach
from roguelike.view import Attempt
from tests.dice_stage import (
    by_id,
    hand,
    hero,
    mark,
    monster,
    open_blows,
    refusal,
    relic,
    signalled,
    states,
)


def parry(die, slot=0, blow=0):
    signal(the_hero(), PlaceDie(die, "parry", slot, blow))
    ParrySystem().process()


def offered():
    return list(by_id(parry_offers(hand())))


def test_a_parry_uses_its_die_and_stops_the_blow_that_it_is_placed_on(stage):
    hero(dice=[1, 6])
    orc, rat = monster("orc", blows=[5]), monster("rat", blows=[2, Blow(5, great=True), 3])
    parry(die=1, slot=1, blow=1)
    assert (states(), open_blows(orc)) == (["ready", "parry"], [5])
    assert get(rat, Blows).blows == (Blow(2), Blow(5, "parried", great=True), Blow(3))
    assert stage.told == ["You parry the rat's 5 with the 6."]
    assert (stage.messages[0].die, stage.messages[0].blow) == (1, 1)


def test_a_die_that_is_placed_on_something_else_is_no_parry(stage):
    hero(PlaceDie(0, "strike"), dice=[4])
    orc = monster("orc", blows=[3])
    ParrySystem().process()
    assert open_blows(orc) == [3]


@pytest.mark.parametrize(
    ("face", "moments"),
    [(2, ["parry"]), (3, ["parry", "exact parry"]), (4, ["parry", "spare parry"])],
)
def test_relics_learn_whether_the_die_equals_the_blow_or_is_higher(stage, face, moments):
    hero(dice=[face])
    orc = monster("orc", blows=[3])
    parry(0)
    assert signalled(RelicTrigger) == [RelicTrigger(each, face, orc, Die(face)) for each in moments]


def test_a_die_is_offered_for_each_open_blow_that_is_no_higher_and_the_heaviest_comes_first(stage):
    hero(dice=[3, 4])
    monster("orc", blows=[3, 5, Blow(1, "parried"), 4, 3])
    assert offered() == ["parry 4 with 4", "parry 3 with 4", "parry 3 with 3"]


def test_of_two_like_blows_the_plain_id_parries_that_of_the_monster_with_more_health(stage):
    hero(dice=[3])
    monster("rat", blows=[3], health=(2, 10))
    monster("orc", blows=[3])
    slots = [(offer.action.id, offer.signal.slot) for offer in parry_offers(hand())]
    assert slots == [("parry 3 with 3", 1), ("parry 3 of rat with 3", 0)]


def test_an_offer_names_its_die_its_monster_and_its_blow(stage):
    hero(dice=[1, 2, 5])
    monster("rat")
    monster("orc", blows=[6, 6, 6, 4])
    (offer,) = parry_offers(hand())
    action = offer.action
    assert (action.title, action.about) == ("Parry the orc's 4 with 5", "Saves you 4 health.")
    assert (action.die, action.face, action.slot, action.blow) == (2, 5, 1, 3)
    assert offer.signal == PlaceDie(2, "parry", slot=1, blow=3)


@pytest.mark.parametrize(
    ("parts", "traits", "reach"),
    [
        ([], [], (1, 2, 3, 4)),
        ([ExtraParry(more=3, faces=(2,))], [], (1, 5, 3, 4)),
        ([], [Feint(higher=1)], (0, 1, 2, 3)),
        ([ExtraParry(more=1), NoParry(faces=(3,))], [], (2, 3, 0, 5)),
    ],
)
def test_relics_and_feints_change_what_each_face_reaches(stage, parts, traits, reach):
    relic(*parts)
    assert parry_reach(monster("orc", *traits))[1:5] == reach


@pytest.mark.parametrize(
    ("part", "blow", "dice"), [(ExtraParry(more=999), 6, [1]), (NoParry(), 2, [0])]
)
def test_a_mark_changes_the_reach_of_its_own_die_only(stage, part, blow, dice):
    hero(dice=[2, Die(2, colour="red", mark="rune")])
    mark("rune", part)
    monster("orc", blows=[blow])
    assert [offer.action.die for offer in parry_offers(hand())] == dice


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("parry 5 with 3", "Your 3 is too low to parry that 5."),
        ("parry 3 of Elf with 3", "Your 3 is too low to parry that 3."),
        ("parry with 2", "Your 2 can parry none of the open blows."),
        ("parry 3 with red 3", "Your 3 cannot parry at all."),
        ("parry 1 with 3", "The open blows are 5, 3 and 3."),
        ("parry 5 of elf with 3", "The open blows are 5, 3 and 3."),
        ("parry with 3", "The open blows are 5, 3 and 3."),
        ("parry", ""),
        ("strike orc with 3", ""),
    ],
)
def test_a_parry_is_refused_with_its_reason(stage, typed, told):
    hero(dice=[2, 3, Die(3, colour="red", mark="heavy")])
    mark("heavy", NoParry(faces=(3,)))
    monster("orc", blows=[5, 3])
    monster("elf", Feint(higher=1), blows=[3])
    assert refusal(ParrySystem(), typed) == told


def test_a_blow_that_is_stopped_cannot_be_parried(stage):
    ada = hero(dice=[6])
    monster("orc", blows=[Blow(2, "parried")])
    pointed = Attempt("parry", face=6, die=0, slot=0, blow=0)
    assert ParrySystem().refusal(ada, pointed) == "That blow is already stopped."
    assert ParrySystem().refusal(ada, Attempt("parry", face=6, slot=0)) == "No blow is open."

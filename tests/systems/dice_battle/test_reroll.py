"""The hero may roll an unplaced die again, a few times in each round."""

import pytest

from roguelike.components.dice_battle import Die, DieRerolled, Reroll, Side
from roguelike.components.figures import Identity
from roguelike.components.relics import NoRerolls, RelicTrigger
from roguelike.components.traits import Jinx
from roguelike.dice.rolls import Roll
from roguelike.ecs.world import get
from roguelike.systems.dice_battle.reroll import (
    RerollSystem,
    edge_decided,
    reroll_offers,
    rerolls_left,
)
from tests.dice_stage import by_id, hand, hero, monster, refusal, relic, signalled

SIDES = (Side(2), Side(2), Side(3), Side(4), Side(5), Side(7, "cleave"))


def test_a_reroll_changes_one_die_to_the_side_that_comes_up_and_is_used_up(stage):
    hero(Reroll(1), dice=[3, Die(3, SIDES, colour="red")], rerolls=3)
    stage.roll(5)  # The sixth side.
    RerollSystem().process()
    assert hand().dice == (Die(3), Die(7, SIDES, colour="red", mark="cleave"))
    assert (hand().rerolls, stage.told) == (2, ["You reroll the 3, and it comes up 7."])
    (message,) = stage.messages
    assert (message.die, message.dice) == (1, (Roll("Ada", "reroll", (7,), 2, 7),))


def test_a_reroll_frees_a_webbed_die_and_loses_the_mark_that_was_up(stage):
    hero(Reroll(0), dice=[Die(7, SIDES, "webbed", mark="cleave")], rerolls=1)
    stage.roll(0)
    RerollSystem().process()
    assert hand().dice == (Die(2, SIDES),)


def test_relics_learn_of_the_old_die_and_the_new_face(stage):
    hero(Reroll(1), dice=[1, 3], rerolls=1)
    stage.roll(4)
    RerollSystem().process()
    assert signalled(DieRerolled) == [DieRerolled(1, Die(3))]
    assert signalled(RelicTrigger) == [RelicTrigger("reroll", 5)]


def test_each_unplaced_die_is_offered_lowest_first_with_its_chance_of_a_higher_face(stage):
    hero(dice=[6, Die(2, SIDES), Die(3, state="strike"), 1], rerolls=1)
    offers = [(o.action.id, o.action.chance, o.action.die, o.signal) for o in reroll_offers(hand())]
    assert offers == [
        ("reroll 1", 5 / 6, 3, Reroll(3)),
        ("reroll 2", 4 / 6, 1, Reroll(1)),
        ("reroll 6", 0, 0, Reroll(0)),
    ]


def test_an_offer_tells_of_a_web_and_of_unusual_sides(stage):
    hero(dice=[1, Die(5, SIDES, "webbed")], rerolls=1)
    plain, odd = (offer.action for offer in reroll_offers(hand()))
    assert (plain.title, odd.title, odd.face) == ("Reroll the 1", "Reroll the webbed 5", 5)
    assert "sides" not in plain.about and "Its sides are 2, 2, 3, 4, 5 and 7 cleave." in odd.about


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (Die(2), Die(2, colour="red")),
        (Die(2, state="webbed"), Die(2)),
        (Die(2), Die(2, mark="twin")),
        (Die(2, SIDES), Die(2)),
    ],
    ids=["no colour", "webbed", "no mark", "higher sides"],
)
def test_of_two_dice_with_one_face_the_plain_id_rerolls_the_one_with_less_to_lose(
    stage, first, second
):
    hero(dice=[first, second], rerolls=1)
    assert by_id(reroll_offers(hand()))["reroll 2"].action.die == 0


@pytest.mark.parametrize(("left", "told"), [(1, ""), (0, "You have no reroll left in this round.")])
def test_rerolls_run_out(stage, left, told):
    hero(dice=[1], rerolls=left)
    assert (len(reroll_offers(hand())), refusal(RerollSystem(), "reroll 1")) == (left, told)
    assert refusal(RerollSystem(), "power with 1") == ""


def test_no_die_is_rerolled_while_a_jinx_lives(stage):
    hero(dice=[1], rerolls=2)
    monster("raven", Jinx())
    assert reroll_offers(hand()) == []
    assert refusal(RerollSystem(), "reroll 1") == "No die can be rerolled while the raven lives."


def test_no_die_is_rerolled_while_a_relic_forbids_it(stage):
    hero(dice=[1], rerolls=2)
    relic(NoRerolls(), name="beads")
    assert rerolls_left(hand()) == 0
    assert (
        refusal(RerollSystem(), "reroll 1") == "No die can be rerolled while you carry the beads."
    )


def test_initiative_is_told_as_the_reroll_that_it_gives_or_takes(stage):
    ada, orc = get(hero(), Identity), get(monster("orc"), Identity)
    won, lost = edge_decided(ada, (ada, orc), ()), edge_decided(ada, (orc, ada), ())
    assert won.text == "You have the edge: one more reroll in the first round."
    assert lost.text == "The orc has the edge: one reroll fewer in the first round."
    relic(NoRerolls())
    barred = edge_decided(ada, (ada, orc), ())
    assert barred.text == "You have the edge, but no die can be rerolled just now."

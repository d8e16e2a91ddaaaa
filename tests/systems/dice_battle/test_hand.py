"""The hero rolls a hand of dice in each round, and names a die by its face and its colour."""

import pytest

from roguelike.components.battle import Ambushed, TurnOrder
from roguelike.components.dice_battle import (
    PLAIN,
    DicePool,
    Die,
    OwnDice,
    OwnDie,
    RoundBegins,
    Side,
    Unwary,
)
from roguelike.components.exploration import Arrived
from roguelike.components.relics import OddDie
from roguelike.dice.rolls import Roll
from roguelike.ecs.world import has
from roguelike.systems.dice_battle.hand import (
    HandSystem,
    UnwarySystem,
    add_die,
    dice_meant,
    dice_of,
    named_dice,
    ready_dice,
    rolled,
)
from roguelike.view import Attempt
from tests.dice_stage import explorer, faces, hand, hero, monster, refusal, relic

RED = OwnDie("red", tuple(map(Side, (2, 2, 3, 3, 4, 8))))
BONE = (1, 1, 1, 1, 2, 2)


def test_the_hero_rolls_their_own_dice_and_then_any_plain_ones(stage):
    hero(RoundBegins(), OwnDice((RED,)), DicePool(rerolls=2, dice=1), dice=[9], round=2)
    stage.roll(5, 2)  # The sixth side of one die, and the third of the other.
    HandSystem().process()
    assert hand().dice == (Die(8, RED.sides, colour="red"), Die(3))
    assert stage.told == ["Round 2: you roll 8 and 3."]
    assert stage.messages[0].dice == (Roll("Ada", "dice", (8, 3), 1, 8),)


def test_a_die_shows_the_mark_of_the_side_that_comes_up(stage):
    stage.roll(0)
    assert rolled(OwnDie("red", (Side(4, "cleave"), *PLAIN[1:]))).mark == "cleave"


@pytest.mark.parametrize(
    ("usual", "round", "place", "rerolls"),
    [(2, 1, 0, 3), (2, 1, 1, 1), (0, 1, 1, 0), (2, 2, 0, 2), (2, 2, 1, 2)],
)
def test_initiative_gives_or_takes_a_reroll_in_the_first_round_only(
    stage, usual, round, place, rerolls
):
    hero(RoundBegins(), DicePool(usual, dice=1), TurnOrder(place), round=round)
    stage.roll(0)
    HandSystem().process()
    assert hand().rerolls == rerolls


@pytest.mark.parametrize(
    ("odd", "dice"),
    [
        (OddDie(BONE, extra=True, colour="gold"), [("red", 8), ("", 6), ("gold", 2)]),
        (OddDie(BONE, colour="red"), [("", 6), ("red", 2)]),
        (OddDie(BONE, colour="blue"), [("red", 8), ("blue", 2)]),
        (OddDie(BONE, extra=True, colour="red"), [("red", 8), ("", 6), ("", 2)]),
    ],
    ids=["extra", "for its colour", "for a plain die", "no colour twice"],
)
def test_a_relics_die_is_added_or_stands_in_for_another(stage, odd, dice):
    ada = hero(OwnDice((RED,)), DicePool(rerolls=2, dice=1))
    relic(odd)
    assert [(die.colour, die.sides[-1].face) for die in dice_of(ada)] == dice


def test_a_hand_holds_at_most_16_dice(stage):
    hero(dice=[1] * 15)
    assert (add_die(hand(), 2), add_die(hand(), 3)) == (True, False)
    assert faces() == [*[1] * 15, 2]


def test_the_highest_ready_die_comes_first_and_of_two_alike_the_plainer(stage):
    low = tuple(map(Side, BONE))
    twos = [Die(2, colour="red", mark="twin"), Die(2, colour="blue"), Die(2), Die(2, low)]
    hero(dice=[*twos, 5, Die(6, state="webbed"), Die(6, state="strike")])
    assert [index for index, _ in ready_dice(hand())] == [4, 3, 2, 1, 0]


def test_the_first_die_with_a_face_is_named_by_that_face_and_the_others_by_their_colours():
    dice = [Die(4, colour="red"), Die(4, colour="blue"), Die(4), Die(3)]
    named = [(index, name) for index, _, name in named_dice(enumerate(dice))]
    assert named == [(0, "4"), (1, "blue 4"), (3, "3")]


@pytest.mark.parametrize("verb", ["strike orc with", "parry 1 with", "power with", "reroll"])
@pytest.mark.parametrize(
    ("die", "told"),
    [
        ("2", "You have no 2 to use. Your dice: 3, 5 and 5."),
        ("pink 5", "You have no pink 5 to use. Your dice: red 5, blue 3 and green 5."),
        ("blue 3", "You have only one 3, so leave out its colour."),
        ("green 5", ""),
        ("3", ""),
    ],
)
def test_a_die_must_be_in_the_hand(stage, verb, die, told):
    loose = [Die(5, colour="red"), Die(3, colour="blue"), Die(5, colour="green")]
    hero(dice=[*loose, Die(2, state="strike")])
    assert refusal(HandSystem(), f"{verb} {die}") == told


def test_words_mean_the_unplaced_dice_that_fit_them_and_a_pointer_means_one(stage):
    red, blue = Die(5, colour="red"), Die(5, colour="blue")
    hero(dice=[red, 3, blue, Die(5, state="strike")])
    assert dice_meant(hand(), Attempt("reroll", face=5)) == [red, blue]
    assert dice_meant(hand(), Attempt("reroll", face=5, colour="blue")) == [blue]
    assert dice_meant(hand(), Attempt("reroll", face=5, die=0)) == [red]


def test_a_die_that_is_pointed_at_must_not_be_placed(stage):
    ada = hero(dice=[4, Die(4, state="parry")])
    told = [HandSystem().refusal(ada, Attempt("strike", face=4, die=die)) for die in (0, 1)]
    assert told == ["", "That 4 is already placed."]


def test_no_die_is_placed_outside_a_battle(stage):
    explorer()
    assert refusal(HandSystem(), "strike orc with 5") == "Dice are placed only in a battle."
    assert refusal(HandSystem(), "go north") == ""


def test_an_unwary_hero_is_ambushed_by_any_monster_that_they_walk_in_on(stage):
    ada = explorer(Unwary(), Arrived(None, first=True))
    UnwarySystem().process()
    assert not has(ada, Ambushed)
    monster("orc")
    UnwarySystem().process()
    assert has(ada, Ambushed)


@pytest.mark.parametrize("parts", [[Arrived(None, first=True)], [Unwary()]])
def test_nobody_else_is_and_nor_is_an_unwary_hero_who_stays(stage, parts):
    ada = explorer(*parts)
    monster("orc")
    UnwarySystem().process()
    assert not has(ada, Ambushed)


def test_of_dice_with_one_face_the_first_has_the_plain_id_and_the_others_their_colours(descent):
    fight = descent.start(sides=[]).fight("troll", (1, 1), (4, 4, 4, 4))
    for verb in ("strike", "parry", "reroll"):
        actions = [action for action in fight.game.actions() if action.verb == verb]
        assert sorted(action.die for action in actions) == [0, 1, 2, 3]
        for action in actions[1:]:
            assert action.id.endswith(f" {fight.view.battle.dice[action.die].colour} 4")
    assert {"strike troll with 4", "parry 1 with 4", "reroll 4"} <= set(fight.ids)


def test_the_knucklebone_is_rerolled_at_its_own_odds_beside_a_plain_die_with_its_face(descent):
    fight = descent.start("knucklebone").fight("troll", (1, 1), (1, 6, 6, 6, 1))
    assert (fight.action("reroll 1").chance, fight.action("reroll gold 1").chance) == (5 / 6, 2 / 6)
    assert fight.roll(2).act("reroll gold 1").hand == [1, 6, 6, 6, 2]

"""Dice that differ: each has ids of its own, and the one that is named is the one that is used."""

import pytest

import roguelike
from roguelike.modes.descent.table import descent_rules


@pytest.mark.parametrize("hero", descent_rules().heroes, ids=lambda hero: hero.name)
def test_each_hero_rolls_its_own_four_dice(descent, hero):
    dice = descent.start(hero=hero.name, sides=[]).meet("orc").view.battle.dice
    assert [(die.colour, die.sides) for die in dice] == [(d.colour, d.sides) for d in hero.own_dice]
    assert len({die.sides for die in dice}) == 4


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


def test_a_reroll_brings_the_mark_of_the_side_that_comes_up(descent):
    fight = descent.start(sides=["red 2 to 6 cleave"]).fight("troll", (1, 1), (3, 4, 4, 4))
    assert fight.roll("6 cleave").act("reroll 3").view.battle.dice[0].mark == "cleave"
    assert fight.roll(5).act("reroll 6").view.battle.dice[0].mark == ""


def test_a_die_that_is_not_there_is_named_and_costs_nothing(descent):
    fight = descent.start(sides=[]).fight("troll", (1, 1), (3, 4, 5, 2))
    told = "You have no pink 4 to use. Your dice: red 3, blue 4, green 5 and white 2."
    assert fight.refusal("strike troll with pink 4") == fight.refusal("reroll pink 4") == told


def test_a_die_that_has_the_plain_id_is_pointed_to_it(descent):
    fight = descent.start(sides=[]).fight("troll", (1, 1), (3, 4, 5, 2))
    assert fight.refusal("reroll blue 4") == "You have only one 4, so leave out its colour."


@pytest.mark.parametrize(
    ("sides", "cause"),
    [
        ("red 2 to 5", "must be a list"),
        (["red 2"], 'as in "red 2 to 5 cleave"'),
        (["red 2 to 10"], "from 1 to 9"),
        ([5], "not the int"),
        (["pink 2 to 5"], 'no die called "pink"'),
        (["red 9 to 5"], "The red die has no 9"),
        (["red 2 to 5 cleeve"], 'Did you mean "cleave"'),
    ],
)
def test_a_bad_side_to_start_with_is_refused_with_its_cause(sides, cause):
    with pytest.raises(roguelike.GameError, match=cause):
        roguelike.new_game("descent", sides=sides)

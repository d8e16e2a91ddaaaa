"""A contest's chance and its roll come from the same two pools of dice."""

from roguelike.dice.rolls import Roll
from roguelike.systems.hazards.contests import ContestTerms, Pool, pool


def test_a_pool_has_a_die_for_each_point_of_the_stat(stage):
    assert pool(stage.hero(agility=3), "agility") == Pool("Ada", "agility", 3)


def test_the_chance_is_that_of_the_greater_total():
    # Two dice top one in 181 of their 216 ways.
    terms = ContestTerms(Pool("Ada", "agility", 2), Pool("pit", "difficulty", 1))
    assert terms.chance == 181 / 216


def test_the_heros_dice_are_rolled_first(stage):
    stage.roll((1, 2), (6,))
    rolls = ContestTerms(Pool("Ada", "agility", 2), Pool("pit", "difficulty", 1)).rolled()
    assert rolls == (Roll("Ada", "agility", (1, 2)), Roll("pit", "difficulty", (6,)))
    stage.dice.fallen.clear()  # No system is here to show them.

from collections import Counter
from itertools import product

import icepool
import pytest

from roguelike.dice.rolls import Dice, ThresholdRoll, chance_of_lead, roll_stat


def die(stat):
    return icepool.Die(range(stat + 1))


def test_a_roll_is_uniform_from_zero_to_the_stat():
    dice = Dice(1)
    counts = Counter(roll_stat(dice, "Ada", "speed", 4).total for _ in range(5000))
    assert sorted(counts) == [0, 1, 2, 3, 4]
    # One standard deviation is 28.
    assert all(abs(count - 1000) < 112 for count in counts.values())


def test_the_chance_to_reach_a_threshold_is_icepools():
    for stat, threshold in product(range(1, 12), range(1, 8)):
        expected = (die(stat) >= threshold).probability(True)
        assert ThresholdRoll("sanity", stat, threshold).chance == pytest.approx(float(expected))


def test_the_chance_of_a_lead_is_icepools():
    for stat, against, lead in product((1, 4, 9, 30), (1, 5, 12), (1, 2, 7, 31)):
        expected = (die(stat) - die(against) >= lead).probability(True)
        assert chance_of_lead(stat, against, lead) == pytest.approx(float(expected))

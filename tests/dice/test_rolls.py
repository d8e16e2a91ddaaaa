from collections import Counter
from hashlib import blake2b
from itertools import product

import icepool
import pytest

from roguelike.dice.rolls import Dice, ThresholdRoll, chance_of_lead, roll_stat


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


# The limits are the 99.9th percentiles of the chi-square distribution for 5, 99 and 23 degrees.
def test_every_face_is_equally_likely():
    assert chi_square(Counter(Dice(1).d6(120_000)), 6) < 20.5


def test_a_percentage_roll_is_uniform_from_1_to_100():
    dice = Dice(2)
    counts = Counter(dice.d100() for _ in range(30_000))
    assert set(counts) == set(range(1, 101))
    assert chi_square(counts, 100) < 148.2


def test_every_shuffle_is_equally_likely():
    dice = Dice(3)
    assert chi_square(Counter(tuple(dice.shuffled("abcd")) for _ in range(12_000)), 24) < 49.7


@pytest.mark.parametrize("seed", [7, -7, 2**64 - 1])
def test_the_dice_are_the_documented_hash_of_seed_stream_and_count(seed):
    digest = blake2b(f"{seed}/play/1".encode()).digest()
    assert list(Dice(seed).d6(9)) == [byte % 6 + 1 for byte in digest if byte < 252][:9]


def test_a_seed_and_its_negative_are_different_games():
    assert Dice(7).d6(20) != Dice(-7).d6(20)


def test_a_stream_apart_neither_disturbs_nor_depends_on_its_parent():
    used, fresh = Dice(4), Dice(4)
    first = used.apart("room").d6(20)
    assert used.d6(20) == fresh.d6(20)
    assert used.apart("room").d6(20) == first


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

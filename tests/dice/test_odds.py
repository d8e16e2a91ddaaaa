from itertools import product

import pytest
from icepool import d6

from roguelike.dice.odds import chance_to_beat, chance_to_lead
from roguelike.text.prose import percent


@pytest.mark.parametrize("dice", range(1, 13))
def test_the_chance_to_beat_a_pool_equals_icepools(dice):
    for against in range(1, 13):
        expected = (dice @ d6 > against @ d6).probability(True)
        assert chance_to_beat(dice, against) == float(expected)


def test_one_die_beats_another_in_15_of_36_throws():
    assert chance_to_beat(1, 1) == sum(a > b for a, b in product(range(6), repeat=2)) / 36


def test_only_certainty_is_exactly_zero_or_one():
    assert chance_to_beat(7, 1) == 1
    assert chance_to_beat(1, 6) == 0
    assert 0 < chance_to_beat(6, 30) < chance_to_beat(30, 5) < 1


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (1e-9, "1%"), (0.884, "88%"), (0.998217, "99%"), (1, "100%")],
)
def test_only_certainty_reads_0_or_100_percent(chance, shown):
    assert percent(chance) == shown


@pytest.mark.parametrize("rivals", [1, 2, 6])
def test_among_equal_pools_each_is_as_likely_to_lead(rivals):
    assert chance_to_lead(4, (4,) * rivals) == pytest.approx(1 / (rivals + 1))


def test_a_tie_for_the_lead_is_rolled_again():
    # Of the 216 ways in which two dice and one fall, two win 181 and lose 20.
    assert chance_to_lead(2, (1,)) == pytest.approx(181 / 201)
    assert chance_to_lead(1, (2, 3)) + chance_to_lead(2, (1, 3)) + chance_to_lead(
        3, (1, 2)
    ) == pytest.approx(1)

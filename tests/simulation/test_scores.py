from collections import Counter

import pytest

from roguelike.simulation.scores import median, wilson_interval


# From SciPy 1.17.1: binomtest(wins, games).proportion_ci(method="wilson").
@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [
        (81, 263, 0.25528852, 0.36620958),
        (15, 148, 0.0623864, 0.16048724),
        (0, 20, 0.0, 0.16112516),
        (1, 29, 0.00611321, 0.17175522),
        (29, 29, 0.8830302, 1.0),
        (670, 1000, 0.64025444, 0.69844446),
    ],
)
def test_the_interval_is_wilsons(wins, games, low, high):
    assert wilson_interval(wins, games) == pytest.approx((low, high), abs=1e-8)


def test_the_median_of_counts_is_that_of_the_values():
    assert median(Counter({9: 1, 2: 3})) == 2
    assert median(Counter({9: 2, 2: 2})) == 5.5

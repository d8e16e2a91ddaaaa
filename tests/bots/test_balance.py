"""A quick guard against gross changes. docs/balance.md has the full measurement."""

from functools import cache

import pytest

from roguelike.simulation.scores import Scores, wilson_interval
from roguelike.simulation.series import Series
from roguelike.simulation.workers import results_of

HEROES = ("ranger", "paladin", "thief", "sorcerer")


@cache
def scores(style, games_each):
    scores = Scores()
    for trial in results_of(Series("keep", style, 0, {}, HEROES), games_each * len(HEROES)):
        scores.add(trial)
    return scores


def careful():
    return scores("careful", 40)


def test_careful_play_wins_55_to_80_percent_of_games():
    # Either bound is three standard deviations from a true rate of 68%, in 160 games.
    assert 0.55 <= careful().total.win_rate <= 0.80


@pytest.mark.parametrize("hero", HEROES)
def test_no_hero_is_clearly_outside_55_to_80_percent(hero):
    low, high = wilson_interval(careful().players[hero].wins, careful().players[hero].games)
    assert high >= 0.55
    assert low <= 0.80


def test_reckless_play_wins_25_points_fewer():
    assert scores("reckless", 15).total.win_rate <= careful().total.win_rate - 0.25


def test_resting_at_any_odds_does_not_pay():
    assert scores("resting", 10).total.win_rate < careful().total.win_rate

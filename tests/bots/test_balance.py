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
    return scores("careful", 15)


@pytest.mark.parametrize("hero", ["all", *HEROES])
def test_careful_play_is_not_clearly_outside_55_to_80_percent_of_wins(hero):
    score = careful().total if hero == "all" else careful().players[hero]
    low, high = wilson_interval(score.wins, score.games)
    assert high >= 0.55
    assert low <= 0.80


def test_reckless_play_wins_25_points_fewer():
    assert scores("reckless", 6).total.win_rate <= careful().total.win_rate - 0.25


def test_resting_at_any_odds_does_not_pay():
    assert scores("resting", 4).total.win_rate < careful().total.win_rate

"""The results of `simulate` as plain data, which both its JSON and its tables show."""

from pathlib import Path
from typing import Any

from roguelike.grid.layout import Layout
from roguelike.maps.problems import Report
from roguelike.modes.registry import description_of
from roguelike.simulation.riddles import GUESSING, has_riddles
from roguelike.simulation.scores import CONFIDENCE, Score, Scores, median, wilson_interval
from roguelike.simulation.series import Series

Figures = dict[str, Any]


def figures(series: Series, scores: Scores, report: Report | None) -> Figures:
    """docs/balance.md describes each field."""
    layout = report.layout if report else None
    results: Figures = {
        "mode": series.mode,
        "bot": series.bot if isinstance(series.bot, str) else series.bot.name,
        "seed": series.first_seed,
        "map": (layout.title or Path(report.file).name) if report and layout else None,
        **(_riddles(series) if has_riddles(series.mode) else {}),
        "confidence": CONFIDENCE,
        **_wins(scores.total),
        **_course(scores.total, series.mode, layout),
    }
    players = scores.players
    if description_of(series.mode).hot_seat:
        results["characters"] = {name: _wins(players[name]) for name in sorted(players)}
        results["haunts"] = {
            name: _wins(score) | {"median_turns": median(score.turns)}
            for name, score in sorted(scores.haunts.items())
        }
    else:
        results["heroes"] = {
            name: _wins(players[name]) | _course(players[name], series.mode, layout)
            for name in series.heroes or players
            if name in players
        }
    return results


def _riddles(series: Series) -> Figures:
    """What is assumed of the bot's answers. Nothing is, of those that a user's bot gives itself."""
    if series.riddles is not None:
        return {"riddles": series.riddles / 100}
    return {"riddles": GUESSING / 100 if isinstance(series.bot, str) else None}


def _wins(score: Score) -> Figures:
    return {
        "games": score.games,
        "wins": score.wins,
        "win_rate": score.win_rate,
        "interval": list(wilson_interval(score.wins, score.games)),
    }


def _course(score: Score, mode: str, layout: Layout | None) -> Figures:
    """How the games went, beyond who won."""
    course: Figures = {
        "endings": dict(sorted(score.endings.items())),
        "median_actions": median(score.actions),
    }
    if description_of(mode).hot_seat:
        course["median_turns"] = median(score.turns)
    if description_of(mode).saved_characters:
        course["mean_treasure"] = score.treasure / score.games
    if layout:
        course["deaths"] = [
            {
                "position": list(cell),
                "kind": layout.kind(cell).word,
                "name": layout.detail(cell).name,
                "deaths": count,
            }
            for cell, count in score.deadliest()
        ]
    return course

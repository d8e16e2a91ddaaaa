"""The results of `simulate`: as plain data for its JSON, and from that as tables for people."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout, column_and_row
from roguelike.maps.problems import Report
from roguelike.modes.registry import description_of
from roguelike.simulation.scores import CONFIDENCE, Score, Scores, median, wilson_interval
from roguelike.simulation.series import GUESSING, STUCK, UNFINISHED, Series, has_riddles
from roguelike.text.prose import counted, printable

Figures = dict[str, Any]
_ROOMS_SHOWN, _ROOMS_PER_HERO = 6, 3
_MEASURES = {"median_actions": "Median actions", "mean_treasure": "Mean haul"}
_NEVER_ENDED = {
    STUCK: "no way on was left. `roguelike check` says how that can happen.",
    UNFINISHED: "the bot was still wandering when it ran out of actions.",
}


def figures(series: Series, scores: Scores, report: Report | None) -> Figures:
    """The results as `--json` prints them. docs/balance.md describes each field."""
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
    """The share of riddles that the bot gets right, or `None` if a user's bot answers itself."""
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
    if description_of(mode).saved_characters and (description_of(mode).maps_count or not layout):
        course["mean_treasure"] = score.treasure / score.games
    if layout:
        course["deaths"] = [
            {
                "position": list(cell),
                **_on_its_floor(layout, cell),
                "kind": layout.kind(cell).word,
                "name": layout.detail(cell).name,
                "deaths": count,
            }
            for cell, count in score.deadliest()
        ]
    return course


def _on_its_floor(layout: Layout, cell: Cell) -> Figures:
    """A room's floor and its row on that floor. In a position, the floors above count too."""
    if not layout.floors:
        return {}
    return {"floor": layout.floor_name(cell), "row": column_and_row(layout.floors, cell)[1]}


def in_tables(results: Figures) -> str:
    """The results as text, with a table of win rates and one of the deadliest rooms."""
    where = f", {printable(results['map'])}" if results["map"] else ""
    parts = [
        f"{description_of(results['mode']).title}{where}: the {results['bot']} bot, "
        f"{counted(results['games'], 'game')} from seed {results['seed']}.{_assumption(results)}",
        _guests(results) if "characters" in results else _heroes(results),
    ]
    if results.get("deaths"):
        parts.append(_deadliest_rooms(results))
    for ending, cause in _NEVER_ENDED.items():
        if count := results["endings"].get(ending):
            parts.append(f"{counted(count, 'game')} counted as lost because {cause}")
    return "\n\n".join(parts)


def _assumption(results: Figures) -> str:
    if "riddles" not in results:
        return ""
    if (share := results["riddles"]) is None:
        return "\nIt answers riddles by itself."
    if share == GUESSING / 100:
        return f"\nIt gets {share:.0%} of riddles right, as by guessing: see --riddles."
    return f"\nIt gets {share:.0%} of riddles right."


def _heroes(results: Figures) -> str:
    heroes = results["heroes"] | ({"all": results} if len(results["heroes"]) > 1 else {})
    measures = [key for key in _MEASURES if key in results]
    return _table(
        ["Hero", *_win_headings(results), *(_MEASURES[key] for key in measures)],
        (
            [name.title(), *_win_cells(hero), *(f"{hero[key]:.0f}" for key in measures)]
            for name, hero in heroes.items()
        ),
    )


def _guests(results: Figures) -> str:
    haunts = results["haunts"] if len(results["haunts"]) > 1 else {}
    sides = {"The insane player": results}
    sides |= {f"  in {name}": haunt for name, haunt in haunts.items()}
    sides |= {name.title(): character for name, character in results["characters"].items()}
    table = _table(
        ["Player", *_win_headings(results)],
        ([name, *_win_cells(each)] for name, each in sides.items()),
    )
    return f"{table}\n\nThe median game lasted {results['median_turns']:g} turns."


def _deadliest_rooms(results: Figures) -> str:
    """The worst rooms of all, and with them the worst for each hero."""
    heroes = results.get("heroes", {})
    heroes = heroes if len(heroes) > 1 else {}
    worst = results["deaths"][:_ROOMS_SHOWN]
    for hero in heroes.values():
        worst += hero["deaths"][:_ROOMS_PER_HERO]
    shown = {tuple(room["position"]) for room in worst}
    by_hero = [
        {tuple(room["position"]): room["deaths"] for room in hero["deaths"]}
        for hero in heroes.values()
    ]
    rows = []
    for room in results["deaths"]:
        if (cell := tuple(room["position"])) in shown:
            name = printable(room["name"]) or f"{room['kind']} room"
            counts = [room["deaths"], *(deaths.get(cell, 0) for deaths in by_hero)]
            name += f", {printable(room['floor'])}" if "floor" in room else ""
            row = room.get("row", cell[1] + 1)
            rows.append([name, f"{cell[0] + 1}, {row}", *map(str, counts)])
    return _table(["Deadliest rooms", "Col, row", "Deaths", *map(str.title, heroes)], rows)


def _win_headings(results: Figures) -> list[str]:
    return ["Games", "Wins", "Win rate", f"{results['confidence']:.0%} interval"]


def _win_cells(score: Figures) -> list[str]:
    low, high = score["interval"]
    rate = f"{score['win_rate']:.1%}"
    return [str(score["games"]), str(score["wins"]), rate, f"{low:.1%} to {high:.1%}"]


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Plain columns that line up in any script. As `Text`, a name is never read as markup."""
    # Imported here so that --json does not wait for it.
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(Text(heading), justify="right" if index else "left")
    for row in rows:
        table.add_row(*map(Text, row))
    page = io.StringIO()
    Console(file=page, width=1000, color_system=None, force_terminal=False).print(table)
    return page.getvalue().rstrip("\n")

import multiprocessing

import numpy as np
import pytest

from roguelike.errors import GameError
from roguelike.grid.layout import Kind, Layout
from roguelike.simulation.bot_file import BotFile
from roguelike.simulation.series import Series
from roguelike.simulation.workers import jobs_that_pay, results_of

SERIES = Series("run", "reckless", 0, {})
ENDLESS = 10**9


def test_closing_early_stops_every_worker():
    played = results_of(SERIES, ENDLESS, jobs=2)
    next(played)
    assert len(multiprocessing.active_children()) == 2
    played.close()
    assert not multiprocessing.active_children()


def test_a_killed_worker_is_an_error_and_no_hang():
    played = results_of(SERIES, ENDLESS, jobs=2)
    next(played)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(GameError, match="stopped early"):
        for _ in played:
            pass
    assert not multiprocessing.active_children()


def test_a_worker_killed_while_it_loads_is_an_error_and_no_hang(monkeypatch):
    process = multiprocessing.get_context("spawn").Process
    start = process.start
    monkeypatch.setattr(process, "start", lambda worker: (start(worker), worker.kill()))
    with pytest.raises(GameError, match="stopped early"):
        list(results_of(SERIES, 20, jobs=2))


@pytest.mark.parametrize(
    ("cores", "games", "jobs"), [(8, 1, 1), (8, 150, 3), (8, 4000, 8), (1, 4000, 1)]
)
def test_auto_takes_a_core_for_every_fifty_games(monkeypatch, cores, games, jobs):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(cores), raising=False)
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    assert jobs_that_pay(games) == jobs


@pytest.mark.parametrize("own_bot", [False, True])
def test_a_very_long_game_tells_how_far_it_has_come(own_bot, tmp_path):
    # Only the start can be reached, and 310 rooms allow 5,000 + 50 * 310 actions.
    kinds = np.full((1, 310), Kind.EMPTY, np.uint8)
    cell = Layout("keep", kinds, np.zeros_like(kinds), (0, 0))
    (file := tmp_path / "mine.py").write_text("def choose(view, actions):\n    return 'show items'")
    series, told = (
        Series("keep", BotFile.read(str(file)) if own_bot else "random", 7, {"map": cell}),
        [],
    )
    (result,) = results_of(series, 1, tell=told.append)
    assert result.actions == 20_500
    assert told == ["Seed 7 goes on: 20,000 actions, 1 of 310 rooms visited."]

import itertools
import multiprocessing
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from roguelike.errors import GameError
from roguelike.grid.layout import Kind, Layout
from roguelike.simulation import workers
from roguelike.simulation.series import Series
from roguelike.simulation.user_bot import BotFile
from roguelike.simulation.workers import most_useful_jobs, results_of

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
    assert most_useful_jobs(games) == jobs


def test_a_very_long_game_tells_how_far_it_has_come(monkeypatch):
    monkeypatch.setattr("roguelike.simulation.series._ACTIONS_A_REPORT", 2)
    told = []
    list(results_of(SERIES, 1, tell=told.append))
    assert told[0].startswith("Seed 0 goes on: 2 actions, ")


def test_a_very_long_game_in_a_worker_tells_how_far_it_has_come(tmp_path):
    # Only the start can be reached, and 310 rooms allow 5,000 + 50 * 310 actions.
    kinds = np.full((1, 310), Kind.EMPTY, np.uint8)
    cell = Layout("keep", kinds, np.zeros_like(kinds), (0, 0))
    (file := tmp_path / "mine.py").write_text("def choose(view, actions):\n    return 'show items'")
    series, told = Series("keep", BotFile.read(str(file)), 7, {"map": cell}), []
    (result,) = results_of(series, 1, tell=told.append)
    assert result.actions == 20_500
    assert told == ["Seed 7 goes on: 20,000 actions, 1 of 310 rooms visited."]


@pytest.mark.parametrize(("seconds_a_game", "processes"), [(0.1, 0), (0.4, 2)])
def test_auto_shares_only_a_series_that_would_take_long(monkeypatch, seconds_a_game, processes):
    clock = itertools.count(step=seconds_a_game)
    monkeypatch.setattr(workers, "time", SimpleNamespace(process_time=lambda: next(clock)))
    monkeypatch.setattr(workers, "most_useful_jobs", lambda _: 2)
    results, most = [], 0
    for result in results_of(SERIES, 15, jobs=None):
        results.append(repr(result))
        most = max(most, len(multiprocessing.active_children()))
    assert most == processes
    assert sorted(results) == sorted(repr(SERIES.play(number)) for number in range(15))


def test_workers_do_not_run_a_script_that_has_no_main_guard(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "from roguelike.cli.main import main\n"
        "print('started', flush=True)\n"
        "print('status', main('simulate run --games 6 --jobs 2'.split()))\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=90)
    assert (done.stdout.count("started"), done.stderr) == (1, "")
    assert done.stdout.endswith("status 0\n")

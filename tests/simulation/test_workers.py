import multiprocessing

import pytest

from roguelike.errors import GameError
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

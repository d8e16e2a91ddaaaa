import multiprocessing

import pytest

from roguelike.errors import GameError
from roguelike.simulation.series import Series
from roguelike.simulation.workers import results_of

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

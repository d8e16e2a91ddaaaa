"""What an action costs with its view and its save, as the map and the game grow."""

import itertools
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

from benchmarks.engine import Figures
from benchmarks.growth import endless_floor, open_floor
from roguelike.grid.layout import Layout
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session

_PLAYERS = {
    "run": {"name": "Ada", "hero": "thief"},
    "keep": {"hero": "ranger"},
    "mansion": {"players": 4},
}


def map_size(games: int = 20) -> Figures:
    """The median of each game's first 30 actions, on 4 x 4 and on 256 x 256 rooms in turn."""
    figures = {}
    for mode in _PLAYERS:
        times: dict[int, list[float]] = {4: [], 256: []}
        with _scratch_store() as store:
            for seed, side in itertools.product(range(games), times):
                session = _start(store, open_floor(mode, side), seed)
                for _ in range(30):
                    if actions := session.actions():
                        times[side].append(_timed(session, actions[0].id))
        small, large = map(statistics.median, times.values())
        figures |= {f"{mode}_small_ms": 1000 * small, f"{mode}_ratio": large / small}
    return figures


def game_length() -> Figures:
    """The 100 actions around the 5,000th against those around the 100th, timed in turns.

    In the dungeons the hero explores all the while, with no monsters to cut that short. A night
    in the mansion lasts so long only if its guests stay put, so they roll and end their turns.
    """
    figures = {}
    for mode in _PLAYERS:
        layout = endless_floor(mode)
        with _scratch_store() as store:
            young, old = _start(store, layout, 1), _start(store, layout, 1)
            for session, count in ((old, 4_950), (young, 50)):
                for _ in range(count):
                    session.act(_harmless(session))
            times = [[_timed(each, _harmless(each)) for each in (young, old)] for _ in range(100)]
        early, late = map(statistics.median, zip(*times, strict=True))
        figures |= {f"{mode}_early_ms": 1000 * early, f"{mode}_ratio": late / early}
    return figures


def saved_battles(games: int = 3) -> Figures:
    """The median action of the careful bot in The Descent, whose floors are all of one size."""
    times = []
    with _scratch_store() as store:
        for seed in range(games):
            request = Request.of("descent", seed=seed, name=f"Ada {seed}", hero="knight")
            session, bot = Session.start(store, request), make_bot("descent")
            while actions := session.actions():
                times.append(_timed(session, bot.choose(session.view(), actions)))
    return {"descent_ms": 1000 * statistics.median(times)}


def _start(store: Store, layout: Layout, seed: int) -> Session:
    request = Request.of(layout.mode, layout=layout, seed=seed, **_PLAYERS[layout.mode])
    return Session.start(store, request)


def _harmless(session: Session) -> str:
    return session.actions()[-1 if session.mode == "mansion" else 0].id


def _timed(session: Session, action: str) -> float:
    start = time.perf_counter()
    session.act(action)
    session.view()
    return time.perf_counter() - start


@contextmanager
def _scratch_store() -> Iterator[Store]:
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, ROGUELIKE_HOME=home),
        Store.open() as store,
    ):
        yield store

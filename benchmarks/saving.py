"""What an action costs with its view and its save, as the map and the game grow."""

import itertools
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

import numpy as np

from benchmarks.engine import Figures
from roguelike.grid.layout import Detail, Kind, Layout, doors_between_neighbours
from roguelike.modes.base.request import Request
from roguelike.modes.registry import GAME_NAMES
from roguelike.storage.store import Store
from roguelike.ui.session import Session

_PLAYERS = {
    "run": {"name": "Ada", "hero": "thief"},
    "keep": {"hero": "ranger"},
    "mansion": {"players": 4},
}


def map_size(games: int = 20) -> Figures:
    """The median of each game's first 30 actions, on 4 x 4 and on 256 x 256 rooms in turn."""
    figures = {}
    for mode in GAME_NAMES:
        times: dict[int, list[float]] = {4: [], 256: []}
        with _scratch_store() as store:
            for seed, side in itertools.product(range(games), times):
                session = _start(store, _open_floor(mode, side), seed)
                for _ in range(30):
                    if actions := session.actions():
                        times[side].append(_timed(session, actions[0].id))
        small, large = map(statistics.median, times.values())
        figures |= {f"{mode}_small_ms": 1000 * small, f"{mode}_ratio": large / small}
    return figures


def game_length() -> Figures:
    """The 100 actions around the 10,000th against those around the 100th, timed in turns.

    In the dungeons the hero explores all the while, with no monsters to cut that short. A night
    in the mansion lasts so long only if its guests stay put, so they roll and end their turns.
    """
    figures = {}
    for mode in GAME_NAMES:
        layout = _open_floor(mode, 256)
        if mode == "run":
            coins = Detail(contents=("coins",))
            layout.details.update(dict.fromkeys(itertools.product(range(256), repeat=2), coins))
        with _scratch_store() as store:
            young, old = _start(store, layout, 1), _start(store, layout, 1)
            for session, count in ((old, 9_950), (young, 50)):
                for _ in range(count):
                    session.act(_harmless(session))
            times = [[_timed(each, _harmless(each)) for each in (young, old)] for _ in range(100)]
        early, late = map(statistics.median, zip(*times, strict=True))
        figures |= {f"{mode}_early_ms": 1000 * early, f"{mode}_ratio": late / early}
    return figures


def _open_floor(mode: str, side: int) -> Layout:
    kinds = np.full((side, side), Kind.EMPTY, np.uint8)
    # With the Map in hand, the view of a keep holds the whole layout.
    kinds[1, 0] = Kind.MAP if mode == "keep" else Kind.EMPTY
    return Layout(mode, kinds, doors_between_neighbours(kinds), (0, 0))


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

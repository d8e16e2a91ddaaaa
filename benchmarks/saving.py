"""What an action costs with its view and its save, as the map, the game and the history grow."""

import itertools
import json
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from msgspec import structs

from benchmarks.engine import Figures
from benchmarks.growth import endless_floor, open_floor
from benchmarks.processes import python
from roguelike.grid.layout import Layout
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.storage.games import write_game
from roguelike.storage.records import Version, write_end
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session

_PLAYERS = {
    "run": {"name": "Ada", "hero": "thief"},
    "keep": {"hero": "ranger"},
    "mansion": {"players": 4},
}
# Opens the real window on a folder, continues its latest game, acts, and leaves it.
_WINDOW = """
import json, os, statistics, sys, time
os.environ["ROGUELIKE_HOME"] = sys.argv[1]
from benchmarks.memory import peak_mb
from roguelike.cli.main import main
from roguelike.ui.window import launch
from roguelike.ui.window.toolkit.events import KeyPress, KeyRelease

def drive(app, display):
    def press(code):
        start = time.perf_counter()
        app.handle(KeyPress(code))
        app.handle(KeyRelease(code))
        app.draw()
        display.show(app.frame)
        return time.perf_counter() - start

    app.tick()
    app.draw()
    display.show(app.frame)
    print(flush=True)
    acting, leaving = [], []
    for _ in range(10):
        press("C")
        session = app.top.session
        for _ in range(10):
            action, start = session.actions()[-1].id, time.perf_counter()
            session.act(action)
            acting.append(time.perf_counter() - start)
        press("ESCAPE")
        leaving.append(press("X"))
        assert type(app.top).__name__ == "Home"
    print(json.dumps([statistics.median(acting), statistics.median(leaving), peak_mb()]))
    raise SystemExit

launch._listen = drive
main([])
"""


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


def saved_actions(games: int = 5) -> Figures:
    """The careful bot's median saved action, in turns with a bare synced write of 1 KB."""
    figures = {}
    with _scratch_store() as store, tempfile.TemporaryFile(buffering=0) as file:
        for mode, options in (_PLAYERS | {"descent": _PLAYERS["run"]}).items():
            actions, writes = [], []
            for seed in range(games):
                session = Session.start(store, Request.of(mode, seed=seed, **options))
                bot = make_bot(mode, seed=seed)
                while legal := session.actions():
                    actions.append(_timed(session, bot.choose(session.view(), legal)))
                    start = time.perf_counter()
                    file.write(bytes(1024))
                    os.fsync(file.fileno())
                    writes.append(time.perf_counter() - start)
            action, write = map(statistics.median, (actions, writes))
            figures |= {f"{mode}_ms": 1000 * action, f"{mode}_ratio": action / write}
    return figures


def history_size(rounds: int = 5) -> Figures:
    """A real window with 5,000 finished and 500 unfinished games, in turns with 500 and 50.

    The title screen is timed from starting Python until it is drawn with its Continue button, and
    leaving a game from the key until the game's menu is drawn. It needs a display.
    """
    names = "title_ms", "opening_saves_ms", "action_ms", "leaving_ms", "memory_mb"
    with tempfile.TemporaryDirectory() as scratch:
        folders = {_filled(Path(scratch, str(count)), count): [] for count in (500, 5000)}
        for _, folder in itertools.product(range(rounds), folders):
            start = time.perf_counter()
            Store.open(folder).saved_games()
            opening, start = time.perf_counter() - start, time.perf_counter()
            with python("-c", _WINDOW, str(folder)) as window:
                window.stdout.readline()
                title = time.perf_counter() - start
                *seconds, memory = title, opening, *json.loads(window.stdout.readline())
            folders[folder].append([*(1000 * each for each in seconds), memory])
    small, large = (map(statistics.median, zip(*runs, strict=True)) for runs in folders.values())
    figures = {}
    for name, few, many in zip(names, small, large, strict=True):
        figures |= {name: few, f"{name.rpartition('_')[0]}_ratio": many / few}
    return figures


def _filled(folder: Path, finished: int) -> Path:
    """A folder with so many copies of a finished game, and a tenth as many of an unfinished one."""
    with Store.open(folder) as store:
        session = Session.start(store, Request.of("run", seed=7, **_PLAYERS["run"]))
        begun = store.load_game(session.id)
        while actions := session.actions():
            session.act(actions[0].id)
        ended = store.load_game(session.id)
        store.delete_game(session.id)
        end, steps = ended.progress.end, list(ended.steps())
        for number in range(1, finished + finished // 10):
            start = structs.replace(end.start, game=f"game {number}", seed=str(100 + number))
            version = Version(f"branch {number}")
            if number < finished:
                write_end(folder, structs.replace(end, start=start, version=version), steps)
            else:
                progress = structs.replace(begun.progress, version=version)
                write_game(folder, start, begun.origin, progress, steps[0])
        Session.start(store, Request.of("mansion", seed=1, **_PLAYERS["mansion"]))
    return folder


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

"""How fast the window answers, starts and idles. Each function returns its figures.

All but `key_to_frame` open a real window, so they need a display. On a server: xvfb-run.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.storage.settings import Settings
from roguelike.ui.window.app import App
from roguelike.ui.window.canvas import Canvas
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import KeyPress
from roguelike.ui.window.geometry import DEFAULT, zoom_for
from roguelike.ui.window.play.base import Play
from roguelike.ui.window.screens import setup

Figures = dict[str, float]

_GAMES = {
    "run": {"name": "Ada", "hero": "knight", "size": "large", "corner": "top-left"},
    "keep": {"hero": "ranger"},
    "mansion": {"players": 4},
}
_BARE = """
import tcod.console, tcod.context, tcod.tileset
with tcod.context.new(width=1280, height=672, tileset=tcod.tileset.Tileset(8, 16)) as context:
    context.present(tcod.console.Console(160, 42))
    print(flush=True)
"""
_TITLE = """
from roguelike.ui.window.display import Display
def show(display, pixels, show=Display.show):
    show(display, pixels)
    print(flush=True)
    raise SystemExit
Display.show = show
from roguelike.cli.main import main
main([])
"""
_LONG_SITTING = """
import json, time
from benchmarks import memory, window
from roguelike.ui.window import launch

listen = launch._listen
def play_then_idle(app, display):
    for mode in ("run", "keep", "mansion"):
        for _ in window.presses(app, mode, 500):
            display.show(app.canvas.pixels)
    app.context.now = time.monotonic()
    app.close(len(app.stack) - 1)
    start, used = time.monotonic(), time.process_time()
    while time.monotonic() < start + 10:
        listen(app, display)
        launch._show(app, display, launch.Speaker())
    idle = (time.process_time() - used) / (time.monotonic() - start)
    print(json.dumps([100 * idle, memory.peak_mb()]))
launch._listen = play_then_idle
launch.run_window()
"""


def presses(app: App, mode: str, count: int) -> Iterator[tuple[float, float]]:
    """Plays by keys as the careful bot would, and gives each key's wall and processor seconds."""
    seed = 0
    while count > 0:
        seed += 1
        app.attempt(
            lambda s=seed: setup.opened(app.context, Request.of(mode, seed=s, **_GAMES[mode]))
        )
        session, bot = app.top.session, make_bot(mode, seed=seed)
        app.draw()
        while count > 0 and session.outcome is None:
            code = "SPACE"
            if isinstance(app.top, Play):
                action = bot.choose(session.view(), session.actions())
                code = next(spot.keys[0] for spot in app.canvas.spots if spot.name == action)
            wall, processor = time.perf_counter(), time.process_time()
            app.handle(KeyPress(code))
            app.tick()
            app.draw()
            yield time.perf_counter() - wall, time.process_time() - processor
            count -= 1


def key_to_frame(count: int = 2000) -> Figures:
    """From a key press, through the action and its save, to a composed frame of the usual size."""
    figures = {}
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, ROGUELIKE_HOME=home):
        context = Context(Settings())
        app = App(context, Canvas(zoom_for(*DEFAULT)))
        for mode in _GAMES:
            wall, processor = zip(*presses(app, mode, count), strict=True)
            figures[f"{mode}_median_ms"] = 1000 * statistics.median(wall)
            figures[f"{mode}_p99_ms"] = 1000 * statistics.quantiles(wall, n=100)[-1]
            figures[f"{mode}_p99_cpu_ms"] = 1000 * statistics.quantiles(processor, n=100)[-1]
        app.close(len(app.stack))
        context.close_store()
    return figures


def _first_line(program: str) -> tuple[float, str]:
    """How long a fresh Python takes to print something, and what it prints."""
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-c", program],
            env=os.environ | {"ROGUELIKE_HOME": home},
            cwd=Path(__file__).parents[1],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as process:
            line = process.stdout.readline()
            taken = time.perf_counter() - start
    if not line:
        raise RuntimeError("The window did not open. Is there a display?")
    return taken, line


def title_time(rounds: int = 9) -> Figures:
    """From starting Python to the first frame shown, in turns with a bare tcod window."""
    times = [(_first_line(_BARE)[0], _first_line(_TITLE)[0]) for _ in range(rounds)]
    bare, title = map(statistics.median, zip(*times, strict=True))
    return {"bare_s": bare, "title_s": title, "ratio": title / bare}


def idle_and_memory() -> Figures:
    """A real window after 500 key presses in each game: its peak memory, then ten idle seconds."""
    idle, memory = json.loads(_first_line(_LONG_SITTING)[1])
    return {"idle_cpu_percent": idle, "peak_memory_mb": memory}

"""How fast the window answers, starts and idles, on SDL's software renderer at 1280 x 720.

They open real windows, so they need a display. On a server: xvfb-run.
"""

import json
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from benchmarks.engine import Figures
from benchmarks.processes import python

_SOFTWARE = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
_TURN = 25
"""Frames that one window draws before it is the other's turn."""
_GAMES = {
    "run": {"name": "Ada", "hero": "knight", "size": "large", "corner": "top-left"},
    "keep": {"hero": "ranger"},
    "mansion": {"players": 4},
    "descent": {"name": "Ada", "hero": "knight", "kit": "shield", "difficulty": 0},
}
_TITLE = """
from roguelike.ui.window.toolkit.display import Display
def show(display, frame, show=Display.show):
    show(display, frame)
    print(flush=True)
    raise SystemExit
Display.show = show
from roguelike.cli.main import main
main([])
"""


def _answer(process: subprocess.Popen[str]) -> str:
    if not (line := process.stdout.readline()):
        raise RuntimeError("The window did not open, or it closed. Is there a display?")
    return line


@contextmanager
def _window(kind: str) -> Iterator[Callable[..., list]]:
    """An open window, as a function that asks it for something in `window_player.py`."""
    with python("-m", "benchmarks.window_player", kind, **_SOFTWARE) as process:

        def ask(*request: object) -> list:
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(_answer(process))

        yield ask


def key_to_frame(count: int = 500) -> Figures:
    """From a key, through its action and save, to the first frame of its motion on the screen.

    Each game takes turns with a bare tcod console in which a tenth of the cells change.
    """
    figures = {}
    for mode, options in _GAMES.items():
        keys, frames = [], []
        with _window("game") as game, _window("bare") as bare:
            game("start", mode, options)
            for _ in range(count // _TURN):
                keys += game("press", _TURN)
                frames += bare(_TURN)
        for at, clock in enumerate(("wall", "cpu")):
            ours, theirs = ([1000 * each[at] for each in times] for times in (keys, frames))
            median = statistics.median(ours)
            figures |= {
                f"{mode}_{clock}_median_ms": median,
                f"{mode}_{clock}_over_bare": median / statistics.median(theirs),
                f"{mode}_{clock}_p99_over_median": statistics.quantiles(ours, n=100)[-1] / median,
            }
    return figures


def title_time(rounds: int = 9) -> Figures:
    """From starting Python to the first frame shown, with the choice of renderer left to it."""
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        with python("-c", _TITLE) as process:
            _answer(process)
            times.append(time.perf_counter() - start)
    return {"seconds": statistics.median(times)}


def idle_and_memory() -> Figures:
    """One window after 200 keys in each game: ten idle seconds, again with a pad, and its peak."""
    with _window("game") as game:
        for mode, options in _GAMES.items():
            game("start", mode, options)
            game("press", 200)
        idle, peak = game("idle")
        game("plug in a pad")
        return {"idle_percent": idle, "with_a_pad_percent": game("idle")[0], "peak_mb": peak}

"""How fast the window answers, starts and idles, in turns with that of release 1.0.0.

They open real windows, so they need a display. On a server: xvfb-run. The release comes from git.
"""

import json
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.release import ROOT, both_checkouts, python_in

Figures = dict[str, float]

_TURN = 25
"""Keys that one window takes before it is the other's turn."""
_GAMES = {
    "run": ("run", {"name": "Ada", "hero": "knight", "size": "large", "corner": "top-left"}),
    "keep": ("keep", {"hero": "ranger"}),
    "mansion": ("mansion", {"players": 4}),
}
_TITLE = """
from roguelike.ui.window import launch
Display = launch.Display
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
def _player(checkout: Path) -> Iterator[Callable[..., list]]:
    """An open window, as a function that asks it for something in `window_player.py`."""
    with python_in(checkout, "-m", "benchmarks.window_player") as process:

        def ask(*request: object) -> list:
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(_answer(process))

        yield ask


def _largest_keep() -> str:
    """256 x 256 rooms with every door, monsters in one of nine, and the Map by the start."""
    rows = [["M" if (x + 4 * y) % 9 == 8 else "." for x in range(256)] for y in range(256)]
    rows[0][:2], rows[-1][-2:] = "@?", "!B"
    lines = f"\n{' '.join('|' * 256)}\n".join("-".join(row) for row in rows)
    # The start has no door to the south, so the first step finds the Map.
    return lines.replace("|", " ", 1)


def _key_to_frame(motion: bool, count: int) -> Figures:
    figures = {}
    with both_checkouts() as checkouts, ExitStack() as closing:
        largest = checkouts["release"] / "largest.map"
        largest.write_text(_largest_keep(), encoding="utf-8")
        players = {side: closing.enter_context(_player(path)) for side, path in checkouts.items()}
        games = _GAMES | {"largest": ("keep", {"hero": "ranger", "map": str(largest)})}
        for game, (mode, options) in games.items():
            taken = {side: [] for side in players}
            for ask in players.values():
                ask("start", mode, options, motion)
            for _ in range(count // _TURN):
                for side, ask in players.items():
                    taken[side] += ask("press", _TURN)
            for side, seconds in taken.items():
                wall, processor = zip(*seconds, strict=True)
                for clock, times in (("ms", wall), ("cpu_ms", processor)):
                    figures[f"{game}_{side}_median_{clock}"] = 1000 * statistics.median(times)
                    figures[f"{game}_{side}_p99_{clock}"] = (
                        1000 * statistics.quantiles(times, n=100)[-1]
                    )
    return figures


def key_to_frame(count: int = 500) -> Figures:
    """From a key, through its action and save, to the first frame of its motion on the screen."""
    return _key_to_frame(True, count)


def key_to_result(count: int = 500) -> Figures:
    """The same with motion off, when that one frame must show all that the action brought."""
    return _key_to_frame(False, count)


def placing_dice(count: int = 500) -> Figures:
    """`key_to_frame` in a game that the release lacks, in turns with Dungeon Run as it is now."""
    games = {"descent": ("descent", {"name": "Ada", "hero": "knight"}), "run": _GAMES["run"]}
    figures, taken = {}, {game: [] for game in games}
    with ExitStack() as closing:
        players = {game: closing.enter_context(_player(ROOT)) for game in games}
        for game, ask in players.items():
            ask("start", *games[game], True)
        for _ in range(count // _TURN):
            for game, ask in players.items():
                taken[game] += [processor for _, processor in ask("press", _TURN)]
    for game, times in taken.items():
        figures[f"{game}_median_cpu_ms"] = 1000 * statistics.median(times)
        figures[f"{game}_p99_cpu_ms"] = 1000 * statistics.quantiles(times, n=100)[-1]
    return figures


def title_time(rounds: int = 9) -> Figures:
    """From starting Python to the first frame shown."""
    with both_checkouts() as checkouts:
        times = {side: [] for side in checkouts}
        for _ in range(rounds):
            for side, checkout in checkouts.items():
                start = time.perf_counter()
                with python_in(checkout, "-c", _TITLE) as process:
                    _answer(process)
                    times[side].append(time.perf_counter() - start)
    return {f"{side}_s": statistics.median(each) for side, each in times.items()}


def idle_and_memory() -> Figures:
    """A window after 200 key presses in each game: ten idle seconds, and its peak memory."""
    figures = {}
    with both_checkouts() as checkouts:
        for side, checkout in checkouts.items():
            with _player(checkout) as ask:
                for mode, options in _GAMES.values():
                    ask("start", mode, options, True)
                    ask("press", 200)
                figures[f"{side}_idle_cpu_percent"], figures[f"{side}_peak_mb"] = ask("idle")
    return figures

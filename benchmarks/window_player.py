"""Plays in a real window as `window.py` asks on standard input, and prints what it measured.

It runs with this checkout's package or with that of release 1.0.0, so it knows the names of both.
"""

import json
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.memory import peak_mb
from roguelike.ui.window import launch

IS_RELEASE = not hasattr(launch, "Frame")
if IS_RELEASE:
    from roguelike.bots.choose import make_bot
    from roguelike.ui.request import Request as request_of  # noqa: N813
    from roguelike.ui.window.events import Key as KeyPress
    from roguelike.ui.window.screens.setup import opened as open_request
else:
    from roguelike.modes.base.request import Request
    from roguelike.modes.bots import make_bot
    from roguelike.ui.window.setup import open_request
    from roguelike.ui.window.toolkit.events import KeyPress
    from roguelike.ui.window.world.picture import HERO

    request_of = Request.of

_listen = launch._listen


def _show(app, display) -> None:
    app.draw()
    display.show(app.canvas.pixels if IS_RELEASE else app.frame)


def _next_key(app, action: str) -> str:
    """The key that takes the action, or that leads towards it."""
    spots = app.canvas.spots if IS_RELEASE else app.frame.hotspots
    if key := next((spot.keys[0] for spot in spots if spot.name == action), None):
        return key
    if getattr(app.top, "controls", None) and app.top.view.battle:
        return _placing_key(app.top, action)
    offered = {key for spot in spots for key in spot.keys}
    return next(key for key in ("Y", "SPACE", "ESCAPE") if key in offered)


def _placing_key(play, action: str) -> str:
    """A die's digit, and then its target's key. Any parry is taken as that of the heaviest blow."""
    controls = play.controls
    for target, move in controls.moves.items():
        if move.action.id == action:
            return controls.keys_of(target)[0]
    die = next(each.die for each in play.actions if each.id == action)
    return f"N{controls.order.place_of(HERO, die) + 1}"


def presses(app, display, mode: str, options: dict) -> Iterator[tuple[float, float]]:
    """Plays game after game by keys, and gives each key's wall and processor seconds."""
    for seed in range(1, 10_000):
        app.attempt(partial(open_request, app.context, request_of(mode, seed=seed, **options)))
        session, bot = app.top.session, make_bot(mode, seed=seed)
        _show(app, display)
        while session.outcome is None:
            code = _next_key(app, bot.choose(session.view(), session.actions()))
            wall, processor = time.perf_counter(), time.process_time()
            app.handle(KeyPress(code))
            app.tick()
            _show(app, display)
            yield time.perf_counter() - wall, time.process_time() - processor
            # The player waits for all motion to end.
            app.context.now += 3
            app.tick()
            if app.stale:
                _show(app, display)
            app.context.take_sounds()
            (app.context.catch_up if IS_RELEASE else app.context.save_hints)()


def idle_and_memory(app, display) -> list[float]:
    app.context.now = time.monotonic()
    app.close(len(app.stack) - 1)
    start, used = time.monotonic(), time.process_time()
    while time.monotonic() < start + 10:
        _listen(app, display)
        launch._show(app, display, launch.Speaker())
    return [100 * (time.process_time() - used) / (time.monotonic() - start), peak_mb()]


def serve(app, display) -> None:
    keys = iter(())
    for line in sys.stdin:
        answer = None
        match json.loads(line):
            case ["start", mode, options, motion]:
                app.context.settings.motion = motion
                if "map" in options:
                    options["map"] = Path(options["map"])
                keys = presses(app, display, mode, options)
            case ["press", count]:
                answer = [next(keys) for _ in range(count)]
            case ["idle"]:
                answer = idle_and_memory(app, display)
        print(json.dumps(answer), flush=True)
    app.close(len(app.stack))


if __name__ == "__main__":
    launch._listen = serve
    launch.run_window()

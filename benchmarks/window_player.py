"""Opens a real window, draws in it as `window.py` asks on standard input, and prints the times.

The window is the game's, or with the argument `bare` a plain tcod console to compare it with.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import tcod.context
import tcod.event
from tcod.cffi import ffi, lib

from benchmarks.memory import peak_mb
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.ui.window import launch
from roguelike.ui.window.setup import open_request
from roguelike.ui.window.toolkit.events import KeyPress
from roguelike.ui.window.toolkit.geometry import zoom_for
from roguelike.ui.window.toolkit.speaker import Speaker
from roguelike.ui.window.toolkit.tilesets.fonts import font
from roguelike.ui.window.world.picture import HERO

_SIZE = 1280, 720
_listen = launch._listen


def _timed(work: Callable[[], object]) -> tuple[float, float]:
    """In seconds of wall time, and of the processor's."""
    wall, processor = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - processor


def serve_bare_console() -> None:
    """Its cells are the size of the game's letters."""
    tiles, chance = font(2 * zoom_for(*_SIZE).unit), np.random.default_rng(1)
    with tcod.context.new(
        width=_SIZE[0], height=_SIZE[1], tileset=tiles.tileset, vsync=False, argv=[]
    ) as context:
        console = context.new_console()
        cells = console.rgb.reshape(-1)
        context.present(console)

        def frame() -> tuple[float, float]:
            changed = chance.choice(len(cells), len(cells) // 10, replace=False)
            cells["ch"][changed] = chance.integers(33, 127, len(changed))
            for colour in ("fg", "bg"):
                cells[colour][changed] = chance.integers(0, 256, (len(changed), 3))
            list(tcod.event.get())
            return _timed(partial(context.present, console))

        for line in sys.stdin:
            print(json.dumps([frame() for _ in range(json.loads(line)[0])]), flush=True)


def _next_key(app, action: str) -> str:
    """The key that takes the action, or that leads towards it."""
    spots = app.frame.hotspots
    if key := next((spot.keys[0] for spot in spots if spot.name == action and spot.keys), None):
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


def _show(app, display) -> None:
    app.draw()
    display.show(app.frame)


def _press(app, display, code: str) -> None:
    app.handle(KeyPress(code))
    app.tick()
    _show(app, display)


def _think(app, display) -> None:
    """The player waits for all motion to end, and the window has time to draw ahead."""
    _show(app, display)
    while (due := app.wake_at()) is not None:
        app.context.now = max(due, app.context.now + 0.1)
        app.tick()
        _show(app, display)
    app.context.now += 1
    app.context.take_sounds()
    app.context.save_hints()
    while app.frame.ahead:
        display.renderer.prepare(app.frame.ahead.pop()())


def presses(app, display, mode: str, options: dict) -> Iterator[tuple[float, float]]:
    """Plays game after game by keys, and gives the times of each key."""
    for seed in range(1, 10_000):
        app.attempt(partial(open_request, app.context, Request.of(mode, seed=seed, **options)))
        session, bot = app.top.session, make_bot(mode, seed=seed)
        while session.outcome is None:
            _think(app, display)
            code = _next_key(app, bot.choose(session.view(), session.actions()))
            yield _timed(partial(_press, app, display, code))


def idle_percent(app, display) -> float:
    """The window's own loop runs, in whatever game is open."""
    _think(app, display)
    speaker = Speaker()
    launch._show(app, display, speaker)

    def idle() -> None:
        end = time.monotonic() + 10
        while time.monotonic() < end:
            _listen(app, display)
            launch._show(app, display, speaker)

    wall, processor = _timed(idle)
    return 100 * processor / wall


def plug_in_a_pad() -> None:
    pad = ffi.new("SDL_VirtualJoystickDesc*")
    pad.version, pad.type = ffi.sizeof(pad[0]), lib.SDL_JOYSTICK_TYPE_GAMEPAD
    pad.naxes, pad.nbuttons = 6, 15
    lib.SDL_AttachVirtualJoystick(pad)


def _catch_up(app, display) -> None:
    """Lets the window's own loop take what has happened to the window."""
    for _ in range(2):
        _listen(app, display)
        launch._show(app, display, Speaker())


def serve_game(app, display) -> None:
    display._window.size = _SIZE
    for _ in range(9):
        if app.frame.box[2:] != _SIZE:
            _catch_up(app, display)
    assert app.frame.box[2:] == _SIZE
    keys = iter(())
    for line in sys.stdin:
        answer = None
        match json.loads(line):
            case ["start", mode, options]:
                keys = presses(app, display, mode, options)
            case ["press", count]:
                answer = [next(keys) for _ in range(count)]
            case ["plug in a pad"]:
                plug_in_a_pad()
                _catch_up(app, display)
            case ["idle"]:
                answer = idle_percent(app, display), peak_mb()
        print(json.dumps(answer), flush=True)
    app.close(len(app.stack))


if __name__ == "__main__":
    if sys.argv[1] == "bare":
        serve_bare_console()
    else:
        launch._listen = serve_game
        launch.run_window()

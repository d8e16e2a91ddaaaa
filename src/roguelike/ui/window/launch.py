"""Opens the window, and runs it until it is closed."""

import gc
import time
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

from roguelike.storage.settings import load_settings
from roguelike.ui.window.app import App
from roguelike.ui.window.menus.page import Dialog
from roguelike.ui.window.menus.settings import switch_tileset
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.display import Display, listen
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.speaker import Speaker

if TYPE_CHECKING:
    from roguelike.modes.base.request import Request
    from roguelike.ui.session.watching import Watching

_LONGEST_WAIT = 1.0
"""Python sees Ctrl+C only between two waits, and the ambience is topped up between them."""
_IDLE_WAIT = 0.1
"""With this many seconds to spare, the loop draws ahead."""


def run_window(request: "Request | Watching | None" = None, tileset: str | None = None) -> int:
    """Opens on the title screen, a replay, or the first question that a request leaves open."""
    settings, notice = load_settings()
    with ExitStack() as closing:
        display = Display(settings.scale, settings.full_screen)
        closing.callback(display.close)
        speaker = Speaker()
        context = Context(settings)
        closing.callback(context.close_store)
        app = App(context, Frame(display.zoom, display.key_label))
        closing.callback(lambda: app.close(len(app.stack)))
        context.now = time.monotonic()
        if request is not None:
            from roguelike.ui.window.setup import open_request

            app.attempt(partial(open_request, context, request))
        app.attempt(
            partial(switch_tileset, context, settings.tileset if tileset is None else tileset)
        )
        if notice:
            app.attempt(partial(Dialog, context, "", "Your settings", notice))
        # The caches hold many small tuples, and each pass of the garbage collector delays a frame.
        gc.freeze()
        gc.set_threshold(50_000)
        while app.stack:
            _show(app, display, speaker)
            _listen(app, display)
    return 0


def _show(app: App, display: Display, speaker: Speaker) -> None:
    """Shows what has changed. Sounds and saving come after the frame."""
    context = app.context
    display.adjust(context.settings.scale, context.settings.full_screen)
    display.text_size = context.settings.text_size
    if display.zoom != app.frame.zoom:
        app.resize(Frame(display.zoom, display.key_label))
    if app.stale:
        app.draw()
        display.show(app.frame)
        app.gestures.shown(time.monotonic())
    for name in context.take_sounds():
        speaker.play(name, context.settings.volume / 100)
    speaker.play_ambience(app.top.ambience, context.settings.ambience / 100)
    context.save_hints()


def _listen(app: App, display: Display) -> None:
    """Sleeps until something happens or is due, and deals with it. It draws ahead first."""
    due = app.wake_at()
    wait = _LONGEST_WAIT if due is None else min(_LONGEST_WAIT, due - time.monotonic())
    # One guess at a time, and never during motion, so that no input or frame waits for long.
    if app.frame.ahead and wait > _IDLE_WAIT:
        display.renderer.prepare(app.frame.ahead.pop()())
        wait = 0
    for event in listen(display, wait):
        app.context.now = time.monotonic()
        app.handle(event)
        if not app.stack:
            return
    app.context.now = time.monotonic()
    app.tick()

"""Opens the window, and runs it until it is closed."""

import time
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

import tcod.event

from roguelike.storage.settings import load_settings
from roguelike.ui.window.app import App
from roguelike.ui.window.canvas import Canvas
from roguelike.ui.window.context import Context
from roguelike.ui.window.display import Display
from roguelike.ui.window.listener import translated
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.speaker import Speaker

if TYPE_CHECKING:
    from roguelike.ui.request import Request

_LONGEST_WAIT = 1.0
"""Python sees Ctrl+C only between two waits."""
_REPAINTS = {"WindowExposed", "WindowResized", "PixelSizeChanged", "WindowRestored"}


def run_window(request: "Request | None" = None) -> int:
    """Plays from the title screen, or from the first question that a request leaves open."""
    settings, notice = load_settings()
    with ExitStack() as closing:
        display = Display(settings.scale, settings.full_screen)
        closing.callback(display.close)
        speaker = Speaker()
        context = Context(settings)
        closing.callback(context.close_store)
        app = App(context, Canvas(display.zoom, display.key_label))
        closing.callback(lambda: app.close(len(app.stack)))
        context.now = time.monotonic()
        if request is not None:
            from roguelike.ui.window.screens.setup import opened

            app.attempt(partial(opened, context, request))
        if notice:
            app.attempt(partial(Dialog, context, "", "Your settings", notice))
        while True:
            _show(app, display, speaker)
            if not _listen(app, display):
                return 0


def _show(app: App, display: Display, speaker: Speaker) -> None:
    """Shows what has changed. Whatever can wait comes after the frame."""
    context = app.context
    display.adjust(context.settings.scale, context.settings.full_screen, app.top.typing)
    if display.zoom != app.canvas.zoom:
        app.resize(Canvas(display.zoom, display.key_label))
    if app.stale:
        app.draw()
        display.show(app.canvas.pixels)
    for name in context.take_sounds():
        speaker.play(name, context.settings.volume / 100)
    context.catch_up()


def _listen(app: App, display: Display) -> bool:
    """Sleeps until something happens, deals with it, and says whether to go on."""
    context = app.context
    due = app.wake_at()
    wait = _LONGEST_WAIT if due is None else min(_LONGEST_WAIT, due - time.monotonic() + 0.001)
    for raw in tcod.event.wait(max(wait, 0)):
        context.now = time.monotonic()
        if isinstance(raw, tcod.event.Quit):
            return False
        if isinstance(raw, tcod.event.WindowEvent):
            app.stale |= raw.type in _REPAINTS
        if (event := translated(raw, display)) is not None:
            app.handle(event)
            if not app.stack:
                return False
    context.now = time.monotonic()
    app.tick()
    return True

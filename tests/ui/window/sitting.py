"""Someone at a window that needs no display, with a clock that only they move."""

import os
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from msgspec import json

from roguelike.storage.settings import Settings
from roguelike.ui.session.recording import Step
from roguelike.ui.window.app import App
from roguelike.ui.window.setup import open_request
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Click, Hover, KeyPress, KeyRelease, Typed
from roguelike.ui.window.toolkit.geometry import SMALLEST, zoom_for
from tests.ui.window.proof import ProofFrame


class Sitting:
    def __init__(self, size=SMALLEST, frame=ProofFrame, **settings):
        self.context = Context(Settings(**{"motion": False} | settings))
        self.app = App(self.context, frame(zoom_for(*size, self.context.settings.text_size)))

    def close(self):
        self.app.close(len(self.app.stack))
        self.context.close_store()

    @property
    def top(self):
        return self.app.top

    @property
    def screen(self):
        return type(self.app.top).__name__

    @property
    def session(self):
        return next(each.session for each in self.app.stack if hasattr(each, "session"))

    @property
    def taken(self):
        """The id of each action of the game so far, from its save."""
        steps = self.context.store.load_game(self.session.id).steps()
        return [json.decode(step, type=Step).action.id for step in list(steps)[1:]]

    @property
    def frame(self):
        if self.app.stale:
            self.app.draw()
        return self.app.frame

    def spot(self, name):
        found = [spot for spot in self.frame.hotspots if spot.name == name]
        assert found, f"{self.screen} has no {name!r}: {[s.name for s in self.frame.hotspots]}"
        return found[-1]

    def open(self, request):
        self.app.attempt(partial(open_request, self.context, request))
        return self

    def press(self, *codes):
        for code in codes:
            self.app.handle(KeyPress(code))
            self.app.handle(KeyRelease(code))
            if self.app.stack:
                self.app.tick()

    def type(self, text):
        self.app.handle(Typed(text))

    def click(self, *names):
        for name in names:
            self.app.handle(Click(self.spot(name).box.middle))
            self.app.handle(Hover(None))
            self.app.tick()

    def wait(self, seconds):
        """Lets that much time pass, waking the window whenever it asks."""
        end = self.context.now + seconds
        while (due := self.app.wake_at()) is not None and due <= end:
            self.context.now = max(due, self.context.now)
            self.app.tick()
        self.context.now = end


@contextmanager
def fresh_sitting(*arguments, **settings):
    """Gives a `Sitting` with an empty save folder, and a function that writes a map file."""
    with TemporaryDirectory() as home, patch.dict(os.environ, ROGUELIKE_HOME=home):

        def drawn(text, name="own.map"):
            Path(home, name).write_text(text, encoding="utf-8")
            return Path(home, name)

        with closing(Sitting(*arguments, **settings)) as sitting:
            yield sitting, drawn

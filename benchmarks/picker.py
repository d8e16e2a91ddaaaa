"""How soon the map picker opens, against checking every map in it."""

import os
import tempfile
import time
from collections.abc import Callable
from unittest.mock import patch

from benchmarks.engine import Figures
from benchmarks.maps import full_keep
from roguelike.modes.keep.map_rules import MAP_RULES
from roguelike.modes.maps import check_map
from roguelike.storage.home import maps_folder
from roguelike.storage.settings import Settings
from roguelike.ui.session import choices
from roguelike.ui.window.app import App
from roguelike.ui.window.setup import map_picker
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import zoom_for


def picker() -> Figures:
    """Seconds of processor time, with 300 keeps of 60 rooms and with five of 256 x 256."""
    folders = {
        "many": [MAP_RULES.generate(60, seed) for seed in range(300)],
        "largest": [full_keep(256)] * 5,
    }
    return {
        f"{name}_{what}": seconds
        for name, texts in folders.items()
        for what, seconds in _with_maps(texts).items()
    }


def _with_maps(texts: list[str]) -> Figures:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, ROGUELIKE_HOME=home):
        paths = [maps_folder() / f"{number}.map" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        context = Context(Settings())
        app = App(context, Frame(zoom_for(1280, 672)))

        def open_in_the_window() -> None:
            app.attempt(lambda: map_picker(context, None))
            app.draw()

        figures = {
            "check_all_s": _median(lambda: [check_map(path).ok for path in paths]),
            "text_s": _median(lambda: choices.maps(context.store, "keep")),
            "window_s": _median(open_in_the_window),
        }
        context.close_store()
    return figures


def _median(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return sorted(times)[1]

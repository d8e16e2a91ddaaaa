"""Runs the real game, and reports on its standard output each time the window falls idle.

It only watches. Every key and click reaches the window through the X server.
"""

import json
import sys

from tcod.cffi import ffi, lib

from roguelike.cli.main import main
from roguelike.ui.window import launch
from roguelike.ui.window.toolkit.events import Click, KeyPress

heard = {"inputs": 0, "repeats": 0}


def counting(listen):
    def events(display, timeout):
        for event in listen(display, timeout):
            if isinstance(event, KeyPress) and event.repeat:
                heard["repeats"] += 1
            elif isinstance(event, Click | KeyPress):
                heard["inputs"] += 1
            yield event

    return events


def reporting(show):
    def shown(app, display, speaker):
        show(app, display, speaker)
        play = next((each for each in app.stack if hasattr(each, "session")), None)
        properties = lib.SDL_GetWindowProperties(display._window.p)
        state = {
            **heard,
            "screen": type(app.top).__name__,
            "typed": getattr(app.top, "typed", None),
            "window": lib.SDL_GetNumberProperty(properties, b"SDL.window.x11.window", 0),
            "focused": lib.SDL_GetKeyboardFocus() != ffi.NULL,
            "zoom": app.frame.zoom,
            "spots": {s.name: [s.box.middle, s.keys] for s in app.frame.hotspots if s.press},
            "full": app.context.settings.full_screen,
            "labels": {code: display.key_label(code) for code in "WASD"},
        }
        if play is not None:
            session, view = play.session, play.session.view()
            state |= {
                "revision": session.revision,
                "position": view.position,
                "monsters": view.monsters,
                "bot": session.bot_to_move,
                "ending": session.outcome and session.outcome.ending,
                "seed": view.seed,
                "riddle": view.room.riddle,
                "latest": [line.text for line in session.latest],
                "player": view.player,
            }
        print(json.dumps(state), flush=True)

    return shown


if __name__ == "__main__":
    launch.listen = counting(launch.listen)
    launch._show = reporting(launch._show)
    sys.exit(main(sys.argv[1:]))

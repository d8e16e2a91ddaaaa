"""Waits for SDL's events, and translates them into the window's own.

It reads them itself, because `tcod.event.get` cuts typed text at 32 bytes, even in the middle of
a letter, and fails on a dropped file whose name is not UTF-8.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tcod.cffi import ffi, lib
from tcod.event import KeySym, Modifier, Scancode

from roguelike.ui.window.display import Display
from roguelike.ui.window.events import (
    Click,
    Dropped,
    Event,
    Exposed,
    Hover,
    KeyPress,
    Quit,
    Typed,
    Wheel,
)

_SILENT_KEYS = {side + key for side in "LR" for key in ("SHIFT", "CTRL", "ALT", "GUI")} | {
    "NUMLOCKCLEAR",
    "CAPSLOCK",
    "MODE",
    "UNKNOWN",
}


def events(display: Display, timeout: float) -> Iterator[Event]:
    """All that has happened. If that is nothing yet, it sleeps for up to `timeout` seconds."""
    lib.SDL_WaitEventTimeout(ffi.NULL, max(0, int(timeout * 1000) + 1))
    raw = ffi.new("SDL_Event*")
    while lib.SDL_PollEvent(raw):
        if (event := _translated(raw, display)) is not None:
            yield event


def _translated(raw: Any, display: Display) -> Event | None:
    match raw.type:
        case lib.SDL_EVENT_QUIT:
            return Quit()
        case lib.SDL_EVENT_WINDOW_EXPOSED | lib.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
            return Exposed()
        case lib.SDL_EVENT_KEY_DOWN:
            return _key(raw.key)
        case lib.SDL_EVENT_TEXT_INPUT:
            return Typed(_decoded(raw.text.text))
        case lib.SDL_EVENT_MOUSE_BUTTON_DOWN if raw.button.button == lib.SDL_BUTTON_LEFT:
            return Click(display.on_canvas(raw.button.x, raw.button.y))
        case lib.SDL_EVENT_MOUSE_MOTION:
            return Hover(display.on_canvas(raw.motion.x, raw.motion.y))
        case lib.SDL_EVENT_WINDOW_MOUSE_LEAVE:
            return Hover(None)
        case lib.SDL_EVENT_MOUSE_WHEEL if raw.wheel.integer_y:
            return Wheel(-raw.wheel.integer_y)
        case lib.SDL_EVENT_DROP_FILE:
            return Dropped(Path(os.fsdecode(ffi.string(raw.drop.data))))
    return None


def _decoded(text: object) -> str:
    return bytes(ffi.string(text)).decode("utf-8", "replace")


def _key(raw: Any) -> Event | None:
    code, held = Scancode(raw.scancode).name, Modifier(raw.mod)
    if not code or code in _SILENT_KEYS:
        return None
    if held & Modifier.ALT:
        return KeyPress("F11", raw.repeat) if code in {"RETURN", "KP_ENTER"} else None
    if held & (Modifier.CTRL | Modifier.GUI):
        return _clipboard() if raw.key == KeySym.V else None
    if lib.SDL_GetKeyFromScancode(raw.scancode, raw.mod, False) == ord("?"):
        code = "QUESTION"
    return KeyPress(code, raw.repeat, bool(held & Modifier.SHIFT))


def _clipboard() -> Typed:
    return Typed(_decoded(ffi.gc(lib.SDL_GetClipboardText(), lib.SDL_free)).strip())

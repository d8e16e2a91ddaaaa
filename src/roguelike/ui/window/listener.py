"""Translates SDL's events into the window's own."""

import tcod.event
from tcod.cffi import ffi, lib
from tcod.event import Modifier, MouseButton

from roguelike.ui.window.display import Display
from roguelike.ui.window.events import Click, Dropped, Event, Hover, Key, Typed, Wheel

_MODIFIER_KEYS = {side + key for side in "LR" for key in ("SHIFT", "CTRL", "ALT", "GUI")} | {
    "NUMLOCKCLEAR",
    "CAPSLOCK",
    "MODE",
    "UNKNOWN",
}


def translated(event: tcod.event.Event, display: Display) -> Event | None:
    match event:
        case tcod.event.KeyDown():
            return _key(event)
        case tcod.event.TextInput():
            # tcod cuts `text` at 32 bytes, and an input method can commit a whole name at once.
            return Typed(_decoded(event.sdl_event.text.text))
        case tcod.event.MouseButtonDown(button=MouseButton.LEFT):
            return Click(display.on_canvas(*event.position))
        case tcod.event.MouseMotion():
            return Hover(display.on_canvas(*event.position))
        case tcod.event.WindowEvent(type="WindowLeave"):
            return Hover(None)
        case tcod.event.MouseWheel() if event.y:
            return Wheel(-event.y)
        case tcod.event.Drop(type="FILE"):
            return Dropped(event.path)
    return None


def _decoded(text: object) -> str:
    return bytes(ffi.string(text)).decode("utf-8", "replace")


def _key(event: tcod.event.KeyDown) -> Event | None:
    code = event.scancode.name
    if not code or code in _MODIFIER_KEYS:
        return None
    if event.mod & (Modifier.CTRL | Modifier.ALT | Modifier.GUI):
        if code in {"RETURN", "KP_ENTER"} and event.mod & Modifier.ALT:
            return Key("F11", event.repeat)
        pasted = event.sym == tcod.event.KeySym.V and not event.mod & Modifier.ALT
        return _clipboard() if pasted else None
    if lib.SDL_GetKeyFromScancode(event.scancode, event.mod, False) == ord("?"):
        code = "QUESTION"
    return Key(code, event.repeat, bool(event.mod & Modifier.SHIFT))


def _clipboard() -> Typed:
    return Typed(_decoded(ffi.gc(lib.SDL_GetClipboardText(), lib.SDL_free)).strip())

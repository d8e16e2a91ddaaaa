"""Waits for tcod's events, and translates them into the window's own."""

from collections.abc import Iterator

import tcod.event
from tcod.event import KeySym, Modifier, MouseButton, Scancode

from roguelike.ui.window import events, sdl
from roguelike.ui.window.display import Display
from roguelike.ui.window.events import Event

_BY_MEANING = {
    *("ESCAPE", "RETURN", "TAB", "BACKSPACE", "DELETE", "INSERT", "CAPSLOCK"),
    *("HOME", "END", "PAGEUP", "PAGEDOWN"),
    *(f"F{number}" for number in range(1, 13)),
    *(side + key for side in "LR" for key in ("SHIFT", "CTRL", "ALT", "GUI")),
}
"""These follow the player's layout and remapping. All other keys go by their place."""
_SILENT = {side + key for side in "LR" for key in ("SHIFT", "CTRL", "ALT", "GUI")} | {
    "NUMLOCKCLEAR",
    "CAPSLOCK",
    "MODE",
    "UNKNOWN",
}


def listen(display: Display, timeout: float) -> Iterator[Event]:
    """All that has happened. If that is nothing yet, it sleeps for up to `timeout` seconds."""
    # tcod rounds down to a millisecond, which would wake us just too early.
    for heard in sdl.wait(max(0, timeout + 0.001)):
        if (event := _translated(heard, display)) is not None:
            yield event


def _translated(heard: sdl.Heard, display: Display) -> Event | None:
    match heard:
        case events.Typed() | events.Composing() | events.Dropped():
            return heard
        case tcod.event.KeyDown():
            return _key(heard)
        case tcod.event.KeyUp():
            return events.KeyRelease(_code(heard))
        case tcod.event.MouseButtonDown(button=MouseButton.LEFT):
            return events.Click(display.on_frame(heard.position), sdl.is_double(heard))
        case tcod.event.MouseButtonUp(button=MouseButton.LEFT):
            return events.Release(display.on_frame(heard.position))
        case tcod.event.MouseMotion():
            return events.Hover(display.on_frame(heard.position))
        case tcod.event.MouseWheel(y=up) if up:
            return events.Wheel(-up)
        case tcod.event.WindowEvent(type="WindowLeave"):
            return events.Hover(None)
        case tcod.event.WindowEvent(type="WindowExposed" | "PixelSizeChanged"):
            return events.Exposed()
        case tcod.event.WindowEvent(type="EnterFullscreen" | "LeaveFullscreen"):
            display.full_screen = heard.type == "EnterFullscreen"
            return events.FullScreen(display.full_screen)
        case sdl.TexturesLost():
            display.renderer.forget()
            return events.Exposed()
        case tcod.event.Quit():
            return events.Quit()
    return None


def _code(key: tcod.event.KeyboardEvent) -> str:
    if key.sym.name in _BY_MEANING:
        return key.sym.name
    return key.scancode.name or Scancode.UNKNOWN.name


def _key(key: tcod.event.KeyDown) -> Event | None:
    code, shift = _code(key), bool(key.mod & Modifier.SHIFT)
    if code in _SILENT:
        return None
    if key.mod & Modifier.ALT:
        return events.KeyPress("F11", key.repeat) if code in {"RETURN", "KP_ENTER"} else None
    control = key.mod & (Modifier.CTRL | Modifier.GUI)
    if (control and key.sym == KeySym.V) or (shift and code == "INSERT"):
        return events.Typed(sdl.clipboard().strip())
    if control:
        return None
    if sdl.character_at(key.scancode, key.mod) == "?":
        code = "QUESTION"
    return events.KeyPress(code, key.repeat, shift)

"""What tcod lacks or gets wrong, reached through SDL itself. Each function says why."""

import math
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import tcod.event
import tcod.sdl.joystick
import tcod.sdl.render
import tcod.sdl.video
from tcod.cffi import ffi, lib

from roguelike.ui.window.toolkit.events import Composing, Dropped, Maker, Typed
from roguelike.ui.window.toolkit.geometry import Point

_STANDARD_ERROR = 2
_GL_RENDERER = 0x1F01
_MAKERS: dict[int, Maker] = {
    lib.SDL_GAMEPAD_BUTTON_LABEL_CROSS: "playstation",
    lib.SDL_GAMEPAD_BUTTON_LABEL_B: "nintendo",
}
"""By what is printed on a pad's south button."""


@dataclass(frozen=True)
class TexturesLost:
    """The graphics driver was reset. tcod has no event for that."""


RawEvent = tcod.event.Event | Typed | Composing | Dropped | TexturesLost


def read_pads_on_request() -> None:
    """Left to itself, SDL reads a gamepad every millisecond, which takes 4% of a core."""
    lib.SDL_SetHint(b"SDL_AUTO_UPDATE_JOYSTICKS", b"0")


def maker_of(pad: int) -> Maker:
    """tcod does not say what kind a gamepad is."""
    kind = lib.SDL_GetGamepadTypeForID(pad)
    south = lib.SDL_GetGamepadButtonLabelForType(kind, lib.SDL_GAMEPAD_BUTTON_SOUTH)
    return _MAKERS.get(south, "xbox")


def set_pad_in_use(in_use: bool) -> None:
    """Hides the pointer, and holds off the screen saver, which does not notice gamepads."""
    (lib.SDL_HideCursor if in_use else lib.SDL_ShowCursor)()
    (lib.SDL_DisableScreenSaver if in_use else lib.SDL_EnableScreenSaver)()


def _sleep(timeout: float, poll_every: float | None) -> None:
    """Until there is an event or the time is up. It reads the gamepads in between."""
    end = time.monotonic() + timeout
    while True:
        lib.SDL_UpdateJoysticks()
        left = max(0, end - time.monotonic())
        nap = min(left, poll_every or left)
        if lib.SDL_WaitEventTimeout(ffi.NULL, math.ceil(nap * 1000)) or nap == left:
            return


def wait(timeout: float, poll_every: float | None = None) -> Iterator[RawEvent]:
    """`tcod.event.wait`, but for the few events that it would spoil or leave unread."""
    _sleep(timeout, poll_every)
    raw = ffi.new("SDL_Event*")
    while _next_event(raw, lib.SDL_PEEKEVENT):
        if _is_an_extra_button(raw):
            _next_event(raw, lib.SDL_GETEVENT)
        elif (translated := _translated_here(raw)) is None:
            yield from islice(tcod.event.get(), 1)
        else:
            _next_event(raw, lib.SDL_GETEVENT)
            yield translated


def _next_event(raw: Any, how: int) -> bool:
    return bool(lib.SDL_PeepEvents(raw, 1, how, lib.SDL_EVENT_FIRST, lib.SDL_EVENT_LAST) > 0)


def _is_an_extra_button(raw: Any) -> bool:
    """tcod raises an error for a gamepad's button that it has no name for."""
    is_button = raw.type in (lib.SDL_EVENT_GAMEPAD_BUTTON_DOWN, lib.SDL_EVENT_GAMEPAD_BUTTON_UP)
    return is_button and raw.gbutton.button > max(tcod.sdl.joystick.ControllerButton)


def _translated_here(raw: Any) -> RawEvent | None:
    match raw.type:
        # tcod cuts typed text at 32 bytes, even in the middle of a letter.
        case lib.SDL_EVENT_TEXT_INPUT:
            return Typed(_decoded(raw.text.text))
        # It has no event for the text that an input method is composing.
        case lib.SDL_EVENT_TEXT_EDITING:
            return Composing(_decoded(raw.edit.text))
        # It fails on a file whose name is not UTF-8.
        case lib.SDL_EVENT_DROP_FILE:
            return Dropped(Path(os.fsdecode(ffi.string(raw.drop.data))))
        case lib.SDL_EVENT_RENDER_TARGETS_RESET | lib.SDL_EVENT_RENDER_DEVICE_RESET:
            return TexturesLost()
    return None


def _decoded(text: Any) -> str:
    return bytes(ffi.string(text)).decode("utf-8", "replace") if text else ""


def is_double(click: tcod.event.MouseButtonDown) -> bool:
    """tcod leaves out the count of clicks, which follows the desktop's own double-click time."""
    return bool(click.sdl_event.button.clicks > 1)


def clipboard() -> str:
    """tcod's own reader is private, and fails on text that is not UTF-8."""
    return _decoded(ffi.gc(lib.SDL_GetClipboardText(), lib.SDL_free))


def character_at(place: int, held: int = 0, latin: bool = False) -> str:
    """What a key types in the player's layout. tcod's `Scancode.keysym` is American."""
    symbol = lib.SDL_GetKeyFromScancode(place, held, latin)
    return chr(symbol) if 0x20 < symbol < 0x110000 and symbol != 0x7F else ""


def configure(title: str, hints: dict[str, str]) -> None:
    """tcod sets no hints, and has SDL log every detail. A variable of the same name wins."""
    lib.SDL_SetLogPriorities(lib.SDL_LOG_PRIORITY_CRITICAL)
    lib.SDL_SetAppMetadata(title.encode(), ffi.NULL, ffi.NULL)
    for name, value in hints.items():
        lib.SDL_SetHint(name.encode(), value.encode())


def video_driver() -> str:
    """tcod does not say which it got."""
    return _decoded(lib.SDL_GetCurrentVideoDriver())


def graphics_card() -> str:
    """The name that OpenGL gives it, or "" if the renderer is another. SDL itself does not say."""
    if not lib.SDL_GL_GetCurrentContext():
        return ""
    gl_get_string = ffi.cast("const char *(*)(unsigned)", lib.SDL_GL_GetProcAddress(b"glGetString"))
    return _decoded(gl_get_string(_GL_RENDERER))


def desktop() -> tuple[Point | None, float]:
    """The size that the desktop leaves for windows, and its scale. tcod knows no displays."""
    screen, usable = lib.SDL_GetPrimaryDisplay(), ffi.new("SDL_Rect*")
    size = (usable.w, usable.h) if lib.SDL_GetDisplayUsableBounds(screen, usable) else None
    return size, lib.SDL_GetDisplayContentScale(screen) or 1


def centre(window: tcod.sdl.video.Window) -> None:
    """tcod raises an error where the desktop places windows itself, as on Wayland."""
    middle = lib.SDL_WINDOWPOS_CENTERED_MASK
    lib.SDL_SetWindowPosition(window.p, middle, middle)


def close(renderer: tcod.sdl.render.Renderer, window: tcod.sdl.video.Window) -> None:
    """tcod leaves these to the garbage collector, which may free the window first."""
    ffi.release(renderer.p)
    ffi.release(window.p)


@contextmanager
def stderr_silenced() -> Iterator[None]:
    """SDL tries one driver after another, and ALSA and Wayland print a complaint for each miss."""
    with ExitStack() as undo:
        # A program that was started without a console has no standard error to silence.
        with suppress(OSError):
            kept = os.dup(_STANDARD_ERROR)
            undo.callback(os.close, kept)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, nowhere)
            os.dup2(nowhere, _STANDARD_ERROR)
            undo.callback(os.dup2, kept, _STANDARD_ERROR)
        yield

"""The SDL window. It shows frames enlarged by a whole number, and translates tcod's events."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import numpy as np
import tcod.event
import tcod.sdl.render
import tcod.sdl.sys
import tcod.sdl.video
from PIL import Image
from tcod.event import KeySym, Modifier, MouseButton, Scancode
from tcod.sdl.video import WindowFlags

from roguelike.errors import GameError
from roguelike.shipped import shipped
from roguelike.ui.window.toolkit import events
from roguelike.ui.window.toolkit.events import Event
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.gamepads import Gamepads
from roguelike.ui.window.toolkit.geometry import DEFAULT, SMALLEST, Box, Point, Zoom, zoom_for
from roguelike.ui.window.toolkit.keys import DIGITS, label_of
from roguelike.ui.window.toolkit.renderer import Renderer
from roguelike.ui.window.toolkit.sdl import (
    RawEvent,
    TexturesLost,
    centre,
    character_at,
    clipboard,
    close,
    configure,
    desktop,
    graphics_card,
    is_double,
    set_pad_in_use,
    stderr_silenced,
    video_driver,
    wait,
)

TITLE = "Three Doors"
_HEADLESS_DRIVERS = {"offscreen", "dummy", "evdev"}
_EMULATORS = ("llvmpipe", "softpipe", "swiftshader", "software", "gdi generic", "basic render")
"""What OpenGL drivers call themselves when they draw on the processor."""
_LINUX_CARDS = ("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
_TITLE_BAR = 40
"""At a display scale of 1."""
_HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # With XInput2, a window manager that watches for clicks makes a quick tap arrive twice.
    "SDL_VIDEO_X11_XINPUT2": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_IMPLEMENTED_UI": "composition",
}
_MODIFIERS = {side + key for side in "LR" for key in ("SHIFT", "CTRL", "ALT", "GUI")}
_BY_MEANING = {
    *("ESCAPE", "RETURN", "TAB", "BACKSPACE", "DELETE", "INSERT", "CAPSLOCK"),
    *("HOME", "END", "PAGEUP", "PAGEDOWN"),
    *(f"F{number}" for number in range(1, 13)),
    *_MODIFIERS,
}
"""These follow the player's layout and remapping. All other keys go by their place."""
_BY_CHARACTER = {"?": "QUESTION", "+": "EQUALS", "-": "MINUS", ">": "GREATER", "<": "LESS"}
"""These lie in a different place on almost every layout."""
_IGNORED = _MODIFIERS | {"NUMLOCKCLEAR", "CAPSLOCK", "MODE", "UNKNOWN"}


def _no_window(cause: str) -> GameError:
    return GameError(
        f"No window can be opened: {cause}. "
        "To play in the terminal, add --text, as in: roguelike play run --text"
    )


def video_hints() -> dict[str, str]:
    """X11 comes first where there is one, as tcod's SDL can draw no window frame on Wayland."""
    prefers_x11 = sys.platform == "linux" and os.environ.get("DISPLAY") and not _chosen_driver()
    return _HINTS | ({"SDL_VIDEO_DRIVER": "x11,wayland"} if prefers_x11 else {})


def _chosen_driver() -> str | None:
    return os.environ.get("SDL_VIDEODRIVER") or os.environ.get("SDL_VIDEO_DRIVER")


def _start_video() -> None:
    configure(TITLE, video_hints())
    with stderr_silenced():
        tcod.sdl.sys.init(tcod.sdl.sys.Subsystem.VIDEO)
    # With no display SDL falls back on a driver that shows nothing, and would wait for ever.
    if not _chosen_driver() and video_driver() in _HEADLESS_DRIVERS:
        raise _no_window("there is no display")


def window_size(scale: int, usable: Point | None, display_scale: float) -> Point:
    """The default size times the scale, as far as there is room. Scale 0 suits the screen."""
    width, height = (round(side * max(scale, 1) * display_scale) for side in DEFAULT)
    if usable is not None:
        across, down = usable
        if not scale:
            width, height = max(width, across * 4 // 5), max(height, across * 21 // 50)
        width, height = min(width, across), min(height, down - round(_TITLE_BAR * display_scale))
    return max(width, SMALLEST[0]), max(height, SMALLEST[1])


def _open_window(size: Point) -> tuple[tcod.sdl.video.Window, tcod.sdl.render.Renderer]:
    """With the renderer that SDL chooses, unless that would only emulate a graphics card.

    An emulator is slower than SDL's software renderer, and takes far more memory.
    """
    flags = WindowFlags.RESIZABLE | WindowFlags.ALLOW_HIGHDPI | WindowFlags.HIDDEN
    window = tcod.sdl.video.new_window(*size, title=TITLE, flags=flags)
    new_renderer = partial(tcod.sdl.render.new_renderer, window, vsync=False)
    # Elsewhere even the software renderer reaches the screen through a graphics driver.
    if video_driver() not in {"x11", "windows"}:
        return window, new_renderer()
    configure(TITLE, {"SDL_FRAMEBUFFER_ACCELERATION": "0"})
    if "SDL_RENDER_DRIVER" in os.environ:
        return window, new_renderer()
    if _may_have_a_graphics_card():
        # SDL tries each of its renderers in turn, and the software one last.
        with stderr_silenced():
            renderer = new_renderer()
        if not any(name in graphics_card().lower() for name in _EMULATORS):
            return window, renderer
        close(renderer, window)
        window = tcod.sdl.video.new_window(*size, title=TITLE, flags=flags)
    return window, tcod.sdl.render.new_renderer(window, driver="software", vsync=False)


def _may_have_a_graphics_card() -> bool:
    """On Linux this spares loading llvmpipe to ask its name, whose 60 MB are never freed."""
    return sys.platform != "linux" or any(map(os.path.exists, _LINUX_CARDS))


class Display:
    def __init__(self, scale: int, full_screen: bool) -> None:
        try:
            _start_video()
            self._window, self._sdl = _open_window(window_size(scale, *desktop()))
        except RuntimeError as error:
            raise _no_window(str(error)) from error
        self._window.min_size = SMALLEST
        # Some desktops take no icon, which is no reason to stop.
        with Image.open(shipped("assets", "icon.png")) as icon, suppress(RuntimeError):
            self._window.set_icon(np.asarray(icon.convert("RGBA")))
        self._window.show()
        self.renderer = Renderer(self._sdl)
        self.gamepads = Gamepads()
        self._pad_in_use = False
        self.full_screen = False
        self.text_size = 0
        self._scale = scale
        self._caret: Box | None = None
        self.adjust(scale, full_screen)

    def adjust(self, scale: int, full_screen: bool) -> None:
        """Follows the settings."""
        if full_screen != self.full_screen:
            self.full_screen = full_screen
            with suppress(RuntimeError):
                self._window.fullscreen = full_screen
        if scale != self._scale and not full_screen:
            self._scale = scale
            self._window.size = window_size(scale, *desktop())
            centre(self._window)

    @property
    def zoom(self) -> Zoom:
        return zoom_for(*self._sdl.output_size, self.text_size)

    def _place(self) -> Box:
        """Where the frame lies among the window's pixels."""
        (width, height), zoom = self._sdl.output_size, self.zoom
        return Box(0, 0, min(width, zoom.width * zoom.scale), min(height, zoom.height * zoom.scale))

    def on_frame(self, position: tuple[float, float]) -> Point:
        """The frame's pixel under a position of the pointer."""
        x, y = self._sdl.coordinates_from_window(position)
        place, zoom = self._place(), self.zoom
        return int(x * zoom.width / max(place.w, 1)), int(y * zoom.height / max(place.h, 1))

    def key_label(self, code: str) -> str:
        """What is printed on that key in the player's own layout."""
        is_letter = len(code) == 1 and code in tcod.event.Scancode.__members__
        letter = character_at(tcod.event.Scancode[code], latin=True) if is_letter else ""
        return letter.upper() or label_of(code)

    def show(self, frame: Frame) -> None:
        self._take_text_at(frame)
        if self._pad_in_use != bool(frame.pad):
            self._pad_in_use = bool(frame.pad)
            set_pad_in_use(self._pad_in_use)
        self.renderer.draw(frame.parts, frame.box[2:], self._place())
        self._sdl.present()

    def _take_text_at(self, frame: Frame) -> None:
        """Takes text only while a frame has a caret, and tells input methods where that is."""
        caret = frame.caret
        if caret is not None:
            scale = self._window.size[0] / frame.box.w
            caret = Box(*(round(side * scale) for side in caret))
        if caret is not None and caret != self._caret:
            with suppress(RuntimeError):
                self._window.set_text_input_area(caret, 0)
        if (caret is None) != (self._caret is None):
            (self._window.start_text_input if caret else self._window.stop_text_input)()
        self._caret = caret

    def close(self) -> None:
        """Frees what SDL made, each thing before the one that it belongs to."""
        self.gamepads.close()
        self.renderer.forget()
        close(self._sdl, self._window)


def listen(display: Display, timeout: float) -> Iterator[Event]:
    """All that has happened. If that is nothing yet, it sleeps for up to `timeout` seconds."""
    for raw in wait(timeout, display.gamepads.poll_every):
        if (event := _translated(raw, display)) is not None:
            yield event


def _translated(raw: RawEvent, display: Display) -> Event | None:
    match raw:
        case events.Typed() | events.Composing() | events.Dropped():
            return raw
        case tcod.event.KeyDown():
            return _key(raw)
        case tcod.event.KeyUp():
            return events.KeyRelease(_code(raw))
        case tcod.event.MouseButtonDown(button=MouseButton.LEFT):
            return events.Click(display.on_frame(raw.position), is_double(raw))
        case tcod.event.MouseButtonUp(button=MouseButton.LEFT):
            return events.Release(display.on_frame(raw.position))
        case tcod.event.MouseButtonDown(button=MouseButton.RIGHT):
            return events.Interrupted()
        case tcod.event.WindowEvent(type="WindowFocusLost"):
            return events.Interrupted()
        case tcod.event.ControllerEvent():
            return display.gamepads.translated(raw)
        case tcod.event.MouseMotion():
            return events.Hover(display.on_frame(raw.position))
        case tcod.event.MouseWheel(y=up) if up:
            return events.Wheel(-up, bool(tcod.event.get_modifier_state() & Modifier.CTRL))
        case tcod.event.WindowEvent(type="WindowLeave"):
            return events.Hover(None)
        case tcod.event.WindowEvent(type="WindowExposed" | "PixelSizeChanged"):
            return events.Exposed()
        case tcod.event.WindowEvent(type="EnterFullscreen" | "LeaveFullscreen"):
            display.full_screen = raw.type == "EnterFullscreen"
            return events.FullScreen(display.full_screen)
        case TexturesLost():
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
    if code in _IGNORED:
        return None
    if key.mod & Modifier.ALT:
        return events.KeyPress("F11", key.repeat) if code in {"RETURN", "KP_ENTER"} else None
    control = key.mod & (Modifier.CTRL | Modifier.GUI)
    if (control and key.sym == KeySym.V) or (shift and code == "INSERT"):
        return events.Typed(clipboard().strip())
    if control:
        return None
    character = character_at(key.scancode, key.mod)
    # A French keyboard has its minus on the 6, which must stay a digit.
    if character == "?" or code not in DIGITS:
        code = _BY_CHARACTER.get(character, code)
    return events.KeyPress(code, key.repeat, shift)

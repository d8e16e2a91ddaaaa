"""The SDL window, which shows finished frames enlarged by a whole number."""

import os
from contextlib import suppress

import numpy as np
import tcod.event
import tcod.sdl.render
import tcod.sdl.sys
import tcod.sdl.video
from numpy.typing import NDArray
from PIL import Image
from tcod.cffi import ffi, lib

from roguelike.errors import GameError
from roguelike.shipped import shipped
from roguelike.ui.window.geometry import DEFAULT, SMALLEST, Box, Point, Zoom, zoom_for
from roguelike.ui.window.keys import label_of
from roguelike.ui.window.stderr import stderr_silenced

TITLE = "Three Doors"
_UNSEEN_DRIVERS = {"offscreen", "dummy", "evdev"}
_TITLE_BAR = 40


def _no_window(cause: str) -> GameError:
    return GameError(
        f"No window can be opened: {cause}. "
        "To play in the terminal, add --text, as in: roguelike play run --text"
    )


def _driver() -> str:
    return str(ffi.string(lib.SDL_GetCurrentVideoDriver()).decode())


def _start_video() -> None:
    # tcod has SDL log every detail to the terminal. What fails is reported by us.
    lib.SDL_SetLogPriorities(lib.SDL_LOG_PRIORITY_CRITICAL)
    lib.SDL_SetAppMetadata(TITLE.encode(), ffi.NULL, ffi.NULL)
    lib.SDL_SetHint(b"SDL_VIDEO_ALLOW_SCREENSAVER", b"1")
    # With XInput2, a window manager that watches for clicks makes a quick tap arrive twice.
    lib.SDL_SetHint(b"SDL_VIDEO_X11_XINPUT2", b"0")
    lib.SDL_SetHint(b"SDL_MOUSE_FOCUS_CLICKTHROUGH", b"1")
    with stderr_silenced():
        tcod.sdl.sys.init(tcod.sdl.sys.Subsystem.VIDEO)
    # With no display SDL falls back on a driver that shows nothing, and would wait for ever.
    asked = os.environ.get("SDL_VIDEODRIVER") or os.environ.get("SDL_VIDEO_DRIVER")
    if not asked and _driver() in _UNSEEN_DRIVERS:
        raise _no_window("there is no display")


def _window_size(scale: int) -> Point:
    """The default size times the scale, as far as there is room. Scale 0 suits the screen."""
    screen, usable = lib.SDL_GetPrimaryDisplay(), ffi.new("SDL_Rect*")
    times = max(scale, 1) * (lib.SDL_GetDisplayContentScale(screen) or 1)
    width, height = (round(side * times) for side in DEFAULT)
    if lib.SDL_GetDisplayUsableBounds(screen, usable):
        if not scale:
            width, height = max(width, usable.w * 4 // 5), max(height, usable.w * 21 // 50)
        width, height = min(width, usable.w), min(height, usable.h - _TITLE_BAR)
    return max(width, SMALLEST[0]), max(height, SMALLEST[1])


def _renderer_for(window: tcod.sdl.video.Window) -> tcod.sdl.render.Renderer:
    """Copying one picture needs no graphics driver, which can fail or take 100 MB by itself."""
    if _driver() in {"x11", "windows"}:
        lib.SDL_SetHint(b"SDL_FRAMEBUFFER_ACCELERATION", b"0")
        if "SDL_RENDER_DRIVER" not in os.environ:
            with suppress(RuntimeError):
                return tcod.sdl.render.new_renderer(window, driver="software", vsync=False)
    # SDL tries each of its renderers in turn, and the software one last.
    return tcod.sdl.render.new_renderer(window, vsync=False)


class Display:
    def __init__(self, scale: int, full_screen: bool) -> None:
        flags = tcod.sdl.video.WindowFlags.RESIZABLE | tcod.sdl.video.WindowFlags.ALLOW_HIGHDPI
        try:
            _start_video()
            self._window = tcod.sdl.video.new_window(*_window_size(scale), title=TITLE, flags=flags)
            self._renderer = _renderer_for(self._window)
        except RuntimeError as error:
            raise _no_window(str(error)) from error
        self._window.min_size = SMALLEST
        # Some desktops take no icon, which is no reason to stop.
        with Image.open(shipped("assets", "icon.png")) as icon, suppress(RuntimeError):
            self._window.set_icon(np.asarray(icon.convert("RGBA")))
        self._texture: tcod.sdl.render.Texture | None = None
        self._scale, self._full_screen, self._typing = scale, False, False
        self.adjust(scale, full_screen, typing=False)

    def adjust(self, scale: int, full_screen: bool, typing: bool) -> None:
        """Follows the settings, and takes text only while a screen wants it."""
        if full_screen != self._full_screen:
            lib.SDL_SetWindowFullscreen(self._window.p, full_screen)
            self._full_screen = full_screen
        if scale != self._scale and not full_screen:
            self._window.size = _window_size(scale)
            centre = lib.SDL_WINDOWPOS_CENTERED_MASK
            lib.SDL_SetWindowPosition(self._window.p, centre, centre)
            self._scale = scale
        if typing != self._typing:
            (self._window.start_text_input if typing else self._window.stop_text_input)()
            self._typing = typing

    @property
    def zoom(self) -> Zoom:
        return zoom_for(*self._renderer.output_size)

    def _place(self) -> Box:
        """Where the canvas lies among the window's pixels."""
        (width, height), zoom = self._renderer.output_size, self.zoom
        return Box(0, 0, min(width, zoom.width * zoom.scale), min(height, zoom.height * zoom.scale))

    def on_canvas(self, x: float, y: float) -> Point:
        """The canvas pixel under a position of the pointer."""
        x, y = self._renderer.coordinates_from_window((x, y))
        place, zoom = self._place(), self.zoom
        return int(x * zoom.width / max(place.w, 1)), int(y * zoom.height / max(place.h, 1))

    def key_label(self, code: str) -> str:
        """What is printed on that key in the player's own layout."""
        if len(code) == 1 and code in tcod.event.Scancode.__members__:
            symbol = lib.SDL_GetKeyFromScancode(tcod.event.Scancode[code], 0, True)
            if 0x20 < symbol < 0x110000:
                return chr(symbol).upper()
        return label_of(code)

    def show(self, pixels: NDArray[np.uint32]) -> None:
        height, width = pixels.shape
        if self._texture is None or (self._texture.height, self._texture.width) != pixels.shape:
            self._texture = self._renderer.new_texture(
                width,
                height,
                format=lib.SDL_PIXELFORMAT_RGBX32,
                access=tcod.sdl.render.TextureAccess.STREAMING,
            )
            self._texture.scale_mode = tcod.sdl.render.ScaleMode.NEAREST
        self._texture.update(pixels)
        self._renderer.clear()
        self._renderer.copy(self._texture, dest=self._place())
        self._renderer.present()

    def close(self) -> None:
        """Frees what SDL made, each thing before the one that it belongs to."""
        self._texture = None
        ffi.release(self._renderer.p)
        ffi.release(self._window.p)

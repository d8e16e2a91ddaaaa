"""Xvfb has no graphics card, so its OpenGL is llvmpipe or there is none."""

import subprocess
import sys

import pytest

from tests.ui.window.desktop import needs_x11

_CHOOSE = """
import tcod.sdl.render, tcod.sdl.video
from tcod.cffi import ffi, lib
from roguelike.ui.window.toolkit import display
display._LINUX_CARDS = ["/"]
{change}
ours = display.Display(1, False)
plain = tcod.sdl.render.new_renderer(window := tcod.sdl.video.new_window(99, 99))
print(*(ffi.string(lib.SDL_GetRendererName(each.p)).decode() for each in (ours._sdl, plain)))
ours.close()
display.close(plain, window)
"""


@needs_x11
@pytest.mark.parametrize("is_emulated", [True, False])
def test_sdl_chooses_unless_the_card_is_emulated(laptop, is_emulated):
    code = _CHOOSE.format(change="" if is_emulated else "display._EMULATORS = ()")
    done = subprocess.run([sys.executable, "-c", code], env=laptop, capture_output=True, check=True)
    ours, usual = done.stdout.decode().split()
    assert ours == ("software" if is_emulated else usual)

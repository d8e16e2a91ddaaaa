"""The thin layer over SDL, on its drivers that need neither screen nor sound card."""

import os
import wave

import numpy as np
import pytest
import tcod.sdl.sys
from tcod.cffi import ffi, lib

from roguelike.shipped import shipped
from roguelike.storage.home import home_folder
from roguelike.ui.window import launch
from roguelike.ui.window.display import Display
from roguelike.ui.window.events import Dropped, Quit, Typed
from roguelike.ui.window.listener import events
from roguelike.ui.window.speaker import Speaker


@pytest.fixture(autouse=True)
def _no_devices(monkeypatch):
    # SDL keeps its own copy of the environment, so it is told by hints as well.
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    for hint in (b"SDL_VIDEO_DRIVER", b"SDL_AUDIO_DRIVER"):
        lib.SDL_SetHintWithPriority(hint, b"dummy", lib.SDL_HINT_OVERRIDE)
    yield
    tcod.sdl.sys.quit()


@pytest.fixture
def display():
    opened = Display(1, full_screen=False)
    yield opened
    opened.close()


def heard(display, raw, kind):
    lib.SDL_PushEvent(raw)
    return [event for event in events(display, 0) if isinstance(event, kind)]


def test_a_whole_name_from_an_input_method_arrives_whole(display):
    raw, text = ffi.new("SDL_Event*"), ffi.new("char[]", ("龍" * 20).encode())
    raw.type, raw.text.text = lib.SDL_EVENT_TEXT_INPUT, text
    assert heard(display, raw, Typed) == [Typed("龍" * 20)]


@pytest.mark.parametrize("name", ["подвал.map".encode(), *([b"caf\xe9.map"] * (os.name != "nt"))])
def test_a_dropped_file_keeps_its_name(display, name):
    raw, text = ffi.new("SDL_Event*"), ffi.new("char[]", name)
    raw.type, raw.drop.data = lib.SDL_EVENT_DROP_FILE, text
    assert [os.fsencode(event.path) for event in heard(display, raw, Dropped)] == [name]


def test_a_frame_is_shown_pixel_for_pixel(display):
    zoom = display.zoom
    pixels = np.random.default_rng(1).integers(0, 256, (zoom.height, zoom.width, 4), np.uint8)
    display.show(pixels.view(np.uint32)[:, :, 0])
    assert (display._renderer.read_pixels(format="RGB") == pixels[:, :, :3]).all()


def test_a_damaged_settings_file_is_announced_and_the_close_button_quits(monkeypatch):
    (home_folder() / "settings.json").write_text("{", encoding="utf-8")
    said = []

    def listen(app, _):
        said.append(app.top.text)
        app.handle(Quit())

    monkeypatch.setattr(launch, "_listen", listen)
    assert launch.run_window() == 0
    assert "defaults are in use" in said[0]


@pytest.mark.parametrize(
    "path", sorted(shipped("assets", "sounds").glob("*.wav")), ids=lambda p: p.stem
)
def test_every_sound_reaches_the_device(path):
    speaker = Speaker()
    speaker._device.paused = True
    speaker.play(path.stem, 0.5)
    stream, _ = speaker._sounds[path.stem]
    with wave.open(str(path)) as file:
        assert stream.queued_samples == file.getnframes()
    assert stream.gain == 0.5
    stream.close()


def test_with_no_sound_card_the_game_is_silent(capfd):
    lib.SDL_SetHintWithPriority(b"SDL_AUDIO_DRIVER", b"none", lib.SDL_HINT_OVERRIDE)
    speaker = Speaker()
    speaker.play("dice", 1)
    assert speaker._device is None
    assert capfd.readouterr() == ("", "")

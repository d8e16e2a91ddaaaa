"""The thin layer over SDL, on its drivers that need neither screen nor sound card."""

import os
import wave
from contextlib import closing

import pytest
import tcod.sdl.sys
from tcod.cffi import ffi, lib

from roguelike.cli.main import main
from roguelike.shipped import shipped
from roguelike.storage.home import home_folder
from roguelike.storage.settings import load_settings
from roguelike.ui.window import launch
from roguelike.ui.window.toolkit.display import Display, listen, video_hints, window_size
from roguelike.ui.window.toolkit.events import Composing, Dropped, Quit, Typed
from roguelike.ui.window.toolkit.speaker import Speaker
from tests.ui.window.proof import close_renderers
from tests.ui.window.scripts import escaped


@pytest.fixture(autouse=True)
def _no_devices(monkeypatch):
    # SDL keeps its own copy of the environment, so it is told by hints as well.
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    for hint in (b"SDL_VIDEO_DRIVER", b"SDL_AUDIO_DRIVER"):
        lib.SDL_SetHintWithPriority(hint, b"dummy", lib.SDL_HINT_OVERRIDE)
    yield
    # Quitting frees every renderer.
    close_renderers()
    tcod.sdl.sys.quit()


@pytest.fixture
def display():
    opened = Display(1, full_screen=False)
    yield opened
    opened.close()


def heard(display, raw, kind):
    lib.SDL_PushEvent(raw)
    return [event for event in listen(display, 0) if isinstance(event, kind)]


def test_a_whole_name_from_an_input_method_arrives_whole(display):
    raw, text = ffi.new("SDL_Event*"), ffi.new("char[]", ("龍" * 20).encode())
    raw.type, raw.text.text = lib.SDL_EVENT_TEXT_INPUT, text
    assert heard(display, raw, Typed) == [Typed("龍" * 20)]


@pytest.mark.parametrize("name", ["подвал.map".encode(), *([b"caf\xe9.map"] * (os.name != "nt"))])
def test_a_dropped_file_keeps_its_name(display, name):
    raw, text = ffi.new("SDL_Event*"), ffi.new("char[]", name)
    raw.type, raw.drop.data = lib.SDL_EVENT_DROP_FILE, text
    assert [os.fsencode(event.path) for event in heard(display, raw, Dropped)] == [name]


def test_a_frame_is_shown_as_it_is_drawn_with_no_display(display, sit):
    frame = sit(display.zoom[:2]).frame
    display.show(frame)
    assert (display._sdl.read_pixels(format="RGB") == frame.rgb()).all()


def test_an_input_method_shows_its_text_and_is_told_where_the_caret_is(display, sit):
    sitting = sit(display.zoom[:2])
    sitting.press("N1", "N", "N1")
    sitting.type("Ada")
    raw, text = ffi.new("SDL_Event*"), ffi.new("char[]", "たろ".encode())
    raw.type, raw.edit.text = lib.SDL_EVENT_TEXT_EDITING, text
    sitting.app.handle(*heard(display, raw, Composing))
    (line,) = (each for each in sitting.frame.written if "たろ" in each.text)
    display.show(sitting.frame)
    area = ffi.new("SDL_Rect*")
    lib.SDL_GetTextInputArea(display._window.p, area, ffi.NULL)
    assert area.x == line.box.x + 3 * line.box.h // 2
    assert area.y <= line.box.y < line.box.bottom <= area.y + area.h
    sitting.type("太郎")
    assert "Ada太郎_" in sitting.frame.words


@pytest.mark.parametrize(
    ("variables", "drivers"),
    [
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, "x11,wayland"),
        ({"DISPLAY": ":0", "SDL_VIDEODRIVER": "wayland"}, None),
        ({"DISPLAY": ":0", "SDL_VIDEO_DRIVER": "wayland"}, None),
        ({"WAYLAND_DISPLAY": "wayland-0"}, None),
    ],
)
def test_x11_is_preferred_unless_the_user_chose_a_driver(monkeypatch, variables, drivers):
    with monkeypatch.context() as desktop:
        desktop.setattr("os.environ", variables)
        desktop.setattr("sys.platform", "linux")
        assert video_hints().get("SDL_VIDEO_DRIVER") == drivers


@pytest.mark.parametrize(("display_scale", "height"), [(1, 1260), (1.5, 1240), (2, 1220)])
def test_the_room_for_the_title_bar_grows_with_the_displays_scale(display_scale, height):
    assert window_size(3, (2560, 1300), display_scale) == (2560, height)


def first_screen(monkeypatch, *words):
    """The top screen that a command line opens on."""
    tops = []

    def listen(app, _):
        tops.append(app.top)
        app.handle(Quit())

    monkeypatch.setattr(launch, "_listen", listen)
    assert main(words) == 0
    return tops[0]


@pytest.mark.parametrize(
    "words",
    [
        "--tileset glyphs",
        "--tileset=glyphs MAP",
        "MAP --tileset glyphs",
        "--tileset glyphs play keep",
        "play keep --hero thief --tileset glyphs",
    ],
)
def test_the_command_line_chooses_a_tileset_for_one_sitting(monkeypatch, drawn, words):
    path = str(drawn("@-!-B\n"))
    top = first_screen(monkeypatch, *(path if each == "MAP" else each for each in words.split()))
    assert type(top.context.art).__name__ == "GlyphArt"
    assert load_settings()[0].tileset == "pixel"


def test_the_command_line_opens_a_replay_in_any_tileset(monkeypatch, sit):
    with closing(sit()) as sitting:
        escaped(sitting)
    top = first_screen(monkeypatch, "replay", "1", "--tileset", "glyphs")
    assert (type(top).__name__, top.context.tileset) == ("DungeonReplay", "glyphs")


def test_a_bad_tileset_on_the_command_line_is_explained_over_the_game(monkeypatch, drawn):
    top = first_screen(monkeypatch, "play", "keep", "--tileset", str(drawn("junk", "bad.png")))
    assert "bad.png" in top.text
    assert "goes on in the pixel tileset" in top.text


@pytest.mark.parametrize(("saved", "art"), [("", "Art"), (', "tileset": "glyphs"', "GlyphArt")])
def test_a_settings_file_opens_with_or_without_a_tileset(monkeypatch, saved, art):
    (home_folder() / "settings.json").write_text(f'{{"volume": 20, "format": 1{saved}}}', "utf-8")
    top = first_screen(monkeypatch)
    assert (type(top).__name__, top.context.settings.volume) == ("Title", 20)
    assert type(top.context.art).__name__ == art


def test_a_damaged_settings_file_is_announced_and_the_close_button_quits(monkeypatch):
    (home_folder() / "settings.json").write_text("{", encoding="utf-8")
    assert "defaults are in use" in first_screen(monkeypatch).text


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


def test_an_ambience_is_kept_a_little_ahead_until_it_is_changed_or_turned_off():
    speaker, lap = Speaker(), 8 * 11_025
    speaker._device.paused = True
    for volume in (1, 0.5, 0.25):
        speaker.play_ambience("rain", volume)
    rain = speaker._ambience
    assert (rain.stream.queued_samples, rain.stream.gain) == (lap, 0.25)
    rain.stream.dequeue_audio()
    speaker.play_ambience("rain", 0.25)
    assert speaker._ambience is rain
    assert lap <= rain.stream.queued_samples < 2 * lap
    speaker.play_ambience("wind", 0.25)
    assert speaker._ambience.name == "wind"
    speaker.play_ambience("wind", 0)
    assert speaker._ambience is None


def test_each_change_of_ambience_gets_a_new_stream():
    speaker, earlier = Speaker(), []
    speaker._device.paused = True
    for name in ("rain", "wind") * 10:
        speaker.play_ambience(name, 1)
        assert not any(speaker._ambience.stream is each for each in earlier)
        earlier.append(speaker._ambience.stream)


def test_with_no_sound_card_the_game_is_silent(capfd):
    lib.SDL_SetHintWithPriority(b"SDL_AUDIO_DRIVER", b"none", lib.SDL_HINT_OVERRIDE)
    speaker = Speaker()
    speaker.play("dice", 1)
    speaker.play_ambience("rain", 1)
    assert speaker._device is None
    assert capfd.readouterr() == ("", "")

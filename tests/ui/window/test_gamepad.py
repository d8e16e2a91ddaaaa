"""A gamepad alone is enough for everything."""

from itertools import cycle
from unittest.mock import Mock

import pytest
from tcod.cffi import lib
from tcod.sdl.joystick import ControllerButton

from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.storage.settings import load_settings
from roguelike.ui.window.toolkit.display import Display
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.widgets import key_name
from tests.ui.window.descent.moves import FLOOR_VERBS, door_to, seed_with_a_descent
from tests.ui.window.proof import close_renderers
from tests.ui.window.sofa import NINTENDO, PLAYSTATION, XBOX, VirtualPad

CORRIDOR = "@-.-.-.-.-1-!-B\n1 = monster: goblin x3\n"


@pytest.fixture
def plug(monkeypatch):
    """Plugs a virtual pad into a sitting."""
    monkeypatch.setenv("SDL_VIDEO_DRIVER", "dummy")
    # SDL has read the environment already, and forgets these again when it quits.
    lib.SDL_SetHint(b"SDL_VIDEO_DRIVER", b"dummy")
    lib.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    display = Display(1, full_screen=False)
    yield lambda sitting, ids=XBOX: VirtualPad(sitting, display, ids)
    display.close()
    # SDL takes every renderer with it.
    close_renderers()
    lib.SDL_Quit()


@pytest.fixture
def corridor(sit, drawn):
    return sit().open(Request.of("keep", hero="paladin", map=drawn(CORRIDOR), seed=1))


def take_the_defaults(sitting, pad):
    for _ in range(9):
        if not sitting.screen.endswith("Play"):
            pad.tap("A")


def type_the_seed(pad, digit):
    pad.choose("Type a seed", digit)
    pad.tap("START")


def play_to_the_ending(sitting, pads, pick=None):
    session, taken = sitting.session, []
    session.act = Mock(wraps=session.act)
    bot = make_bot(session.mode, seed=1)
    for pad in cycle(pads):
        if session.outcome is not None:
            break
        taken.append((pick and pick(session)) or bot.choose(session.view(), session.actions()))
        pad.take(taken[-1])
    assert [call.args[0] for call in session.act.call_args_list] == taken
    for _ in range(4):
        if sitting.screen != "EndingScreen":
            pads[0].tap("A")
    assert sitting.screen == "EndingScreen"
    return taken


def test_a_character_is_named_plays_dungeon_run_and_the_replay_is_watched(sit, plug):
    sitting = sit(frame=Frame)
    pad = plug(sitting)
    pad.choose("Dungeon Run", "New character")
    pad.tap("A")
    pad.choose("z", "o", "x", "Erase", "Alphabet", "ë", "Confirm")
    take_the_defaults(sitting, pad)
    assert sitting.top.view.player == "Zoë"
    taken = play_to_the_ending(sitting, [pad])
    pad.choose("Replay")
    pad.tap("DPAD_RIGHT", "DPAD_RIGHT", "DPAD_LEFT")
    assert sitting.top.replay.position == 1
    pad.tap("A")
    sitting.wait(len(taken))
    assert sitting.top.replay.position == len(taken)


def test_dungeon_keep_is_played_to_an_ending(sit, plug):
    sitting = sit(frame=Frame)
    pad = plug(sitting)
    pad.choose("Dungeon Keep")
    type_the_seed(pad, "3")
    take_the_defaults(sitting, pad)
    assert len(play_to_the_ending(sitting, [pad])) > 10


def test_two_pads_take_turns_at_any_seat_of_the_mansion(sit, plug):
    sitting = sit(frame=Frame)
    pads = plug(sitting), plug(sitting)
    pads[0].tap("DPAD_RIGHT", "DPAD_RIGHT", "A")
    type_the_seed(pads[1], "3")
    pads[0].tap("DPAD_LEFT", "DPAD_LEFT", "DPAD_LEFT", "A")
    for _ in range(9):
        if sitting.screen == "GuestPicker":
            pads[1].tap("A")
    pads[0].choose("Begin")
    assert len(play_to_the_ending(sitting, pads)) > 10


def test_the_descent_is_played_to_an_ending(sit, plug):
    def give_up_on_the_second_floor(session):
        view = session.view()
        return "end round" if view.battle and view.floor.number > 1 else None

    sitting = sit(frame=Frame)
    pad = plug(sitting)
    pad.choose("The Descent")
    type_the_seed(pad, str(seed_with_a_descent("knight")))
    take_the_defaults(sitting, pad)
    verbs = {e.split()[0] for e in play_to_the_ending(sitting, [pad], give_up_on_the_second_floor)}
    assert set(FLOOR_VERBS) <= verbs


def test_a_setting_is_changed_from_the_menu_of_a_game(corridor, plug):
    pad = plug(corridor)
    pad.tap("START")
    pad.choose("Settings", "High contrast On", "Change keys")
    pad.tap("A", "X", "B", "B")
    settings = load_settings()[0]
    assert (settings.high_contrast, settings.keys, corridor.screen) == (True, {}, "DungeonPlay")


def test_buttons_show_the_glyphs_of_the_device_last_used(sit, plug):
    sitting = sit()
    sitting.press("F2")

    def back_shows():
        return key_name(sitting.frame, sitting.spot("Back").keys)

    for ids, east in ((XBOX, "🅑"), (PLAYSTATION, "◎"), (NINTENDO, "🅐")):
        pad = plug(sitting, ids)
        assert back_shows() == east
        sitting.press("DOWN")
        assert back_shows() == "Esc"
        pad.tilt("LEFTX", 0.2)
        assert back_shows() == "Esc"
        pad.tap("DPAD_UP")
        assert back_shows() == east
        pad.unplug()
        assert back_shows() == "Esc"


def test_a_pad_that_is_pulled_out_stops_walking_and_plays_on_when_it_is_back(corridor, plug):
    pad = plug(corridor)
    pad.tilt("LEFTX", 1)
    pad.unplug()
    corridor.wait(5)
    assert corridor.top.view.position == (1, 0)
    plug(corridor).tilt("LEFTX", 1)
    assert corridor.top.view.position == (2, 0)


def test_a_stick_takes_one_step_for_each_push_however_it_trembles(corridor, plug):
    pad = plug(corridor)
    for share in (0.3, 0.5, 0.7, 0.55, 0.7, 0.5, 1, 0, -0.4, 0):
        pad.tilt("LEFTX", share)
    assert (corridor.top.view.position, corridor.session.revision) == ((1, 0), 1)


def test_a_held_direction_walks_as_far_as_a_fight_and_does_not_avoid_it(corridor, plug):
    plug(corridor).set_button(ControllerButton.DPAD_RIGHT, True)
    corridor.wait(9)
    assert (corridor.top.view.position, corridor.session.revision) == ((5, 0), 5)


def test_in_a_fight_the_d_pad_moves_the_focus_and_an_avoid_is_chosen_with_it(corridor, plug):
    pad = plug(corridor)
    pad.tap(*["DPAD_RIGHT"] * 7, "DPAD_LEFT")
    assert corridor.session.revision == 5
    pad.choose("avoid east")
    assert corridor.session.latest[0].kind == "avoid"


def test_a_hammered_button_does_nothing_on_the_screen_that_it_brought_up(sit, plug):
    sitting = sit()
    pad = plug(sitting)
    pad.tap("A", "A", "A", pause=0.15)
    assert sitting.screen == "Home"
    sitting.wait(0.5)
    pad.tap("A")
    assert sitting.screen != "Home"


def test_a_pad_that_is_picked_up_shows_its_focus_before_it_presses_it(corridor, plug):
    pad = plug(corridor)
    corridor.press(*["RIGHT"] * 5)
    pad.tap("A")
    assert corridor.session.revision == 5
    pad.tap("A")
    assert corridor.session.latest[0].kind == "attack"


def test_a_die_is_picked_aimed_and_put_down(sit, plug):
    sitting = sit()
    door_to(sitting, "orc", "goblin")()
    pad, controls = plug(sitting), sitting.top.controls
    pad.tap("DPAD_LEFT", "A")
    aims = {sitting.frame.focus}
    for way in ("DPAD_RIGHT", "DPAD_DOWN", "DPAD_LEFT", "DPAD_UP"):
        pad.tap(way)
        aims.add(sitting.frame.focus)
    assert len(aims) > 1
    assert aims <= {target.name for target in controls.moves}
    pad.tap("B")
    assert (controls.held, sitting.screen, sitting.session.revision) == (None, "DescentPlay", 1)


def test_the_triggers_zoom_and_the_left_stick_explains(corridor, plug):
    pad = plug(corridor)
    pad.tilt("TRIGGERLEFT", 1)
    assert corridor.context.settings.zoom < 0
    pad.tap("LEFTSTICK", "DPAD_RIGHT")
    assert (corridor.top.explaining, corridor.session.revision) == (True, 0)
    pad.tap("B")
    assert (corridor.top.explaining, corridor.screen) == (False, "DungeonPlay")


def test_the_focus_scrolls_a_long_list(sit, plug):
    sitting = sit()
    pad = plug(sitting)
    for number in range(9):
        sitting.context.store.create_character(f"Ada {number}", "wizard")
    pad.choose("Dungeon Run", "Load a character")
    seen = set()
    for way in ["DPAD_DOWN"] * 9 + ["DPAD_UP"] * 9:
        pad.tap(way)
        seen.add(sitting.frame.focus)
    assert seen >= {f"load Ada {number}" for number in range(9)}


def test_a_button_that_tcod_has_no_name_for_is_ignored(corridor, plug):
    pad = plug(corridor)
    pad.set_button(lib.SDL_GAMEPAD_BUTTON_MISC6, True)
    pad.tap("DPAD_RIGHT")
    assert corridor.session.revision == 1


def test_the_north_button_takes_a_stair(sit, drawn, plug):
    tower = drawn("floor: A\n@->\nfloor: B\n<-!-B")
    sitting = sit().open(Request.of("keep", hero="paladin", map=tower, seed=1))
    sitting.press("D", "E")
    pad = plug(sitting)
    pad.tap("Y")
    assert sitting.taken[-1] == "descend"

"""The gamepads that are plugged in, and their events in the toolkit's terms."""

import time
from contextlib import suppress

import tcod.event
import tcod.sdl.joystick
from tcod.sdl.joystick import ControllerAxis, ControllerButton, GameController

from roguelike.ui.window.toolkit.events import Event, PadButton, PadChanged, PadStick
from roguelike.ui.window.toolkit.sdl import maker_of, read_pads_on_request

BUTTONS = {
    ControllerButton.A: "press",
    ControllerButton.B: "back",
    ControllerButton.X: "main",
    ControllerButton.Y: "other",
    ControllerButton.LEFTSHOULDER: "previous",
    ControllerButton.RIGHTSHOULDER: "next",
    ControllerButton.START: "menu",
    ControllerButton.BACK: "map",
    ControllerButton.LEFTSTICK: "explain",
    ControllerButton.RIGHTSTICK: "log",
    ControllerButton.DPAD_UP: "north",
    ControllerButton.DPAD_DOWN: "south",
    ControllerButton.DPAD_LEFT: "west",
    ControllerButton.DPAD_RIGHT: "east",
}
"""tcod names the buttons after those in the same places on an Xbox pad."""
_AXES: dict[int, tuple[str, int]] = {
    ControllerAxis.LEFTX: ("left", 0),
    ControllerAxis.LEFTY: ("left", 1),
    ControllerAxis.RIGHTX: ("right", 0),
    ControllerAxis.RIGHTY: ("right", 1),
    ControllerAxis.TRIGGERLEFT: ("left trigger", 0),
    ControllerAxis.TRIGGERRIGHT: ("right trigger", 0),
}
_FULL_TILT = 32767
_POLL_IN_USE, _POLL_AT_REST, _RESTS_AFTER = 0.008, 0.04, 2.0
"""In seconds. Even the longer wait is shorter than a tap on a button."""


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, GameController] = {}
        """tcod closes a pad as soon as nothing holds it."""
        self._rests_at = 0.0
        read_pads_on_request()
        # Where SDL cannot look for pads, the keyboard and the mouse still work.
        with suppress(RuntimeError):
            tcod.sdl.joystick.init()

    @property
    def poll_every(self) -> float | None:
        """Pads cannot wake a program, so they have to be asked this often."""
        if not self._open:
            return None
        return _POLL_IN_USE if time.monotonic() < self._rests_at else _POLL_AT_REST

    def translated(self, raw: tcod.event.ControllerEvent) -> Event | None:
        pad = raw.which
        match raw:
            case tcod.event.ControllerDevice(type="CONTROLLERDEVICEADDED"):
                # It may have been pulled out again already.
                with suppress(RuntimeError):
                    self._open[pad] = raw.controller
                    return PadChanged(maker_of(pad))
            case tcod.event.ControllerDevice(type="CONTROLLERDEVICEREMOVED"):
                self._open.pop(pad, None)
                return PadChanged(next(map(maker_of, self._open), None))
            case tcod.event.ControllerButton(button=button) if button in BUTTONS:
                self._rests_at = time.monotonic() + _RESTS_AFTER
                return PadButton(pad, maker_of(pad), BUTTONS[button], raw.pressed)
            case tcod.event.ControllerAxis(axis=axis, value=value):
                if abs(value) > _FULL_TILT // 2:
                    self._rests_at = time.monotonic() + _RESTS_AFTER
                return PadStick(pad, maker_of(pad), *_AXES[axis], value / _FULL_TILT)
        return None

    def close(self) -> None:
        self._open.clear()

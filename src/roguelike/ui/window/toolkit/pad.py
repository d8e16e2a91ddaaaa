"""Gamepad input, independent of SDL. Each button stands for a key, which screens handle.

`PadReader` turns buttons and sticks into presses, and repeats one that is held. `keys_for` picks
the key that each stands for on the screen in sight, and a button that has that key shows the pad's
glyph in its place. Every other button is reached by moving the focus.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from roguelike.grid.directions import WAYS
from roguelike.ui.window.toolkit.events import Maker, PadButton, PadStick
from roguelike.ui.window.toolkit.keys import START, Bindings

_MARKED = ("press", "back", "main", "other", "previous", "next", "out", "in", "menu", "map")
_MARKINGS: dict[Maker, str] = {
    "xbox": "🅐 🅑 🅧 🅨 LB RB LT RT Start Select",
    "playstation": "⊗ ◎ ▣ ◬ L1 R1 L2 R2 Start Select",
    "nintendo": "🅑 🅐 🅨 🅧 L R ZL ZR + -",
}
_COMMON = {"north": "↑", "south": "↓", "west": "←", "east": "→", "explain": "L3", "log": "R3"}
GLYPHS = {
    maker: dict(zip(_MARKED, markings.split(), strict=True))
    | _COMMON
    | {"page up": "RS↑", "page down": "RS↓"}
    for maker, markings in _MARKINGS.items()
}
"""What is printed on each control. A control is named for its job: `gamepads` says which it is."""

_KEYS = {
    "press": "RETURN",
    "back": "ESCAPE",
    "menu": START[0],
    "previous": "TAB",
    "next": "TAB",
    "page up": "PAGEUP",
    "page down": "PAGEDOWN",
    "in": "EQUALS",
    "out": "MINUS",
}
_COMMANDS = {
    **{way: way for way in WAYS},
    "map": "show map",
    "explain": "explain",
    "log": "log",
}
_OTHER_ACTIONS = ("end turn", "search", "traverse", "flee", "down", "up", "rest")
"""The north button takes the first of these that is in sight."""

_STICKS = {
    "left": (("west", "east"), ("north", "south")),
    "right": (("", ""), ("page up", "page down")),
    "left trigger": (("", "out"), ("", "")),
    "right trigger": (("", "in"), ("", "")),
}
"""What a stick presses when it is pushed left or right, and up or down."""
_PUSHED, _LET_GO = 0.6, 0.35
"""A stick presses beyond the first tilt and lets go below the second, so that it cannot flutter."""
_REPEATING = {*WAYS, "previous", "next", "page up", "page down"}
_REPEAT_DELAY, _REPEAT_EVERY = 0.4, 0.12


class PadPress(NamedTuple):
    control: str
    repeat: bool = False


class PadReader:
    """Reads all pads as one, so any of them plays whoever is to move."""

    def __init__(self) -> None:
        self._tilts: dict[tuple[int, str], list[float]] = defaultdict(lambda: [0.0, 0.0])
        self._pushed: dict[tuple[int, str], tuple[int, int]] = {}
        """For each stick that is pushed: along which axis, and to which side."""
        self._held: tuple[int, str] | None = None
        self.repeat_at: float | None = None

    def read(self, event: PadButton | PadStick, now: float) -> PadPress | None:
        if isinstance(event, PadStick):
            return self._tilt(event, now)
        if event.down:
            return self._press(event.pad, event.control, now)
        self._release(event.pad, event.control)
        return None

    def repeat(self, now: float) -> PadPress | None:
        """The control that is held, if it is time to press it again."""
        if self._held is None or self.repeat_at is None or now < self.repeat_at:
            return None
        self.repeat_at = now + _REPEAT_EVERY
        return PadPress(self._held[1], repeat=True)

    def stop_repeating(self) -> None:
        self._held = self.repeat_at = None

    def _press(self, pad: int, control: str, now: float) -> PadPress | None:
        if not control:
            return None
        self._held = pad, control
        self.repeat_at = now + _REPEAT_DELAY if control in _REPEATING else None
        return PadPress(control)

    def _release(self, pad: int, control: str) -> None:
        if self._held == (pad, control):
            self.stop_repeating()

    def _tilt(self, event: PadStick, now: float) -> PadPress | None:
        """A stick keeps its direction until it leaves it, so a diagonal push is one step."""
        stick, controls = (event.pad, event.stick), _STICKS[event.stick]
        tilt = self._tilts[stick]
        tilt[event.axis] = event.tilt
        if stick in self._pushed:
            axis, side = self._pushed[stick]
            if tilt[axis] * side >= _LET_GO:
                return None
            del self._pushed[stick]
            self._release(event.pad, controls[axis][side > 0])
        # SDL reports one axis at a time, so the other's tilt may be out of date.
        if abs(event.tilt) < _PUSHED:
            return None
        self._pushed[stick] = event.axis, 1 if event.tilt > 0 else -1
        return self._press(event.pad, controls[event.axis][event.tilt > 0], now)


def keys_for(in_sight: Sequence[tuple[str, ...]], keys: Bindings, is_game: bool) -> dict[str, str]:
    """The key that each control stands for, given the keys of each button in sight."""
    found = _KEYS | {name: code for name, e in _COMMANDS.items() for code in keys.of(e)[:1]}
    main = ("BACKSPACE", "DELETE", *keys.of("roll"), "SPACE")
    main_button = next((button for button in in_sight if set(button) & set(main)), main[2:])
    found["main"] = next(code for code in main if code in main_button)
    # In a menu these letters mean something else.
    actions = [code for name in _OTHER_ACTIONS for code in keys.of(name)[:1]] if is_game else []
    spare = {code for button in in_sight if button != main_button for code in button}
    if other := next((code for code in (*actions, "F2") if code in spare), None):
        found["other"] = other
    return found

"""The player's input, independent of SDL, and the rule that each input acts exactly once.

An input goes to the buttons of the frame that is on the screen, even during an animation. But hands
are slower than the game: the second half of a double click, or a key that is still held, was meant
for the screen before. `Gestures` tells those from new inputs. Points are in the frame's pixels.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from roguelike.ui.window.toolkit.geometry import Point

REACTION = 0.6
"""The seconds that a player needs to notice that the question has changed."""
_UNSEEN = 0.1
"""Seconds after a frame is shown, in which no click can be an answer to it."""
_HAMMERING = 0.3
"""A pad's button that is pressed again within these seconds is like a double click."""
_ACTING = ("press", "main", "other")
"""The controls of a pad whose meaning depends on the screen."""

Maker = Literal["xbox", "playstation", "nintendo"]
"""Whose markings a gamepad has. Most others copy those of the Xbox."""


@dataclass(frozen=True)
class KeyPress:
    code: str
    """As in "W", "N1", "KP_8" or "F1". `display` says which keys are named by their place."""
    repeat: bool = False
    shift: bool = False
    pad: str = ""
    """The gamepad's control that stands for this key, if that is what was pressed."""


@dataclass(frozen=True)
class KeyRelease:
    code: str


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method has so far, and has not yet typed."""

    text: str


@dataclass(frozen=True)
class Click:
    point: Point
    double: bool = False
    """Whether it follows another closely enough for the desktop to call them a double click."""


@dataclass(frozen=True)
class Release:
    """The button of a click comes up again, which ends a drag."""

    point: Point


@dataclass(frozen=True)
class Interrupted:
    """The window has lost the focus, or the right button was pressed. What is held is let go."""


@dataclass(frozen=True)
class PadButton:
    pad: int
    maker: Maker
    control: str
    down: bool


@dataclass(frozen=True)
class PadStick:
    """A stick or a trigger has moved."""

    pad: int
    maker: Maker
    stick: str
    axis: int
    """0 is across, and 1 is down."""
    tilt: float
    """From -1 to 1."""


@dataclass(frozen=True)
class PadChanged:
    """A gamepad was plugged in or pulled out."""

    maker: Maker | None
    """That of the new pad or of one that is left, if any."""


@dataclass(frozen=True)
class Hover:
    point: Point | None
    """`None` once the pointer has left the window."""


@dataclass(frozen=True)
class Wheel:
    down: int
    control: bool = False


@dataclass(frozen=True)
class Dropped:
    path: Path


@dataclass(frozen=True)
class Exposed:
    """The window has lost its picture, or changed its size."""


@dataclass(frozen=True)
class FullScreen:
    """The window has entered or left full screen, perhaps at the desktop's own command."""

    on: bool


@dataclass(frozen=True)
class Quit:
    pass


Input = KeyPress | KeyRelease | Typed | Composing | Click | Wheel | Dropped
PadEvent = PadButton | PadStick | PadChanged
Event = Input | PadEvent | Release | Interrupted | Hover | Exposed | FullScreen | Quit


class Gestures:
    def __init__(self) -> None:
        self._screen: object = None
        self._question: Hashable = None
        self._changed_at = -REACTION
        self._shown_at: float | None = None
        self._clicked: Point | None = None
        self._held: str | None = None
        self._hold_is_spent = self._click_is_spent = False
        self._pad_press = KeyPress("")
        self._pad_pressed_at = 0.0

    def ask(self, screen: object, question: Hashable, now: float) -> None:
        """Notes what is being asked. If that is new, the click or key in progress is used up."""
        if (screen, question) != (self._screen, self._question):
            self._changed_at = now if screen is self._screen else now - 2 * REACTION
            self._screen, self._question = screen, question
            self._hold_is_spent = self._click_is_spent = True
            self._shown_at = None

    def shown(self, now: float) -> None:
        """Notes that a frame has reached the screen."""
        self._shown_at = now if self._shown_at is None else self._shown_at

    def is_spent(self, event: Event, now: float) -> bool:
        """Tracks an event, and says whether it only continues a click or key that is used up."""
        match event:
            case Click(point, double):
                # SDL times a click when it reads it, so a slow first half can hide a double.
                blind = self._shown_at is not None and now - self._shown_at < _UNSEEN
                double, self._clicked = double or (blind and point == self._clicked), point
                spent, self._click_is_spent = double and self._click_is_spent, False
                return spent
            case KeyPress(pad=control) if control:
                return self._hold_is_spent if event.repeat else self._is_hammered(event, now)
            case KeyPress(code, repeat=False):
                self._held, self._hold_is_spent = code, False
            case KeyPress(code):
                return self._hold_is_spent or code != self._held
            case KeyRelease(code) if code == self._held:
                self._held = None
            case Typed():
                return self._held is not None and self._hold_is_spent
        return False

    def _is_hammered(self, press: KeyPress, now: float) -> bool:
        """Whether it is one of a quick run of presses that began when the button meant another."""
        first, is_quick = self._pad_press, now - self._pad_pressed_at < _HAMMERING
        self._pad_pressed_at, self._held = now, None
        is_run = is_quick and press.pad == first.pad and press.pad in _ACTING
        if is_run and (self._hold_is_spent or press.code != first.code):
            return True
        self._pad_press, self._hold_is_spent = press, False
        return False

    def is_too_soon(self, now: float) -> bool:
        """Whether the screen has only just changed its question."""
        return now - self._changed_at < REACTION

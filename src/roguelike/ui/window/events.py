"""What the player does, free of SDL. Points are in the pixels of the frame."""

from dataclasses import dataclass
from pathlib import Path

from roguelike.ui.window.geometry import Point


@dataclass(frozen=True)
class KeyPress:
    code: str
    """As in "W", "N1", "KP_8" or "F1". `listener` says which keys are named by their place."""
    repeat: bool = False
    shift: bool = False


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
class Hover:
    point: Point | None
    """`None` once the pointer has left the window."""


@dataclass(frozen=True)
class Wheel:
    down: int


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
Event = Input | Release | Hover | Exposed | FullScreen | Quit

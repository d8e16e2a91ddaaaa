"""What the player does, free of SDL. Points are in canvas pixels."""

from dataclasses import dataclass
from pathlib import Path

from roguelike.ui.window.geometry import Point


@dataclass(frozen=True)
class KeyPress:
    code: str
    """The key's place on the keyboard whatever the layout, as in "W", "N1", "KP_8" or "F1"."""
    repeat: bool = False
    shift: bool = False


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Click:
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
class Quit:
    pass


Event = KeyPress | Typed | Click | Hover | Wheel | Dropped | Exposed | Quit

"""What all screens offer, and how one says which comes next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from roguelike.ui.window.events import Event, KeyPress

if TYPE_CHECKING:
    from roguelike.ui.window.canvas import Canvas
    from roguelike.ui.window.context import Context


class Screen:
    """One page of the window. It draws itself whole, and its buttons return what comes next."""

    mode = ""
    """The game that it belongs to, which sets its colours and its help."""
    overlay = False
    """Whether the screen below shows through."""
    typing = False
    """Whether letters are text here, and not commands."""
    steers = False
    """Whether the direction keys move a hero here, and not the focus."""

    def __init__(self, context: "Context") -> None:
        self.context = context
        self.focus: str | None = None
        self.explaining = False
        """Whether the focus moves among explanations, and not among buttons."""

    @property
    def mood(self) -> str:
        return self.mode

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def explain(self) -> None:
        self.explaining, self.focus = True, None

    def intercept(self, event: Event) -> "Next":
        """Sees each event before the buttons do. Anything but `None` keeps it from them."""
        return None

    def allows_repeat(self, key: KeyPress) -> bool:
        """Whether a held key may press its button again."""
        return key.code in {"PAGEUP", "PAGEDOWN"}

    def wake_at(self) -> float | None:
        """When the screen next changes by itself, if ever."""
        return None

    def wake(self) -> "Next":
        return None

    def uncovered(self) -> None:
        """Called when the screens above have closed."""

    def closed(self) -> None:
        """Called when it leaves the stack, or the window closes."""


@dataclass(frozen=True)
class Close:
    """Closes so many screens, and then does `then`, if given."""

    count: int = 1
    then: "Callable[[], Next] | None" = None


@dataclass(frozen=True)
class Afresh:
    """Closes all but the title screen, opens these, and then does `then`, if given."""

    screens: tuple[Screen, ...] = ()
    then: "Callable[[], Next] | None" = None


STAY = Close(0)
BACK = Close(1)
QUIT = Close(1_000_000)

Next = Screen | Close | Afresh | None
"""A screen opens on top of the current one. `None` changes nothing."""


def back() -> Next:
    return BACK


def earliest(*times: float | None) -> float | None:
    return min((time for time in times if time is not None), default=None)

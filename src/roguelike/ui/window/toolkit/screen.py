"""The base class of all screens."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from roguelike.modes.registry import description_of
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Event, KeyPress
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Point
from roguelike.ui.window.toolkit.transitions import Next, Press, Transition

if TYPE_CHECKING:
    from roguelike.view import View


class Screen(Transition):
    """One page of the window. It draws itself whole, and its buttons return what comes next."""

    overlay = False
    """Whether the screen below shows through."""
    typing = False
    """Whether letters are text here, and not commands."""
    steers = False
    """Whether the direction keys move a hero here, and not the focus."""

    place_mood = ""
    """The mood of the place in the game at which it was opened, if that has one of its own."""
    place_ambience = ""
    """The same for what is heard there."""

    def __init__(self, context: Context, mode: str = "") -> None:
        self.context = context
        self.mode = mode
        """The game that it belongs to, which sets its colours and its help."""
        self.focus: str | None = None
        self.explaining = False
        """Whether the focus moves among explanations, and not among buttons."""

    @property
    def mood(self) -> str:
        return self.place_mood or (description_of(self.mode).mood if self.mode else "")

    @property
    def ambience(self) -> str:
        return self.place_ambience or (description_of(self.mode).ambience if self.mode else "")

    @property
    def question(self) -> Hashable:
        """A value that changes whenever the screen asks something new. See `Gestures`."""
        return None

    @property
    def game_view(self) -> "View | None":
        """The view of the game that it shows, if any. The help gives that game's rules."""
        return None

    @property
    def directions_are_risky(self) -> bool:
        """Whether a direction key would now take a risk, such as avoiding a fight."""
        return False

    @property
    def is_outdated(self) -> bool:
        """Whether it should be drawn again although an overlay lies on it."""
        return False

    @property
    def is_dragging(self) -> bool:
        """Whether something follows the pointer until `release`."""
        return False

    def release(self, point: Point) -> Next:
        return None

    def cancel_drag(self) -> None:
        """Ends any drag, with nothing done."""

    @property
    def pad_focus(self) -> str | None:
        """The likeliest button. With a gamepad, it has the focus while no other does."""
        return None

    def focus_stops(self, buttons: list[Hotspot]) -> list[Hotspot]:
        """Those of the buttons in sight that the focus moves among."""
        return buttons

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def coming_screens(self) -> Sequence["Screen"]:
        """Those that it is about to open, so that they can be drawn ahead."""
        return ()

    def explain(self) -> None:
        self.explaining, self.focus = True, None

    def intercept(self, event: Event) -> Next:
        """Sees each event before the buttons do. Returning anything but `None` consumes it."""
        return None

    def press_for(self, code: str) -> Press | None:
        """What a key does when no button in sight has it."""
        return None

    def allows_repeat(self, key: KeyPress) -> bool:
        """Whether a held key may press its button again."""
        return key.code in {"PAGEUP", "PAGEDOWN"}

    def wake_at(self) -> float | None:
        """When the screen next changes by itself, if ever."""
        return None

    def wake(self) -> Next:
        return None

    def uncovered(self) -> None:
        """Called when the screens above have closed."""

    def closed(self) -> None:
        """Called when it leaves the stack, or the window closes."""


@dataclass(frozen=True)
class ResetStack(Transition):
    """Closes all but the title screen, opens these, and then does `then`, if given."""

    screens: tuple[Screen, ...] = ()
    then: Press | None = None


def earliest(*times: float | None) -> float | None:
    return min((time for time in times if time is not None), default=None)

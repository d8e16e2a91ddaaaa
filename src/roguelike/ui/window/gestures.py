"""The rule of input: it acts on what the player saw when making it, exactly once.

So an input goes to the buttons of the frame in sight, whatever is moving. But a hand is slower than
the game: the second half of a double click, a key that is still held and a step that was already
on its way were all made for the question before. This tells those from new inputs.
"""

from collections.abc import Hashable

from roguelike.ui.window.events import Click, Event, KeyPress, KeyRelease, Typed
from roguelike.ui.window.geometry import Point

REACTION = 0.6
"""Seconds in which a player sees that a question has changed, and stops."""
_UNSEEN = 0.1
"""Seconds after a frame is shown, in which no click can be an answer to it."""


class Gestures:
    def __init__(self) -> None:
        self._screen: object = None
        self._question: Hashable = None
        self._changed_at = -REACTION
        self._shown_at: float | None = None
        self._clicked: Point | None = None
        self._held: str | None = None
        self._hold_is_spent = self._click_is_spent = False

    def ask(self, screen: object, question: Hashable, now: float) -> None:
        """Notes what is being asked. If that is new, whatever the hands are doing is spent."""
        if (screen, question) != (self._screen, self._question):
            self._changed_at = now if screen is self._screen else now - 2 * REACTION
            self._screen, self._question = screen, question
            self._hold_is_spent = self._click_is_spent = True
            self._shown_at = None

    def shown(self, now: float) -> None:
        """Notes that a frame has reached the screen."""
        self._shown_at = now if self._shown_at is None else self._shown_at

    def is_spent(self, event: Event, now: float) -> bool:
        """Follows the hands, and says whether an event is only the rest of a spent gesture."""
        match event:
            case Click(point, double):
                # SDL times a click when it reads it, so a slow first half can hide a double.
                blind = self._shown_at is not None and now - self._shown_at < _UNSEEN
                double, self._clicked = double or (blind and point == self._clicked), point
                spent, self._click_is_spent = double and self._click_is_spent, False
                return spent
            case KeyPress(code, repeat=False):
                self._held, self._hold_is_spent = code, False
            case KeyPress(code):
                return self._hold_is_spent or code != self._held
            case KeyRelease(code) if code == self._held:
                self._held = None
            case Typed():
                return self._held is not None and self._hold_is_spent
        return False

    def is_too_soon(self, now: float) -> bool:
        """Whether the screen has only just changed its question."""
        return now - self._changed_at < REACTION

"""How long a card of the computer's stays up: for its words, and then for as long as it is held."""

from roguelike.ui.session.mansion import PACES
from roguelike.ui.window.context import Context
from roguelike.ui.window.geometry import Box, Point

_GLANCE = 1.0
"""Seconds to take in a card's picture, or to notice that it is no longer held."""


class Reading:
    def __init__(self, context: Context, text: str) -> None:
        self._context, pace = context, PACES[context.settings.bot_pace]
        self._until = context.now + _GLANCE + pace.reading_time(text)
        self.held = pace.waits
        """By a key or a click, or by the setting."""
        self.pointed = False
        self._places: set[Point | None] = set()

    @property
    def ends_at(self) -> float | None:
        return None if self.held or self.pointed else self._until

    def point(self, pointer: Point | None, card: Box) -> None:
        """A pointer that has lain still since the card came up is not pointing at it."""
        self._places.add(pointer)
        pointed = len(self._places) > 1 and pointer is not None and card.holds(pointer)
        if self.pointed and not pointed:
            self._until = max(self._until, self._context.now + _GLANCE)
        self.pointed = pointed

    @property
    def advice(self) -> str:
        if self.held:
            return "This card waits for you."
        if self.pointed:
            return "This card waits while you point at it."
        return "This card closes by itself. Point at it to keep it."

"""Fills a frame from a stack of screens: the top one, over a dim picture of what lies below."""

from collections.abc import Sequence

from roguelike.ui.window.cells import veil_layers
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Point
from roguelike.ui.window.layers import Part
from roguelike.ui.window.screen import Screen
from roguelike.ui.window.theme import theme_for

_VEIL = 170


class Painter:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self._ground: Screen | None = None
        """The last full screen that was drawn."""
        self._below: list[Part] = []

    def paint(self, stack: Sequence[Screen], pointer: Point | None) -> None:
        frame, top = self.frame, stack[-1]
        if top.overlay:
            ground = next(screen for screen in reversed(stack) if not screen.overlay)
            if ground is not self._ground or ground.is_outdated or frame.art is not top.context.art:
                self._draw(ground, None)
        self._draw(top, pointer)

    def _draw(self, screen: Screen, pointer: Point | None) -> None:
        frame, context = self.frame, screen.context
        frame.begin(theme_for(screen.mood, context.settings.high_contrast), context.art)
        frame.focus, frame.pointer = screen.focus, pointer
        if screen.overlay:
            # The frame as the player last saw it stays behind, so it gives away nothing to come.
            frame.parts += *self._below, *veil_layers(frame.box, _VEIL)
        screen.draw(frame)
        if not screen.overlay:
            self._ground, self._below = screen, frame.parts.copy()

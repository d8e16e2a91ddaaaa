"""Draws a stack of screens: the top one, over a dim picture of what lies below if it shows."""

from collections.abc import Sequence

from roguelike.ui.window.canvas import Canvas
from roguelike.ui.window.geometry import Point
from roguelike.ui.window.patches import Pixels
from roguelike.ui.window.screen import Screen
from roguelike.ui.window.theme import theme_for


class Painter:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._ground: Screen | None = None
        """The last full screen that was drawn."""
        self._veiled: Pixels | None = None

    def paint(self, stack: Sequence[Screen], pointer: Point | None) -> None:
        canvas, top = self.canvas, stack[-1]
        if top.overlay:
            ground = next(screen for screen in reversed(stack) if not screen.overlay)
            if ground is not self._ground:
                self._draw(ground, None)
            # The frame as the player last saw it stays behind, so it gives away nothing to come.
            if self._veiled is None:
                canvas.shade(canvas.box, 2)
                self._veiled = canvas.pixels.copy()
            else:
                canvas.pixels[:] = self._veiled
        self._draw(top, pointer)

    def _draw(self, screen: Screen, pointer: Point | None) -> None:
        canvas = self.canvas
        canvas.begin(theme_for(screen.mood, screen.context.settings.high_contrast))
        canvas.focus, canvas.pointer = screen.focus, pointer
        screen.draw(canvas)
        if not screen.overlay:
            self._ground, self._veiled = screen, None

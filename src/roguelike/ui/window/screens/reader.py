"""A page of text that scrolls."""

from collections.abc import Iterable

from roguelike.ui.window.context import Context
from roguelike.ui.window.events import Event
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.screens.page import Page
from roguelike.ui.window.scroll import BAR, Scroll
from roguelike.ui.window.steps import Next
from roguelike.ui.window.theme import Theme
from roguelike.ui.window.wrapping import wrapped


class Reader(Page):
    size = (112, 60)

    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context)
        self.mode = mode
        self.scroll = Scroll()

    def paragraphs(self, theme: Theme) -> Iterable[tuple[str, Colour]]:
        raise NotImplementedError

    def intercept(self, event: Event) -> Next:
        return self.scroll.intercept(event, arrows=True)

    def fill(self, frame: Frame, box: Box) -> None:
        bar, rest = box.cut_right(BAR, frame.unit)
        rows = (
            (line, colour)
            for text, colour in self.paragraphs(frame.theme)
            for line in wrapped(text, rest.w, frame.line)
        )
        pitch = frame.line + 2
        for at, (line, colour) in enumerate(self.scroll.visible(frame, bar, rows, rest.h // pitch)):
            frame.write(rest.x, rest.y + at * pitch, line, colour, frame.line)

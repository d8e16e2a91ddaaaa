"""Shows more rows than there is room for, a part at a time."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import TypeVar

from roguelike.ui.window.events import Event, KeyPress, Wheel
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.steps import STAY, Next
from roguelike.ui.window.widgets import slab

T = TypeVar("T")

BAR = 44
"""The width of the scroll buttons."""
_ALL = 10**9


def _face(frame: Frame, box: Box, lit: bool, label: str) -> None:
    slab(frame, box, lit)
    frame.text(box, label, size=16, align="centre")


class Scroll:
    """It reads rows only as far as they are shown, so a long log costs no more than a short one."""

    def __init__(self, from_end: bool = False, notch: int = 3) -> None:
        self.offset = 0
        self._sign = -1 if from_end else 1
        self._notch = notch

    def intercept(self, event: Event, arrows: bool = False) -> Next:
        match event:
            case Wheel(down):
                self._move(down * self._notch)
            case KeyPress("HOME" | "END" as code):
                self._move(_ALL if code == "END" else -_ALL)
            case KeyPress("UP" | "DOWN" as code) if arrows:
                self._move(1 if code == "DOWN" else -1)
            case _:
                return None
        return STAY

    def visible(self, frame: Frame, bar: Box, rows: Iterable[T], page: int) -> list[T]:
        """The rows in sight from the top down. If `from_end`, give the rows last first."""
        read = list(islice(rows, self.offset + page + 1))
        self.offset = max(0, min(self.offset, len(read) - page))
        up, down = (self.offset > 0, len(read) > self.offset + page)[:: self._sign]
        height = min(bar.h // 2 - 1, 48)
        if up:
            self._button(frame, bar.cut_top(height)[0], "▲", "PAGEUP", 1 - max(page, 2))
        if down:
            self._button(frame, bar.cut_bottom(height)[0], "▼", "PAGEDOWN", max(page, 2) - 1)
        return read[self.offset : self.offset + page][:: self._sign]

    def _button(self, frame: Frame, box: Box, arrow: str, key: str, rows: int) -> None:
        lit = frame.offer(Spot(key, box, partial(self._move, rows), (key,)))
        frame.group(box, frame.theme.night, _face, lit, f"{arrow}\n{frame.key_label(key)}")

    def _move(self, down: int) -> None:
        self.offset = max(0, self.offset + down * self._sign)

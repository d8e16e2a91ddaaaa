"""A few words and a few choices, over another screen."""

from collections.abc import Sequence
from functools import partial

from roguelike.ui.window.context import Context
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.keys import DIGITS, ESCAPE
from roguelike.ui.window.screen import Screen
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.steps import Close, back
from roguelike.ui.window.widgets import button, panel
from roguelike.ui.window.wrapping import wrapped


class Dialog(Screen):
    """Any choice closes it. The way out that changes nothing comes last, and Escape takes it."""

    overlay = True

    def __init__(
        self,
        context: Context,
        mode: str,
        heading: str,
        text: str,
        options: Sequence[Option] = (),
        leave: str = "OK",
        cautious: bool = False,
    ) -> None:
        """If `cautious`, a choice would destroy something, so a stray Enter leaves instead."""
        super().__init__(context)
        self.mode, self.heading, self.text = mode, heading, text
        self._options = [
            Option(each.label, partial(Close, 1, each.press), each.keys or (digit,))
            for each, digit in zip(options, DIGITS, strict=False)
        ] + [Option(leave, back, ESCAPE)]
        self.focus = leave if cautious else self._options[0].label

    def draw(self, frame: Frame) -> None:
        unit, count = frame.unit, len(self._options)
        width = unit * (84 if max(len(each.label) for each in self._options) > 48 else 64)
        lines = len(wrapped(self.text, width - 4 * unit - 4, frame.line))
        height = min(frame.box.h, lines * frame.line + (10.5 + 4.5 * count) * unit)
        inner = panel(frame, frame.box.centred(width, height)).inset(unit, unit // 2)
        heading, rest = inner.cut_top(4 * unit, unit)
        frame.text(heading, self.heading, frame.theme.accent, size=frame.line + 8)
        buttons, rest = rest.cut_bottom(4.5 * unit * count, unit)
        frame.text(rest, self.text, top=True)
        for option, box in zip(self._options, buttons.grid(1, count, unit // 2), strict=True):
            button(frame, box, option.label, option.press, option.keys)

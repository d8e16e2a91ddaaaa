"""Screens on which a line is typed: a name, or a seed."""

from collections.abc import Callable
from functools import partial

from roguelike.errors import OptionError
from roguelike.prose import is_control
from roguelike.ui.pictures.sheet import portrait
from roguelike.ui.window.canvas import Canvas
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import Event, KeyPress, Typed
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import DIGITS, ENTER
from roguelike.ui.window.screen import STAY, Next
from roguelike.ui.window.screens.page import Option, Page, button_row
from roguelike.ui.window.widgets import button

_LONGEST = 48
"""More than any name or seed may have, so that one which is too long is refused, and not cut."""


class TextEntry(Page):
    typing = True
    size = (76, 34)

    def __init__(
        self, context: Context, mode: str, heading: str, accept: Callable[[str], Next]
    ) -> None:
        super().__init__(context)
        self.mode, self.heading, self._accept = mode, heading, accept
        self.typed = self.problem = ""

    def intercept(self, event: Event) -> Next:
        match event:
            case Typed(text):
                self._edit(self.typed + "".join(each for each in text if not is_control(each)))
                self.focus = "Confirm"
            case KeyPress("BACKSPACE"):
                self._erase()
            case _:
                return None
        return STAY

    def _edit(self, text: str) -> None:
        self.typed, self.problem = text[:_LONGEST], ""

    def _erase(self) -> None:
        self._edit(self.typed[:-1])

    def _confirm(self, text: str) -> Next:
        try:
            return self._accept(text)
        except OptionError as error:
            self.problem = str(error)
            return None

    def _field(self, canvas: Canvas, box: Box, blank: str) -> None:
        theme = canvas.theme
        canvas.plate(box, theme.rim)
        canvas.plate(box.inset(2), theme.night)
        text, colour = (self.typed + "_", theme.text) if self.typed else (blank, theme.faint)
        canvas.text(box.inset(canvas.unit, 2), text, colour, size=canvas.line + 8)

    def _advice(self, canvas: Canvas, box: Box, advice: str) -> None:
        canvas.text(box, self.problem or advice, canvas.theme.bad if self.problem else None)


class NameEntry(TextEntry):
    """A blank name takes the suggestion, so the mouse is enough."""

    def __init__(
        self,
        context: Context,
        heading: str,
        accept: Callable[[str], Next],
        picture: str,
        suggest: Callable[[], str],
    ) -> None:
        super().__init__(context, "run", heading, accept)
        self._picture, self._suggest = picture, suggest
        self._suggestion = suggest()

    def fill(self, canvas: Canvas, box: Box) -> None:
        unit = canvas.unit
        buttons, rest = box.cut_bottom(4 * unit, unit)
        face, rest = rest.cut_left(16 * unit, 2 * unit)
        canvas.sprite(portrait(self._picture), face)
        field, rest = rest.cut_top(6 * unit, unit)
        self._field(canvas, field.moved(0, unit), self._suggestion)
        self._advice(canvas, rest, "Type a name, or take the one suggested.")
        confirm = partial(self._confirm, self.typed.strip() or self._suggestion)
        another = Option("Suggest another", self._another, ("F2",))
        button_row(canvas, buttons, [Option("Confirm", confirm, ENTER), another])

    def _another(self) -> None:
        fresh = (self._suggest() for _ in range(9))
        self._suggestion = next((n for n in fresh if n != self._suggestion), self._suggestion)
        self._edit("")
        self.focus = "Confirm"


class SeedEntry(TextEntry):
    """It has a key pad of its own, so the mouse is enough."""

    def fill(self, canvas: Canvas, box: Box) -> None:
        unit = canvas.unit
        buttons, rest = box.cut_bottom(4 * unit, unit)
        field, rest = rest.cut_top(5.5 * unit, unit)
        pad, rest = rest.cut_top(4 * unit)
        self._field(canvas, field, "Any whole number")
        self._advice(canvas, rest, "The same seed and choices give the same game anywhere.")
        confirm = Option("Confirm", partial(self._confirm, self.typed), ENTER)
        button_row(canvas, buttons, [confirm, Option("Erase", self._erase, ("BACKSPACE",))])
        signs = [digit[1] for digit in DIGITS] + ["-"]
        for sign, place in zip(signs, pad.grid(len(signs), 1, unit // 2), strict=True):
            button(canvas, place, sign, partial(self._edit, self.typed + sign), align="centre")

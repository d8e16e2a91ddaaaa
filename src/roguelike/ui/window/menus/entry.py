"""Screens on which a line is typed: a name, or a seed."""

from collections.abc import Callable
from functools import partial

from roguelike.errors import OptionError
from roguelike.text.prose import is_control
from roguelike.ui.window.menus.page import Page
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Composing, Event, KeyPress, Typed
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS, ENTER, START
from roguelike.ui.window.toolkit.tilesets.fonts import fitted, width_of
from roguelike.ui.window.toolkit.transitions import STAY, Next
from roguelike.ui.window.toolkit.widgets import Option, button, button_row, slot

_LONGEST = 48
"""More than any name or seed may have, so that one which is too long is refused, and not cut."""
_ALPHABETS = {
    "Abc": "abcdefghijklmnopqrstuvwxyz-'.!1234567890",
    "Àéñ": "àáâãäåæçčèéêëěğìíîïłñòóôõöøœřšşùúûüýžżðþ",
    "Абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђј",
    "Αβγ": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
}
"""The pages of the on-screen keyboard, by what their button says."""
_KEYBOARD = 10, 4
"""Its columns and rows."""


class TextEntry(Page):
    typing = True
    size = (76, 34)

    def __init__(
        self, context: Context, mode: str, heading: str, accept: Callable[[str], Next]
    ) -> None:
        super().__init__(context, mode)
        self.heading, self._accept = heading, accept
        self.typed = self.problem = self.composing = ""

    def intercept(self, event: Event) -> Next:
        match event:
            case Typed(text):
                self._edit(self.typed + "".join(each for each in text if not is_control(each)))
                self.focus, self.composing = "Confirm", ""
            case Composing(text):
                self.composing = text[:_LONGEST]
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

    def _field(self, frame: Frame, box: Box, blank: str) -> None:
        theme, inner, largest = frame.theme, box.inset(frame.unit, 2), frame.line + 8
        slot(frame, box, theme.text)
        # Brackets set apart what an input method has not yet settled on.
        text = self.typed + (f"[{self.composing}]" if self.composing else "")
        if text:
            frame.text(inner, f"{text}_", size=largest)
        else:
            frame.text(inner, blank, theme.faint, size=largest)
        size = fitted(f"{text}_", inner.w, inner.h, largest).size
        frame.caret = Box(inner.x + width_of(self.typed, size), box.y, size // 2, box.h).within(box)

    def _advice(self, frame: Frame, box: Box, advice: str) -> None:
        frame.text(box, self.problem or advice, frame.theme.bad if self.problem else None)


class NameEntry(TextEntry):
    """A blank name takes the suggestion, so the mouse is enough. A gamepad gets a keyboard."""

    def __init__(
        self,
        context: Context,
        mode: str,
        heading: str,
        accept: Callable[[str], Next],
        picture: str,
        suggest: Callable[[], str],
        suggestion: str = "",
    ) -> None:
        super().__init__(context, mode, heading, accept)
        self._picture, self._suggest = picture, suggest
        self._suggestion = suggestion or suggest()
        self._page = 0
        self._shifted = False
        self.focus = "Confirm"

    def sheet(self, frame: Frame) -> Box:
        self.size = (76, 58) if frame.pad else TextEntry.size
        return super().sheet(frame)

    def fill(self, frame: Frame, box: Box) -> None:
        unit = frame.unit
        buttons, rest = box.cut_bottom(4 * unit, unit)
        if frame.pad:
            keyboard, rest = rest.cut_bottom(23 * unit, unit)
            self._keyboard(frame, keyboard)
        face, rest = rest.cut_left(16 * unit, 2 * unit)
        frame.portrait(self._picture, face)
        field, rest = rest.cut_top(6 * unit, unit)
        self._field(frame, field.moved(0, unit), self._suggestion)
        self._advice(
            frame, rest, f"{frame.hint('Type', 'Spell')} a name, or take the one suggested."
        )
        confirm = partial(self._confirm, self.typed.strip() or self._suggestion)
        another = Option("Suggest another", self._another, ("F2",))
        button_row(frame, buttons, [Option("Confirm", confirm, ENTER + START), another])

    def _keyboard(self, frame: Frame, box: Box) -> None:
        """Each word begins with a capital by itself, and Shift turns the next letter's case."""
        gap, pages = frame.unit // 2, list(_ALPHABETS)
        last_row, keys = box.cut_bottom(4 * frame.unit, gap)
        is_capital = (self.typed[-1:] in ("", " ", "-")) != self._shifted
        letters = _ALPHABETS[pages[self._page]]
        for letter, place in zip(letters, keys.grid(*_KEYBOARD, gap), strict=False):
            shown = letter.upper() if is_capital else letter
            button(frame, place, shown, partial(self._add, shown), name=letter, align="centre")
        following = (self._page + 1) % len(pages)
        shift, page, space, erase = last_row.grid(4, 1, gap)
        button(frame, shift, "Shift", self._shift, chosen=self._shifted, align="centre")
        turn = partial(self._turn_to, following)
        button(frame, page, pages[following], turn, name="Alphabet", align="centre")
        button(frame, space, "Space", partial(self._add, " "), align="centre")
        button(frame, erase, "Erase", self._erase, ("BACKSPACE",), align="centre")

    def _add(self, letter: str) -> None:
        self._edit(self.typed + letter)
        self._shifted = False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _another(self) -> None:
        fresh = (self._suggest() for _ in range(9))
        self._suggestion = next((n for n in fresh if n != self._suggestion), self._suggestion)
        self._edit("")
        self.focus = "Confirm"


class SeedEntry(TextEntry):
    """It has a key pad of its own, so the mouse is enough."""

    def fill(self, frame: Frame, box: Box) -> None:
        unit = frame.unit
        buttons, rest = box.cut_bottom(4 * unit, unit)
        field, rest = rest.cut_top(5.5 * unit, unit)
        pad, rest = rest.cut_top(4 * unit)
        self._field(frame, field, "Any whole number")
        self._advice(frame, rest, "The same seed and choices give the same game anywhere.")
        confirm = Option("Confirm", partial(self._confirm, self.typed), ENTER + START)
        button_row(frame, buttons, [confirm, Option("Erase", self._erase, ("BACKSPACE",))])
        signs = [digit[1] for digit in DIGITS] + ["-"]
        for sign, place in zip(signs, pad.grid(len(signs), 1, unit // 2), strict=True):
            button(frame, place, sign, partial(self._edit, self.typed + sign), align="centre")

"""Pages that scroll: a list of things to pick, and a page of text."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from roguelike.ui.window.menus.page import Dialog, Page
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Event, KeyPress
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.theme import Theme
from roguelike.ui.window.toolkit.tilesets.fonts import wrapped
from roguelike.ui.window.toolkit.transitions import STAY, Close, Next, Press
from roguelike.ui.window.toolkit.widgets import (
    SCROLL_BAR,
    Option,
    Scroll,
    button,
    key_cap,
    slab,
    slot,
)

ROWS = 7
_ROW = 6.9
"""The height of a row, in units."""


@dataclass(frozen=True)
class ListItem:
    id: str
    label: str
    about: str = ""
    picture: str = ""
    press: Press | None = None
    second: Option | None = None
    """A small button beside it. Its keys work while the item has the focus."""
    rank: str = ""
    """It stands where an item that can be pressed shows its key."""


class ListPage(Page):
    footnote = ""

    def items(self) -> Sequence[ListItem]:
        """Read when the page opens, and again whenever it comes back into sight."""
        raise NotImplementedError

    def load(self) -> None:
        self._scroll = Scroll(notch=1)
        self.uncovered()

    def uncovered(self) -> None:
        self._items = list(self.items())
        rows = min(max(len(self._items), 1), ROWS)
        self.size = (100, round(rows * _ROW + 9 + (5 if self.footnote else 0)))

    def ask_to_delete(
        self, warning: str, delete: Callable[[], object], yes: str, no: str
    ) -> Dialog:
        """A dialog that asks first. The list is read again after the deletion."""

        def confirmed() -> Next:
            delete()
            return Close(0, self.uncovered)

        options = [Option(yes, confirmed, ("Y",))]
        return Dialog(self.context, self.mode, "Delete?", warning, options, no, cautious=True)

    def rows_in_sight(self) -> slice:
        """Which of the items the next frame shows."""
        stop = min(self._scroll.offset + ROWS, len(self._items))
        return slice(max(0, stop - ROWS), stop)

    def intercept(self, event: Event) -> Next:
        if isinstance(event, KeyPress) and event.code in ("UP", "DOWN"):
            return self._pass_the_edge(1 if event.code == "DOWN" else -1)
        return self._scroll.intercept(event)

    def _pass_the_edge(self, step: int) -> Next:
        """Scrolls by a row when the focus would leave the rows in sight."""
        rows = self.rows_in_sight()
        edge = rows.stop - 1 if step > 0 else rows.start
        if not 0 <= edge + step < len(self._items):
            return None
        is_at_edge = self.focus == self._items[edge].id
        if not is_at_edge or self._items[edge + step].press is None:
            return None
        self._scroll.offset, self.focus = rows.start + step, self._items[edge + step].id
        return STAY

    def fill(self, frame: Frame, box: Box) -> None:
        if self.footnote:
            note, box = box.cut_bottom(5 * frame.unit)
            frame.text(note, self.footnote, frame.theme.faint, size=frame.small, align="centre")
        page = min(max(len(self._items), 1), ROWS)
        bar, rest = box.cut_right(SCROLL_BAR, frame.unit // 2)
        shown = self._scroll.visible(frame, bar, self._items, page)
        places = (rest if len(self._items) > page else box).grid(1, page, frame.unit // 2)
        if self.focus is None and shown:
            self.focus = frame.focus = shown[0].id if shown[0].press else "Back"
        for item, place, digit in zip(shown, places, DIGITS, strict=False):
            self._row(frame, place, item, digit)

    def _row(self, frame: Frame, box: Box, item: ListItem, digit: str) -> None:
        unit, whole = frame.unit, box
        if item.second:
            _, box = box.cut_right(13 * unit, unit // 2)
        cap, rest = box.cut_left(4 * unit)
        if item.press:
            slab(frame, box, frame.offer(Hotspot(item.id, box, item.press, (digit,))))
            key_cap(frame, cap, frame.key_label(digit))
        else:
            slot(frame, box)
            frame.text(cap, item.rank, frame.theme.gold, size=frame.line + 4, align="centre")
        if item.picture:
            face, rest = rest.cut_left(6.6 * unit, unit)
            frame.portrait(item.picture, face)
        rest = rest.cut_right(unit)[1].inset(0, 4)
        label, about = rest.cut_top(frame.line + 2) if item.about else (rest, rest)
        frame.text(label, item.label)
        if item.about:
            frame.text(about, item.about, frame.theme.faint, size=frame.small)
        if (second := item.second) is not None:
            keys, name = second.keys if self.focus == item.id else (), f"{second.label} {item.id}"
            place = whole.cut_right(13 * unit)[0]
            button(frame, place, second.label, second.press, keys, name=name, align="centre")


class TextPage(Page):
    size = (112, 60)

    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context, mode)
        self.scroll = Scroll()

    def paragraphs(self, theme: Theme) -> Iterable[tuple[str, Colour]]:
        raise NotImplementedError

    def intercept(self, event: Event) -> Next:
        return self.scroll.intercept(event, arrows=True)

    def fill(self, frame: Frame, box: Box) -> None:
        bar, rest = box.cut_right(SCROLL_BAR, frame.unit)
        rows = (
            (line, colour)
            for text, colour in self.paragraphs(frame.theme)
            for line in wrapped(text, rest.w, frame.line)
        )
        pitch = frame.line + 2
        for at, (line, colour) in enumerate(self.scroll.visible(frame, bar, rows, rest.h // pitch)):
            frame.write(rest.x, rest.y + at * pitch, line, colour, frame.line)

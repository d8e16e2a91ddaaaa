"""A map's longer texts, on a card that shows them in pages."""

import re
from bisect import bisect_right
from functools import lru_cache, partial

from roguelike.text.prose import sentence
from roguelike.ui.session.wording import GAME_TITLES
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import ENTER, ESCAPE
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.tilesets.fonts import wrapped
from roguelike.ui.window.toolkit.transitions import STAY, Close, Next, Press, back
from roguelike.ui.window.toolkit.widgets import (
    Option,
    button,
    button_row,
    button_width,
    panel,
    rule,
)
from roguelike.view import View

_LONGEST_CAPTION = 240
"""A room's description of more characters than this gets a card of its own."""
_MOST_ROWS = 12
_LEAST_SIZE = 16
"""Text that would have to be smaller than this is left to a card."""
_READ_ON = ("PAGEDOWN",)
_BREAKS = r"""[.!?…]["'”’»)]*\s+|[。！？]""", r"\s+"
"""The places for a page to end, the better first: after a sentence, or after a word."""


class StoryCard(Screen):
    overlay = True

    def __init__(
        self,
        context: Context,
        mode: str,
        heading: str,
        text: str,
        last: Option | None = None,
        author: str = "",
        note: str = "",
    ) -> None:
        """`last` is the button of the last page, and its keys turn the pages before it."""
        super().__init__(context, mode)
        self.heading, self.text, self._author, self._note = heading, text, author, note
        self._last = last or Option("Continue", back, _onward_keys(context))
        self._page = 0
        self.focus = self._last.label

    def _turn_to(self, page: int, focus: str) -> Next:
        self._page, self.focus = page, focus
        return STAY

    def _options(self, count: int) -> list[Option]:
        page, last = self._page, self._last
        before = Option("Back", partial(self._turn_to, page - 1, "More"), ("PAGEUP",))
        if page < count - 1:
            keys = (*(key for key in last.keys if key not in ESCAPE), *_READ_ON)
            then = partial(self._turn_to, page + 1, "More" if page < count - 2 else last.label)
            onward = [Option("More", then, keys), Option("Skip", last.press, ESCAPE)]
        else:
            onward = [last]
        return [before, *onward] if page else onward

    def draw(self, frame: Frame) -> None:
        unit, theme, size = frame.unit, frame.theme, frame.line + 4
        width = 104 * unit
        noted = frame.line * len(wrapped(self._note, width - 8 * unit, frame.line)) + 2 * unit
        byline, noted = 3 * unit if self._author else 0, noted if self._note else 0
        around = noted + byline + 20 * unit
        rows = max(1, min(_MOST_ROWS, (frame.box.h - around) // size))
        pages = _pages(self.text, width - 8 * unit, size, rows)
        self._page = min(self._page, len(pages) - 1)
        if self._page < len(pages) - 1 and self.focus == self._last.label:
            self.focus = frame.focus = "More"
        told = size * max(len(wrapped(page, width - 8 * unit, size)) for page in pages)
        inner = panel(frame, frame.box.centred(width, told + around)).inset(2 * unit, unit)
        heading, rest = inner.cut_top(5 * unit)
        frame.text(heading, self.heading, theme.accent, size=frame.line + 12, align="centre")
        author, rest = rest.cut_top(byline)
        if self._author:
            frame.text(author, f"by {self._author}", theme.faint, align="centre")
        line, rest = rest.cut_top(2 * unit)
        rule(frame, line)
        buttons, rest = rest.cut_bottom(4.5 * unit, unit)
        note, rest = rest.cut_bottom(noted)
        frame.text(rest.centred(width - 8 * unit, told), pages[self._page], size=size, top=True)
        if self._note and self._page == len(pages) - 1:
            frame.text(note.centred(width - 8 * unit, note.h), self._note, theme.gold)
        if len(pages) > 1:
            number = f"{self._page + 1} of {len(pages)}"
            frame.text(buttons.cut_right(12 * unit)[0], number, theme.faint, align="right")
        button_row(frame, buttons, self._options(len(pages)))


@lru_cache(maxsize=8)
def _pages(text: str, width: int, size: int, rows: int) -> list[str]:
    pages = [_first_page(text, width, size, rows)]
    while text := text[len(pages[-1]) :].lstrip():
        pages.append(_first_page(text, width, size, rows))
    return pages


@lru_cache(maxsize=64)
def _first_page(text: str, width: int, size: int, rows: int) -> str:
    """As much of a text's beginning as fits in so many rows."""
    if len(wrapped(text, width, size)) <= rows:
        return text
    ends = range(1, len(text))
    most = bisect_right(ends, rows, key=lambda end: len(wrapped(text[:end], width, size)))
    for pattern in _BREAKS:
        end = max((found.end() for found in re.finditer(pattern, text[:most])), default=0)
        if end > most // 2:
            return text[:end].rstrip()
    return text[: max(1, most)]


def what_fits(
    screen: Screen, frame: Frame, box: Box, heading: str, text: str, has_key: bool = True
) -> tuple[Box, str]:
    """A box and the text to write in it. A long one is cut short, beside a button for all of it."""
    rows = max(1, box.h // _LEAST_SIZE)
    if len(wrapped(text, box.w, _LEAST_SIZE)) <= rows:
        return box, text
    keys = _READ_ON if has_key else ()
    place, box = box.cut_right(button_width(frame, "Read on", keys), frame.unit)
    card = partial(StoryCard, screen.context, screen.mode, heading, text)
    place = place.centred(place.w, min(place.h, 4 * frame.unit))
    button(frame, place, "Read on", card, keys, name="Read on" if has_key else "Read again")
    return box, _first_page(text, box.w, frame.small, max(1, box.h // frame.small))


def _title(view: View) -> str:
    return view.title or GAME_TITLES[view.mode]


def description_card(
    context: Context, view: View, room: str, about: str, then: Press | None = None
) -> StoryCard | None:
    """For a room whose description is too long to be read in passing."""
    if len(about) <= _LONGEST_CAPTION:
        return None
    onward = Option("Continue", partial(Close, 1, then), _onward_keys(context))
    return StoryCard(context, view.mode, sentence(room) or _title(view), about, onward)


def intro_card(context: Context, view: View) -> StoryCard | None:
    """What is told before the first move, if anything."""
    description = partial(description_card, context, view, view.room.name, view.room.about)
    if not view.intro:
        return description()
    play = Option("Play", partial(Close, 1, description), _onward_keys(context))
    return StoryCard(context, view.mode, _title(view), view.intro, play, view.author, view.goal)


def _onward_keys(context: Context) -> tuple[str, ...]:
    return ENTER + ESCAPE + context.keys.of("roll")


def epilogue_card(context: Context, view: View, epilogue: str, then: Press) -> StoryCard:
    # Not the key that was pressed all through the last fight, which would skip it unread.
    end = Option("The end", partial(Close, 1, then), ENTER + ESCAPE)
    return StoryCard(context, view.mode, _title(view), epilogue, end, view.author)

"""The Book: a chapter's entries as a grid of pictures, and the text of the one in focus."""

from functools import partial
from math import ceil, sqrt

from roguelike.content.entries import Entry
from roguelike.text.prose import sentence
from roguelike.ui.session.book import Chapter, chapters
from roguelike.ui.window.menus.page import Page
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS
from roguelike.ui.window.toolkit.widgets import button, slab, slot
from roguelike.view import View


class Book(Page):
    heading = "The Book"
    size = (116, 61)

    def __init__(self, context: Context, playing: View | None = None) -> None:
        super().__init__(context, playing.mode if playing else "")
        self._chapters = chapters(context.store, playing)
        self._turn_to(self._chapters[0])

    def _turn_to(self, chapter: Chapter) -> None:
        self._chapter = chapter
        self._entry = chapter.known[0] if chapter.known else None

    def _read(self, entry: Entry) -> None:
        self._entry = entry

    def fill(self, frame: Frame, box: Box) -> None:
        tabs, rest = box.cut_top(4.5 * frame.unit, frame.unit)
        places = tabs.grid(len(self._chapters), 1, frame.unit // 2)
        for each, place, digit in zip(self._chapters, places, DIGITS, strict=False):
            turn, is_open = partial(self._turn_to, each), each is self._chapter
            button(frame, place, each.title, turn, (digit,), note=each.progress, chosen=is_open)
        page, grid = rest.cut_right(38 * frame.unit, frame.unit)
        self._draw_grid(frame, grid)
        self._draw_page(frame, page)

    def _draw_grid(self, frame: Frame, box: Box) -> None:
        """What has not been met keeps an empty place, after all that has."""
        known = self._chapter.known
        count = len(known) + self._chapter.unknown
        columns = ceil(sqrt(count * box.w / box.h))
        rows = ceil(count / columns)
        places = box.cut_top(min(box.h, rows * box.w // columns))[0].grid(columns, rows, 2)
        self._entry = next((e for e in known if frame.focus == f"entry {e.name}"), self._entry)
        for entry, place in zip(known, places, strict=False):
            lit = frame.offer(Hotspot(f"entry {entry.name}", place, partial(self._read, entry)))
            frame.group(place, frame.theme.panel, _known, entry.tile, lit, entry is self._entry)
        for place in places[len(known) : count]:
            frame.group(place, frame.theme.panel, _unknown)

    def _draw_page(self, frame: Frame, box: Box) -> None:
        slot(frame, box)
        box = box.inset(frame.unit)
        if (entry := self._entry) is None:
            words = f"The {self._chapter.title.lower()} that you meet in The Descent appear here."
            frame.text(box, words, frame.theme.faint, align="centre")
            return
        picture, rest = box.cut_top(18 * frame.unit, frame.unit)
        frame.picture(frame.art.variant("large", entry.tile), picture)
        name, rest = rest.cut_top(4 * frame.unit, frame.unit)
        size = frame.line + 8
        frame.text(name, sentence(entry.name), frame.theme.accent, size=size, align="centre")
        frame.text(rest, entry.about, size=frame.line + 4, align="centre", top=True)


def _known(frame: Frame, box: Box, picture: str, lit: bool, is_read: bool) -> None:
    slab(frame, box, lit, is_read)
    frame.picture(picture, box.inset(2))


def _unknown(frame: Frame, box: Box) -> None:
    slot(frame, box, frame.theme.button)
    frame.picture("emblem secret", box.inset(2), silhouette=frame.theme.button)

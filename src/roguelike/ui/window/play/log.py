"""The log, newest last: its end in the side panel, or all of it with every roll as dice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from roguelike.ui.session.log import LogLine
from roguelike.ui.session.mansion import ROUTINE
from roguelike.ui.window.menus.page import HELP_OPTION, Page
from roguelike.ui.window.play.dice import DiceRow, draw_row, rows_of
from roguelike.ui.window.play.kind import PlayKind
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Event
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import ESCAPE
from roguelike.ui.window.toolkit.layers import WHITE, Colour
from roguelike.ui.window.toolkit.tilesets.fonts import wrapped
from roguelike.ui.window.toolkit.transitions import Next, back
from roguelike.ui.window.toolkit.widgets import SCROLL_BAR, Line, Option, Scroll
from roguelike.view import View

_TONES = {
    **dict.fromkeys(("loot", "gift", "exit", "victory", "escape", "unlock"), "gold"),
    **dict.fromkeys(("key", "sighted", "dawn"), "gold"),
    **dict.fromkeys(("light", "crack", "fall"), "bad"),
    "stun": "good",
    **dict.fromkeys(("battle", "ambush", "haunt", "fight", "death", "dead end"), "bad"),
    **dict.fromkeys(("event", "turn", "riddle", "goal", "story"), "accent"),
}
_LATEST = 7
"""More lines than this in the side panel would be a wall of text."""
_LONGEST_ENTRY = 12
"""In rows. Of a longer line, the side panel shows only the beginning."""
_QUOTING = {"riddle", "initiative", "obstacle"}
"""These lines add nothing to the strip while it shows the words that they quote."""
_TOLD_IN_FULL = {"blows", "hand", "reroll"}
"""These lines name each face, and their dice are not added up."""


ToneOf = Callable[[LogLine], str]


def _colour(frame: Frame, line: LogLine, tone_of: ToneOf) -> Colour:
    colour: Colour = getattr(frame.theme, tone_of(line) or _TONES.get(line.kind, "text"))
    return colour


def draw_latest_lines(
    frame: Frame,
    box: Box,
    lines: Iterable[LogLine],
    fresh: int,
    tone_of: ToneOf,
    said: Sequence[str],
) -> None:
    """Draws the `fresh` latest lines from the foot of the box up, and a few older ones dimmed.

    It takes the lines last first, and leaves out old routine ones and whatever is part of `said`.
    """
    size, y, shown = frame.small, box.bottom, 0
    for age, line in enumerate(lines):
        is_old = age >= fresh
        if _is_said(line, said) or (is_old and line.kind in ROUTINE):
            continue
        rows = wrapped(line.text, box.w, size)
        if len(rows) > _LONGEST_ENTRY:
            rows = (*rows[:3], "(The log has the rest.)")
        if shown and (y - size * len(rows) < box.y or (is_old and shown >= _LATEST)):
            return
        rows = rows[: max(0, y - box.y) // size]
        y, shown = y - size * len(rows), shown + 1
        colour, tint = _colour(frame, line, tone_of), frame.theme.aged if is_old else WHITE
        for at, text in enumerate(rows):
            frame.write(box.x, y + at * size, text, colour, size, tint)
        y -= size // 3


def _is_said(line: LogLine, said: Sequence[str]) -> bool:
    is_quote = line.kind in _QUOTING
    return any(line.text in each or (is_quote and each in line.text) for each in said)


def draw_note(frame: Frame, box: Box, advice: str, colour: Colour, least_lines: int = 1) -> Box:
    """Advice at the foot of a box, where it covers nothing. Returns the space left above."""
    width = box.w - frame.unit - 4
    lines = max(least_lines, len(wrapped(advice, width, frame.small)))
    note, rest = box.cut_bottom(min(lines * frame.small + 8, box.h), 6)
    frame.border("slot", note, colour, frame.theme.night)
    frame.text(note.centred(width, note.h - 6), advice, colour, size=frame.small, align="centre")
    return rest


class WholeLog(Page):
    heading = "All that has happened"
    size = (112, 61)

    def __init__(
        self, context: Context, kind: PlayKind, view: View, log: Sequence[LogLine]
    ) -> None:
        super().__init__(context, view.mode)
        self._log, self._view = log, view
        self._tone_of = partial(kind.log_tone, view)
        self._scroll = Scroll(from_end=True)

    def options(self) -> list[Option]:
        return [HELP_OPTION, Option("Back", back, ESCAPE + self.context.keys.of("log"))]

    def intercept(self, event: Event) -> Next:
        return self._scroll.intercept(event, arrows=True)

    def fill(self, frame: Frame, box: Box) -> None:
        (bar, rest), size = box.cut_right(SCROLL_BAR, 4), frame.line
        pitch, rows = size + 2, self._rows(frame, rest.w)
        for at, row in enumerate(self._scroll.visible(frame, bar, rows, rest.h // pitch)):
            if isinstance(row, DiceRow):
                draw_row(frame, row, rest.x + size, rest.y + at * pitch, frame.theme.panel)
            else:
                frame.write(rest.x, rest.y + at * pitch, *row, size)

    def _rows(self, frame: Frame, width: int) -> Iterator[DiceRow | Line]:
        """Last first, with the goal on top."""
        size = frame.line
        for line in chain(reversed(self._log), [LogLine("goal", "", self._view.goal)]):
            if line.dice and line.kind not in _TOLD_IN_FULL:
                yield from reversed(rows_of(line.kind, line.dice, width - size, 1, size, None))
            colour = _colour(frame, line, self._tone_of)
            yield from ((text, colour) for text in reversed(wrapped(line.text, width, size)))

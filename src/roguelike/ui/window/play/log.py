"""The log, newest last, with every roll as dice."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from roguelike.ui.session.log import LogLine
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
from roguelike.ui.window.toolkit.widgets import SCROLL_BAR, Option, Scroll
from roguelike.view import View

_TONES = {
    **dict.fromkeys(("loot", "gift", "exit", "victory", "escape", "unlock"), "gold"),
    **dict.fromkeys(("key", "sighted", "dawn"), "gold"),
    **dict.fromkeys(("light", "crack", "fall"), "bad"),
    "stun": "good",
    **dict.fromkeys(("battle", "ambush", "haunt", "fight", "death", "dead end"), "bad"),
    **dict.fromkeys(("event", "turn", "riddle", "goal", "story"), "accent"),
}
_TOLD_IN_FULL = {"blows", "hand", "reroll"}
"""These lines name each face, and their dice are not added up."""


def draw_log(
    frame: Frame,
    box: Box,
    lines: Iterator[LogLine],
    scroll: Scroll,
    size: int,
    fresh: int,
    tone_of: Callable[[LogLine], str],
) -> None:
    """Takes the lines last first. The `fresh` latest are brighter than the rest."""
    bar, rest = box.cut_right(SCROLL_BAR, 4)

    def rows() -> Iterator[DiceRow | tuple[str, Colour, Colour]]:
        for age, line in enumerate(lines):
            if line.dice and line.kind not in _TOLD_IN_FULL:
                yield from reversed(rows_of(line.kind, line.dice, rest.w - size, 1, size, None))
            colour = getattr(frame.theme, tone_of(line) or _TONES.get(line.kind, "text"))
            tint = WHITE if age < fresh else frame.theme.aged
            yield from ((text, colour, tint) for text in reversed(wrapped(line.text, rest.w, size)))

    pitch = size + 2
    for at, row in enumerate(scroll.visible(frame, bar, rows(), rest.h // pitch)):
        if isinstance(row, DiceRow):
            draw_row(frame, row, rest.x + size, rest.y + at * pitch, frame.theme.panel)
        else:
            frame.write(rest.x, rest.y + at * pitch, row[0], row[1], size, row[2])


def draw_note(frame: Frame, box: Box, advice: str) -> Box:
    """Advice at the foot of a box, where it covers nothing. Returns the space left above."""
    width = box.w - 2 * frame.unit
    note, rest = box.cut_bottom(len(wrapped(advice, width, frame.small)) * frame.small + 8, 2)
    frame.border("slot", note, frame.theme.gold, frame.theme.night)
    place = note.centred(width, note.h)
    frame.text(place, advice, frame.theme.gold, size=frame.small, align="centre")
    return rest


def last_first(log: Sequence[LogLine], goal: str, held_back: int = 0) -> Iterator[LogLine]:
    """The log without its latest lines, if they are still to be shown, and with the goal on top."""
    yield from islice(reversed(log), held_back, None)
    yield LogLine("goal", "", goal)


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
        lines = last_first(self._log, self._view.goal)
        draw_log(frame, box, lines, self._scroll, frame.line, len(self._log) + 1, self._tone_of)

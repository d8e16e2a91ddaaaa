"""How a game ended, how lucky its dice were, and the offer of another."""

from collections.abc import Callable
from functools import partial

from roguelike.ui.luck import luck_in_words
from roguelike.ui.pictures.scenes import ending_picture
from roguelike.ui.pictures.sheet import sprite
from roguelike.ui.request import Request
from roguelike.ui.session import Session
from roguelike.ui.window.canvas import Canvas, Press
from roguelike.ui.window.context import Context
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ESCAPE
from roguelike.ui.window.screen import Close, Next, Screen
from roguelike.ui.window.screens import page
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.widgets import TILE, frame, panel
from roguelike.view import Luck, Outcome

_GAUGE_REACH = 3
"""Standard deviations from the middle of the luck gauge to either end."""


class Ending(Screen):
    # No button starts in focus, so the keys that were pressed in the last fight skip nothing.
    steers = True

    def __init__(
        self,
        context: Context,
        session: Session,
        outcome: Outcome,
        begin: Callable[[Request], Next],
        open_log: Press,
        reload: Press | None,
    ) -> None:
        super().__init__(context)
        self.mode, self._view, self.outcome = session.mode, session.view(), outcome
        self._options = [
            Option("Play again", partial(begin, session.again(same_seed=False)), ("Y",)),
            Option("Same seed", partial(begin, session.again(same_seed=True)), ("U",)),
            *([Option("Reload the map", reload, context.keys.of("reload"))] if reload else []),
            Option("Log", open_log, context.keys.of("log")),
            Option("Leave", partial(Close, 2), ESCAPE),
        ]
        self._won = outcome.ending in {"escaped", "slain", "hatch"}
        context.sound("victory" if self._won else "defeat")

    def draw(self, canvas: Canvas) -> None:
        unit, theme, outcome, view = canvas.unit, canvas.theme, self.outcome, self._view
        footer, rest = page.below_bar(canvas).cut_bottom(6.5 * unit)
        page.button_row(canvas, panel(canvas, footer), self._options)
        height = max(len(outcome.luck) * 4.2, len(outcome.summary) * 2.6, 11) + 2.5
        sheet, picture = rest.cut_bottom(min(height, 28) * unit)
        scene = page.backdrop(canvas, partial(ending_picture, self.mode, outcome.ending), picture)
        self._winners(canvas, picture, scene.scale)
        frame(canvas, picture)
        headline, *story = outcome.summary
        width = min(110 * unit, (len(headline) + 4) * (canvas.line + 8) // 2)
        banner = picture.cut_top(9 * unit)[0].centred(width, 6.5 * unit)
        colour = theme.gold if self._won else theme.bad
        canvas.text(panel(canvas, banner), headline, colour, size=canvas.line + 8, align="centre")
        left, right = sheet.grid(2, 1)
        canvas.text(panel(canvas, left), "\n".join(story))
        inner = panel(canvas, right._replace(w=sheet.right - right.x))
        for luck, place in zip(outcome.luck, inner.grid(1, len(outcome.luck) or 1), strict=False):
            _draw_luck(canvas, place, luck)
        page.top_bar(canvas, [page.help_option(self)], *page.game_titles(view))

    def _winners(self, canvas: Canvas, picture: Box, scale: int) -> None:
        view, tile = self._view, TILE * scale
        figures = [seat.figure for seat in view.table.seats] if view.table else [view.figure]
        first = picture.cut_bottom(tile, 0)[0].centred(tile, tile).moved(-2.6 * tile, -2 * scale)
        for at, figure in enumerate(each for each in figures if each.name in self.outcome.winners):
            canvas.sprite(sprite(figure.picture), first.moved(-at * tile * 1.1, 0))


def _draw_luck(canvas: Canvas, box: Box, luck: Luck) -> None:
    theme = canvas.theme
    gauge, words = box.cut_right(11 * canvas.unit, canvas.unit)
    canvas.text(words, luck_in_words(luck))
    gauge = gauge.centred(gauge.w, min(gauge.h, 34))
    label, track = gauge.cut_top(16)
    canvas.text(label, "Luck", theme.faint, size=16, align="centre")
    track = track.centred(gauge.w - 8, 6)
    for part, colour in zip(track.grid(3, 1, 1), (theme.bad, theme.rim, theme.good), strict=True):
        canvas.fill(part, colour)
    share = max(-1, min(1, luck.deviations / _GAUGE_REACH))
    needle = track.centred(8, 16).moved(share * track.w / 2, 0)
    canvas.plate(needle, theme.night)
    canvas.fill(needle.inset(2), theme.text)

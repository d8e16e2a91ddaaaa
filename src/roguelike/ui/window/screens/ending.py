"""How a game ended, how lucky its dice were, and the offer of another."""

from contextlib import suppress
from functools import partial

from roguelike.errors import GameError
from roguelike.ui.luck import luck_in_words
from roguelike.ui.pictures.endings import ending_picture
from roguelike.ui.pictures.sheet import sprite
from roguelike.ui.session import Session
from roguelike.ui.window.canvas import Canvas, Press
from roguelike.ui.window.context import Context
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ESCAPE
from roguelike.ui.window.play.restarts import Restarts
from roguelike.ui.window.screen import Close, Screen
from roguelike.ui.window.screens import page
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.widgets import TILE, frame, panel
from roguelike.view import Luck, Outcome

_GAUGE_REACH = 3
"""Standard deviations from the middle of the luck gauge to either end."""


def _banked(session: Session, outcome: Outcome) -> list[str]:
    """What an adventure in Dungeon Run has added to its character's record."""
    name, lines = session.view().player, []
    # The ending matters more than these lines, and the treasure is safe already.
    with suppress(GameError):
        if session.mode == "run" and (character := session.store.character(name)):
            lines.append(f"Treasure saved: {outcome.treasure}, making {character.treasure} in all.")
            this = name, outcome.treasure, str(session.view().seed)
            scores = enumerate(session.store.high_scores() if outcome.winners else (), 1)
            ranks = [at for at, each in scores if (each.name, each.treasure, each.seed) == this]
            lines += [f"Number {rank} in the high scores!" for rank in ranks[-1:]]
    return lines


class EndingScreen(Screen):
    # No button starts in focus, so the keys that were pressed in the last fight skip nothing.
    steers = True

    def __init__(
        self,
        context: Context,
        session: Session,
        outcome: Outcome,
        restarts: Restarts,
        open_log: Press,
    ) -> None:
        super().__init__(context)
        self.mode, self._view, self.outcome = session.mode, session.view(), outcome
        session.ending_was_shown()
        self._summary = [*outcome.summary, *_banked(session, outcome)]
        begin, reload = restarts
        self._options = [
            Option("Play again", partial(begin, session.again(same_seed=False)), ("Y",)),
            Option("Same seed", partial(begin, session.again(same_seed=True)), ("U",)),
            *([Option("Reload the map", reload, context.keys.of("reload"))] if reload else []),
            Option("Log", open_log, context.keys.of("log")),
            Option("Leave", partial(Close, 2), ESCAPE),
        ]
        seats = self._view.table.seats if self._view.table else []
        people = {seat.figure.name for seat in seats if not seat.bot}
        good = outcome.ending in {"escaped", "slain", "hatch"}
        self._won = good or not people.isdisjoint(outcome.winners)
        context.sound("victory" if self._won else "defeat")

    def draw(self, canvas: Canvas) -> None:
        unit, theme, outcome, view = canvas.unit, canvas.theme, self.outcome, self._view
        footer, rest = page.below_bar(canvas).cut_bottom(6.5 * unit)
        page.button_row(canvas, panel(canvas, footer), self._options)
        height = max(len(outcome.luck) * 4.2, len(self._summary) * 2.6, 11) + 2.5
        sheet, picture = rest.cut_bottom(min(height, 28) * unit)
        scene = page.backdrop(canvas, partial(ending_picture, self.mode, outcome.ending), picture)
        self._winners(canvas, picture, scene.scale)
        frame(canvas, picture)
        headline, *story = self._summary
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

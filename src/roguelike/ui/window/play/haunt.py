"""The moment at which the haunt begins, with each side's goal spelled out."""

from collections.abc import Sequence

from roguelike.ecs.messages import Message
from roguelike.ui.session.mansion import is_in_play
from roguelike.ui.window.context import Context
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.keys import ENTER, ESCAPE
from roguelike.ui.window.play.playback import FRAME
from roguelike.ui.window.screen import Screen
from roguelike.ui.window.screens.page import HELP_OPTION, Option, backdrop, button_row
from roguelike.ui.window.steps import STAY, Next, back
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.widgets import caption, panel
from roguelike.ui.window.world.guests import picture_of
from roguelike.view import Table


class HauntScreen(Screen):
    """It waits for a person even on the computer's turn, since everybody's goal has changed."""

    _SHAKING = 0.7

    def __init__(self, context: Context, mode: str, table: Table, news: Sequence[Message]) -> None:
        super().__init__(context)
        assert table.haunt is not None
        self.mode, self._table, self._haunt = mode, table, table.haunt
        # The first message is the card itself, in words.
        self._news = " ".join([table.haunt.text, *(each.text for each in news[1:])])
        self._still_at = self._frame_at = 0.0
        self.focus = "Continue"

    @property
    def mood(self) -> str:
        return "haunt"

    def begin(self) -> "HauntScreen":
        self.context.sound("haunt")
        self._frame_at = self.context.now
        self._still_at = self.context.now + self._SHAKING * self.context.settings.motion
        return self

    def wake_at(self) -> float | None:
        return self._frame_at + FRAME if self._frame_at < self._still_at else None

    def wake(self) -> Next:
        self._frame_at = self.context.now
        return STAY

    def draw(self, frame: Frame) -> None:
        unit, theme = frame.unit, frame.theme
        backdrop(frame, "ending haunt", "", frame.box)
        left = max(0.0, self._still_at - self._frame_at)
        sheet = frame.box.centred(116 * unit, 64 * unit)
        banner, rest = sheet.cut_top(11 * unit)
        banner = banner.centred(60 * unit, banner.h).moved(
            (-1) ** int(left * 25) * left * 2 * unit, 0
        )
        opening, title = panel(frame, banner).cut_top(frame.line)
        frame.text(opening, "The haunt begins", theme.faint, align="centre")
        frame.text(title, self._haunt.title, theme.accent, size=48, align="centre")
        buttons, rest = rest.cut_bottom(4.5 * unit, unit)
        news, rest = rest.cut_bottom(9 * unit)
        frame.text(panel(frame, news), self._news, align="centre")
        living = [seat for seat in self._table.seats if is_in_play(seat)]
        sides = ("Insane", self._haunt.insane_goal, True), ("Sane", self._haunt.sane_goal, False)
        places = rest.cut_left(40 * unit)[0], rest.cut_right(40 * unit)[0]
        frame.picture(frame.art.variant("card", self._haunt.picture), rest.inset(42 * unit, 0))
        for (side, goal, insane), place in zip(sides, places, strict=True):
            seats = [seat for seat in living if seat.insane == insane]
            name, inner = panel(frame, place.inset(0, unit // 2)).cut_top(4 * unit)
            frame.text(name, side, theme.accent, size=frame.line + 8, align="centre")
            words, faces = inner.cut_bottom(7 * unit)
            caption(frame, words, goal)
            cells = faces.grid(
                2 if len(seats) == 4 else min(max(len(seats), 1), 3), 1 + (len(seats) > 3)
            )
            for seat, cell in zip(seats, cells, strict=False):
                figure, (label, face) = seat.figure, cell.cut_bottom(frame.line)
                frame.portrait(picture_of(seat), face)
                if insane:
                    frame.picture("insane", face.cut_right(7 * unit)[0])
                frame.text(label, figure.name, SEAT_COLOURS[figure.slot], align="centre")
        keys = self.context.keys.of("roll") + ENTER + ESCAPE
        button_row(frame, buttons, [Option("Continue", back, keys), HELP_OPTION])

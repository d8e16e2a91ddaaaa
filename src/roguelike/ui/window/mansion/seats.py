"""The page on which a seat passes between a person and the computer, in the middle of a game."""

from functools import partial

from roguelike.ui.session.playing import Session
from roguelike.ui.window.mansion.kind import picture_of, table_of
from roguelike.ui.window.menus.page import Page
from roguelike.ui.window.menus.pickers import draw_card, draw_seat, seat_places, seats_width
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS, ENTER
from roguelike.ui.window.toolkit.transitions import back
from roguelike.ui.window.toolkit.widgets import Option, button_row
from roguelike.view import View


class SeatsPage(Page):
    heading = "Who plays each seat?"

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session.mode)
        self._session = session
        self.size = seats_width(len(table_of(session.view()).seats)), 42

    @property
    def game_view(self) -> View:
        return self._session.view()

    def fill(self, frame: Frame, box: Box) -> None:
        footer, rest = box.cut_bottom(4.5 * frame.unit, 2 * frame.unit)
        button_row(frame, footer, [Option("Play on", back, ENTER)])
        seats = table_of(self.game_view).seats
        for at, place in enumerate(seat_places(frame, rest, len(seats))):
            seat = seats[at]
            switch = partial(self._pass, at, not seat.bot)
            inner = draw_card(frame, Hotspot(seat.figure.kind, place, switch, (DIGITS[at],)))
            draw_seat(frame, inner, at, picture_of(seat), seat.figure.name, seat.bot)

    def _pass(self, seat: int, bot: bool) -> None:
        self._session.pass_seat(seat, bot)
        # Otherwise Enter would pass the seat back.
        self.focus = "Play on"

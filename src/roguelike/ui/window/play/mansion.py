"""Playing in turns, with the computer at a pace people can follow."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from msgspec import structs

from roguelike.ecs.messages import Message
from roguelike.grid.directions import WAYS
from roguelike.text.prose import counted, sentence
from roguelike.ui.session.mansion import PACES
from roguelike.ui.session.playing import Session
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import Click, Event, KeyPress
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ENTER
from roguelike.ui.window.play import options
from roguelike.ui.window.play.base import Play
from roguelike.ui.window.play.compass import draw_aimed_compass
from roguelike.ui.window.play.event_ways import WaysPopup, stakes_of
from roguelike.ui.window.play.game_screen import Panels
from roguelike.ui.window.play.haunt import HauntScreen
from roguelike.ui.window.play.house_panels import draw_house
from roguelike.ui.window.play.item_row import draw_hand, is_a_deed, is_aimed, keys_for
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.popups import Popup
from roguelike.ui.window.play.restarts import Restarts
from roguelike.ui.window.play.sorting import sorted_out
from roguelike.ui.window.play.table import draw_hand_over
from roguelike.ui.window.play.tray import draw_tray
from roguelike.ui.window.screen import earliest
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.steps import Next, Press
from roguelike.ui.window.widgets import button, draw_lines
from roguelike.view import Action, Table, View

_SKIPPED_AT_ONCE = 12
"""Actions between two frames while skipping, so that the window keeps answering."""


def _table_of(view: View) -> Table:
    assert view.table is not None
    return view.table


def _is_a_bots_turn(view: View) -> bool:
    return _table_of(view).seats[view.figure.slot].bot


class MansionPlay(Play):
    def __init__(self, context: Context, session: Session, restarts: Restarts) -> None:
        super().__init__(context, session, restarts)
        self._popups: deque[Popup | HauntScreen] = deque(self._waiting_card())
        self._news: list[Message] = []
        self._aim = "go"
        """The verb that the directions stand for."""
        self._skipping = False
        self._stalled = False
        """Whether the computer's last action could not be saved, so that it waits to be told."""
        self._bot_at = context.now + self._pace

    @property
    def _pace(self) -> float:
        return PACES[self.context.settings.bot_pace].step

    @property
    def question(self) -> Hashable:
        table = _table_of(self.view)
        held = len(self.view.inventory), frozenset(action.verb for action in self.actions)
        return table.turns, self.view.figure.slot, table.steps is None, table.card, held

    def extra_options(self) -> list[Option]:
        return [Option("Map", self.open_map, self.context.keys.of("show map"))]

    def after(self, messages: Sequence[Message]) -> Next:
        self._stalled = False
        self._bot_at = self.context.now + self._pace * (1.6 if messages[-1].dice else 1)
        self._aim, skip = "go", self._skip if _is_a_bots_turn(self.before) else None
        popups, self._news = sorted_out(self.context, self.before, self.view, messages, skip)
        popups += self._waiting_card()
        pace = PACES[self.context.settings.bot_pace]
        self._bot_at += pace.reading_time(" ".join(each.text for each in self._news))
        self._popups.extend(e for e in popups if not self._skipping or isinstance(e, HauntScreen))
        self._skipping &= self.session.bot_to_move and not self._popups
        return self._next_popup()

    def _next_popup(self) -> Next:
        if not self._popups:
            return None
        # The sheet rolls the dice itself.
        self.playback = Playback(self.context)
        return self._popups.popleft().begin()

    def _waiting_card(self) -> Iterator[Popup]:
        if (card := _table_of(self.view).card) and self.actions:
            skip = self._skip if self.session.bot_to_move else None
            yield WaysPopup(self.context, self.mode, card, self.view.figure, self.act, skip)

    def _see_card(self) -> Next:
        return next((popup.begin() for popup in self._waiting_card()), None)

    def _take_aim(self, verb: str) -> None:
        self._aim = "go" if verb == self._aim else verb

    def go(self, direction: str) -> Next:
        if self._aim == "go":
            return super().go(direction)
        for action in self._open_to_a_person():
            if (action.verb, action.target) == (self._aim, direction):
                return self.act(action.id)
        self._refuse(self.session.refusal(self._aim, direction))
        return None

    def press_for(self, code: str) -> Press | None:
        keys = self.context.keys
        if keys.command(code) not in WAYS:
            for action in self._open_to_a_person():
                if code in keys_for(self.view, action, keys):
                    aimed = partial(self._take_aim, action.verb)
                    return aimed if is_aimed(action) else partial(self.act, action.id)
            if self.session.outcome is None:
                return None
        return super().press_for(code)

    def _skip(self) -> None:
        self._popups = deque(each for each in self._popups if isinstance(each, HauntScreen))
        self._skipping, self._stalled = self.session.bot_to_move, False

    def uncovered(self) -> None:
        self._stalled &= self.view is self.session.view()
        super().uncovered()
        self._bot_at = max(self._bot_at, self.context.now + self._pace)

    def intercept(self, event: Event) -> Next:
        waiting = self._next_popup() if isinstance(event, KeyPress | Click) else None
        return waiting or super().intercept(event)

    def wake_at(self) -> float | None:
        if self._popups or self._skipping:
            return self.context.now
        return earliest(super().wake_at(), self._bot_at if self._bot_may_act() else None)

    def _bot_may_act(self) -> bool:
        return self.session.bot_to_move and not (self.explaining or self._stalled)

    def wake(self) -> Next:
        if self._popups:
            return self._next_popup()
        if not self._bot_may_act() or not (self._skipping or self._bot_at <= self.context.now):
            self._skipping = False
            return super().wake()
        for _ in range(_SKIPPED_AT_ONCE):
            self._stalled = True
            step = self.act(self.session.bot_action())
            if self._stalled or not self._skipping:
                return step
        return None

    def fill(self, frame: Frame, panels: Panels) -> str:
        view, actions, _ = self.offered()
        mine, choose = [] if _is_a_bots_turn(view) else actions, partial(self.choose, view)

        def hand(stage: Box) -> Box:
            aim, usable = (self._aim, self._take_aim), [] if _table_of(view).card else mine
            return draw_hand(frame, stage, view, usable, self.context.keys, choose, aim)

        draw_house(self, frame, panels, self._news, hand)
        if actions:
            self._options(frame, panels.options, view, mine)
        self.offer_ending(frame, panels.options)
        return ""

    def _options(self, frame: Frame, box: Box, view: View, mine: list[Action]) -> None:
        """Roll and End turn never share a place, so a click too many does not end a turn."""
        unit, keys, table = frame.unit, self.context.keys, _table_of(view)
        compass, rest = box.cut_right(23 * unit, unit // 2 + 2)
        face, rest = rest.cut_left(17 * unit, unit // 2 + 2)
        draw_hand_over(frame, face, table.seats[view.figure.slot])
        end, rest = rest.cut_bottom(3.6 * unit, 2)
        roll, tray = rest.cut_top(5 * unit, 2)
        choose = partial(self.choose, view)
        if not mine:
            label, tip = "Play on" if self._stalled else "Skip", "Skip\nJumps to a person's turn."
            button(frame, end, label, self._skip, ENTER, tip=tip)
        for action in mine:
            if action.verb in ("roll", "end"):
                place = roll if action.verb == "roll" else end
                options.draw_option(frame, place, action, choose, keys_for(view, action, keys))
        aimed = [action for action in mine if action.verb == self._aim]
        draw_aimed_compass(frame, compass, view, aimed, choose, keys)
        if table.card and len(table.card.ways) == 1 and mine:
            stakes = list(stakes_of(table.card.ways[0], frame.theme))
            draw_lines(frame, tray._replace(h=end.bottom - tray.y), stakes, frame.small)
        elif table.card and mine:
            button(frame, roll, "See the card", self._see_card, keys.of("roll"))
        elif (deed := next(filter(is_a_deed, mine), None)) and self.playback.current is None:
            short = structs.replace(deed, notes=())
            place = tray.cut_bottom(2)[1]
            options.draw_option(frame, place, short, choose, keys_for(view, deed, keys))
        else:
            draw_tray(frame, tray, self.playback, frame.theme.panel)
        if table.steps is not None and not table.card:
            words = f"{counted(table.steps, 'step')} left"
            words = words if self._aim == "go" else f"{sentence(self._aim)} which way?"
            frame.text(roll, words, frame.theme.gold, size=frame.line + 12, align="centre")
        elif not mine:
            frame.text(roll, "The computer plays.", frame.theme.faint, align="centre")

"""Playing the Haunted Mansion: taking turns, with the computer at a pace people can follow."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from roguelike.messages.base import Message
from roguelike.messages.events import EventTriggered
from roguelike.prose import counted
from roguelike.ui.session import Session
from roguelike.ui.window.canvas import Canvas
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import Click, Event, KeyPress
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ENTER
from roguelike.ui.window.play import options
from roguelike.ui.window.play.base import Panels, Play
from roguelike.ui.window.play.haunt import HauntScreen
from roguelike.ui.window.play.plan import MapView, known_part
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.popups import CardMoment, FightMoment, Popup
from roguelike.ui.window.play.restarts import Restarts
from roguelike.ui.window.play.table import draw_hand_over, draw_table
from roguelike.ui.window.play.tray import draw_tray
from roguelike.ui.window.screen import Next, earliest
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.widgets import button, frame, tag
from roguelike.view import Action, Table, View

_BOT_PACE = 0.55
_SKIPPED_AT_ONCE = 12
"""Actions between two frames while skipping, so that the window keeps answering."""
_OPENERS = {"event", "trial", "fight", "haunt", "turn", "escape"}
"""Kinds of message that end what the one before them began."""


def _table_of(view: View) -> Table:
    assert view.table is not None
    return view.table


def _is_a_bots_turn(view: View) -> bool:
    return _table_of(view).seats[view.figure.slot].bot


class MansionPlay(Play):
    def __init__(self, context: Context, session: Session, restarts: Restarts) -> None:
        super().__init__(context, session, restarts)
        self._moments: deque[Popup | HauntScreen] = deque(self._waiting_card())
        self._skipping = False
        self._stalled = False
        """Whether the computer's last action could not be saved, so that it waits to be told."""
        self._bot_at = context.now + _BOT_PACE

    @property
    def mood(self) -> str:
        return "haunt" if any(seat.insane for seat in _table_of(self.view).seats) else "mansion"

    def extra_options(self) -> list[Option]:
        return [Option("Map", self.open_map, self.context.keys.of("show map"))]

    def after(self, messages: Sequence[Message]) -> Next:
        self._stalled = False
        self._bot_at = self.context.now + _BOT_PACE * (1.6 if messages[-1].dice else 1)
        moments = [*self._moments_in(messages), *self._waiting_card()]
        self._moments.extend(m for m in moments if not self._skipping or isinstance(m, HauntScreen))
        self._skipping &= self.session.bot_to_move and not self._moments
        return self._next_moment()

    def _next_moment(self) -> Next:
        if not self._moments:
            return None
        # The sheet rolls the dice itself.
        self.reel = Playback(self.context)
        return self._moments.popleft().begin()

    def _moments_in(self, messages: Sequence[Message]) -> Iterator[Popup | HauntScreen]:
        table, was = _table_of(self.view), _table_of(self.before)
        figures = {seat.figure.name: seat.figure for seat in table.seats}
        skip = self._skip if _is_a_bots_turn(self.before) else None
        for at, message in enumerate(messages):
            results = list(takewhile(lambda each: each.kind not in _OPENERS, messages[at + 1 :]))
            whose = figures.get(message.who, self.view.figure)
            if isinstance(message, EventTriggered) and (results or not message.card.stat):
                yield CardMoment(self.context, message.card, whose, results, skip)
            elif message.kind == "trial" and was.card:
                yield CardMoment(self.context, was.card, whose, [message, *results], skip)
            elif message.kind == "fight":
                fighters = [figures[roll.who] for roll in message.dice]
                yield FightMoment(self.context, fighters, [message, *results], skip)
            elif message.kind == "haunt":
                yield HauntScreen(
                    self.context, table, " ".join(e.text for e in (message, *results))
                )

    def _waiting_card(self) -> Iterator[Popup]:
        if (card := _table_of(self.view).card) and self.actions:
            roll = self.actions[0], partial(self.act, "roll")
            skip = self._skip if self.session.bot_to_move else None
            yield CardMoment(self.context, card, self.view.figure, (), skip, roll)

    def _skip(self) -> None:
        self._moments = deque(each for each in self._moments if isinstance(each, HauntScreen))
        self._skipping, self._stalled = self.session.bot_to_move, False

    def uncovered(self) -> None:
        self._stalled &= self.view is self.session.view()
        super().uncovered()
        self._bot_at = self.context.now + _BOT_PACE

    def intercept(self, event: Event) -> Next:
        waiting = self._next_moment() if isinstance(event, KeyPress | Click) else None
        return waiting or super().intercept(event)

    def wake_at(self) -> float | None:
        if self._moments or self._skipping:
            return self.context.now
        return earliest(super().wake_at(), self._bot_at if self._bot_may_act() else None)

    def _bot_may_act(self) -> bool:
        return self.session.bot_to_move and not (self.explaining or self._stalled)

    def wake(self) -> Next:
        if self._moments:
            return self._next_moment()
        if not self._bot_may_act() or not (self._skipping or self._bot_at <= self.context.now):
            self._skipping = False
            return super().wake()
        for _ in range(_SKIPPED_AT_ONCE):
            self._stalled = True
            step = self.act(self.session.bot_action())
            if self._stalled or not self._skipping:
                return step
        return None

    def fill(self, canvas: Canvas, panels: Panels) -> None:
        waiting = self.reel.undecided
        view, actions = (self.before, self.actions_before) if waiting else (self.view, self.actions)
        if actions:
            self._options(canvas, panels.options.inset(-2), view, actions)
        table, stage = _table_of(view), panels.stage
        assert view.map is not None
        stride = (0.0, 0.0)
        if (step := self.reel.current) and step.kind == "enter" and step.who == view.player:
            (x, y), left = self.before.position, 1 - self.reel.progress
            stride = (x - view.position[0]) * left, (y - view.position[1]) * left
        centre = view.position[0] + stride[0], view.position[1] + stride[1]
        inner, known, least = stage.inset(4), known_part(view.map), 2 if canvas.unit < 12 else 3
        scales = least, least + 1
        MapView(canvas, inner, view, view.map, self.walk_to, centre, known, scales, stride).draw()
        tag(
            canvas,
            inner.right,
            inner.y + 4,
            view.room.name,
            canvas.theme.text,
            inner.inset(4),
            True,
        )
        self.draw_advice(canvas, stage)
        frame(canvas, stage)
        draw_table(canvas, panels.side, view, table)

    def _options(self, canvas: Canvas, box: Box, view: View, actions: list[Action]) -> None:
        """No two buttons ever share a place, so a click too many does not end a turn."""
        unit, keys, table = canvas.unit, self.context.keys, _table_of(view)
        compass, rest = box.cut_right(25 * unit, unit // 2 + 2)
        top, rest = rest.cut_top(6 * unit)
        bottom, tray = rest.cut_bottom(3.5 * unit)
        places = dict(zip(("skip", "end turn"), bottom.grid(2, 1, unit), strict=True), roll=top)
        mine = [] if _is_a_bots_turn(view) else actions
        if not mine:
            label, tip = "Play on" if self._stalled else "Skip", "Skip\nJumps to a person's turn."
            button(canvas, places["skip"], label, self._skip, ENTER, tip=tip)
        for action in options.listed_actions(mine):
            options.draw_option(canvas, places[action.id], action, self.choose, keys.of(action.id))
        if mine and table.steps is not None and not table.card:
            options.draw_compass(canvas, compass, view.room.doors, mine, self.choose, keys)
        else:
            draw_hand_over(canvas, compass, table.seats[view.figure.slot])
        draw_tray(canvas, tray, self.reel)
        if table.steps is not None and not table.card:
            words = f"{counted(table.steps, 'step')} left"
            canvas.text(top, words, canvas.theme.gold, size=canvas.line + 12, align="centre")
        elif not mine:
            canvas.text(top, "The computer plays.", canvas.theme.faint, align="centre")

"""What playing is like in all three games: acting, watching the result, walking, and the panels."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from roguelike.grid.directions import DIRECTIONS, Cell
from roguelike.messages.base import Message
from roguelike.storage.errors import SaveError
from roguelike.ui.guidance import guidance
from roguelike.ui.session import Session
from roguelike.ui.window.canvas import Canvas, Spot
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import Click, Event, KeyPress
from roguelike.ui.window.font import wrapped
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ENTER, ESCAPE
from roguelike.ui.window.play.large_map import LargeMap
from roguelike.ui.window.play.log import WholeLog, draw_log, last_first
from roguelike.ui.window.play.options import keys_of, way_out, why_not
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.restarts import Restarts
from roguelike.ui.window.play.route import route
from roguelike.ui.window.screen import STAY, Next, Screen, back, earliest
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.ending import EndingScreen
from roguelike.ui.window.screens.errors import about_error
from roguelike.ui.window.screens.page import (
    Option,
    below_bar,
    button_row,
    game_titles,
    help_option,
    top_bar,
)
from roguelike.ui.window.screens.settings import SettingsPage
from roguelike.ui.window.scroll import Scroll
from roguelike.ui.window.widgets import caption, panel
from roguelike.view import Action

_STRIDE = 0.14
"""Seconds from one step of a walk to the next."""


class Panels(NamedTuple):
    stage: Box
    side: Box
    options: Box


class Play(Screen):
    steers = True

    def __init__(self, context: Context, session: Session, restarts: Restarts) -> None:
        super().__init__(context)
        self.mode, self.session, self._restarts = session.mode, session, restarts
        self.reel = Playback(self.context)
        self._scroll = Scroll(from_end=True)
        self._walk: list[str] = []
        self._step_at = 0.0
        self._calm = False
        """Whether the last action was a step at which nothing happened."""
        self._held = ""
        self._refresh()
        self.before, self.actions_before = self.view, self.actions
        """As they were before the last action. They stay in sight until its dice have landed."""

    def fill(self, canvas: Canvas, panels: Panels) -> None:
        """Draws the game's own panels."""
        raise NotImplementedError

    def after(self, messages: Sequence[Message]) -> Next:
        """What the game does about an action's result, once the view is up to date."""
        return None

    def extra_options(self) -> list[Option]:
        return []

    def _open_to_a_person(self) -> list[Action]:
        return [] if self.session.bot_to_move else self.actions

    def choose(self, action: str) -> Next:
        """A press on an action's button, which the dice in the air may have made void."""
        return self.act(action) if any(e.id == action for e in self._open_to_a_person()) else None

    def act(self, action: str) -> Next:
        walk, self._walk, self._calm = self._walk, [], False
        try:
            messages = self.session.act(action)
        except SaveError as error:
            return about_error(self.context, self.mode, error, partial(self.act, action))
        self.before, self.actions_before = self.view, self.actions
        self._refresh()
        self.focus = self.focus if self.focus == action else None
        self._scroll.offset = 0
        self.reel = Playback(self.context, messages)
        self._calm = all(each.kind == "enter" for each in messages) and not self.view.monsters
        self._walk = walk if self._calm else []
        return self.after(messages)

    def _refresh(self) -> None:
        self.view, self.actions = self.session.view(), self.session.actions()
        hint = guidance(self.view, self.actions, self.context.settings.hints_seen)
        key, self.advice = hint or ("", "")
        if key:
            self.context.note_hint(key)

    def uncovered(self) -> None:
        # The session jumps ahead by itself when another copy of the game has played on.
        if self.view is not self.session.view():
            self.reel = Playback(self.context)
            self._refresh()

    def closed(self) -> None:
        self.session.close()

    def intercept(self, event: Event) -> Next:
        if isinstance(event, Click) or (isinstance(event, KeyPress) and not event.repeat):
            self._walk, self._held = [], event.code if isinstance(event, KeyPress) else ""
            self.reel.finish()
            self._explain_refusal(self.context.keys.command(self._held) or "")
        return self._scroll.intercept(event)

    def _explain_refusal(self, command: str) -> None:
        """A direction's key that can do nothing says why."""
        actions = self._open_to_a_person()
        if actions and not self.explaining and way_out(actions, command) is None:
            self.advice = why_not(self.session, command) or self.advice

    def allows_repeat(self, key: KeyPress) -> bool:
        """A held key walks on through quiet rooms, and does nothing else."""
        walking = any(key.code in self.context.keys.of(way.word) for way in DIRECTIONS)
        ready = self._calm and self.reel.current is None
        return super().allows_repeat(key) or (walking and ready and self._held == key.code)

    def wake_at(self) -> float | None:
        return earliest(self.reel.next_frame, self._step_at if self._walk else None)

    def wake(self) -> Next:
        self.reel.advance()
        if self._walk and self._step_at <= self.context.now:
            return self._step()
        return STAY

    def walk_to(self, goal: Cell) -> Next:
        view = self.view
        if view.map is None or goal == view.position:
            return None
        others = view.table.seats if view.table else []
        mine = bool(others) and others[view.figure.slot].insane
        shunned = {seat.position for seat in others if seat.alive and seat.insane != mine}
        self._walk = route(view.map, view.position, goal, shunned)
        if not self._walk:
            self.advice = "No safe way to that room is known."
            return None
        if all(action.id != self._walk[0] for action in self.actions):
            self.advice = "You cannot walk that way just now."
        return self._step()

    def _step(self) -> Next:
        step = self._walk.pop(0)
        self._step_at = self.context.now + _STRIDE * self.context.settings.motion
        if all(action.id != step for action in self._open_to_a_person()):
            self._walk = []
        return self.choose(step)

    def restart(self) -> Next:
        return self._restarts.begin(self.session.again(same_seed=True))

    def end(self) -> Next:
        session = self.session
        if session.outcome is None:
            return None
        return EndingScreen(self.context, session, session.outcome, self._restarts, self.open_log)

    def open_log(self) -> Next:
        return WholeLog(self.context, self.view, self.session.log)

    def open_map(self) -> Next:
        chart = self.view.map
        return None if chart is None else LargeMap(self.context, self.view, chart, self.walk_to)

    def _menu(self) -> Next:
        options = [
            Option("Settings", partial(SettingsPage, self.context, self.mode), ("F2",)),
            Option("Leave the game", back, ("X",)),
        ]
        text = f"{game_titles(self.view)[0]}\n\n{self.view.goal}\n\nThe game is saved."
        return Dialog(self.context, self.mode, "Paused", text, options, "Play on", cautious=True)

    def draw(self, canvas: Canvas) -> None:
        unit, view, keys = canvas.unit, self.view, self.context.keys
        bottom, top = below_bar(canvas).cut_bottom(19 * unit)
        side, stage = top.cut_right(35 * unit)
        options, log = bottom.cut_left(max(70 * unit, bottom.w * 11 // 20))
        options = panel(canvas, options)
        self.fill(canvas, Panels(stage, side, options))
        if self.session.outcome is not None and self.reel.current is None:
            # The last dice stay on the table until the player has looked at them.
            words, place = options.inset(unit).cut_top(options.h // 2)
            caption(canvas, words, self.session.outcome.summary[0], canvas.theme.accent)
            button_row(canvas, place, [Option("See the ending", self.end, ENTER + keys.of("roll"))])
        held_back = len(self.reel.messages) - len(self.reel.told)
        lines = last_first(self.session.log, view.goal, held_back)
        fresh = len(self.session.latest) - held_back if self.session.log else 1
        draw_log(canvas, panel(canvas, log), lines, self._scroll, canvas.small, fresh, view)
        reload = self._restarts.reload
        buttons = [
            *self.extra_options(),
            Option("Log", self.open_log, keys.of("log")),
            Option("Explain", self.explain, keys.of("explain")),
            *([Option("Reload", reload, keys.of("reload"))] if reload else []),
            help_option(self),
            Option("Menu", self._menu, ESCAPE),
        ]
        top_bar(canvas, buttons, *game_titles(view))
        if self.reel.undecided:
            self._wire_keys(canvas)

    def _wire_keys(self, canvas: Canvas) -> None:
        """The buttons in sight are the old ones, but each key already does what it will do next."""
        codes = keys_of(self._open_to_a_person(), self.context.keys, self.mode)
        old = {action.id for action in self.actions_before}
        # An item that has no button in this frame must not swallow its key.
        canvas.spots = [spot for spot in canvas.spots if spot.press or spot.name not in codes]
        for spot in canvas.spots:
            if spot.name in old:
                spot.keys = codes.pop(spot.name, ())
        for action, keys in codes.items():
            press = partial(self.choose, action)
            canvas.offer(Spot(action, Box(0, 0, 0, 0), press, keys, tab_stop=False))

    def draw_advice(self, canvas: Canvas, stage: Box) -> None:
        """The line of guidance, along the foot of the stage."""
        if self.advice and not self.reel.undecided:
            width = stage.w - 6 * canvas.unit
            lines = len(wrapped(self.advice, width, canvas.small))
            ribbon = stage.inset(4).cut_bottom(lines * canvas.small + 8)[0]
            canvas.fill(ribbon, canvas.theme.night)
            canvas.fill(ribbon.cut_top(1)[0], canvas.theme.gold)
            place = ribbon.centred(width, ribbon.h)
            canvas.text(place, self.advice, canvas.theme.gold, size=canvas.small, align="centre")

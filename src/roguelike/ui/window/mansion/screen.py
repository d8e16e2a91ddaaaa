"""Playing and replaying in turns, with computer players at a pace that people can follow."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from math import ceil

from msgspec import structs

from roguelike.ecs.messages import Message
from roguelike.grid.directions import WAYS, Direction
from roguelike.text.prose import counted, sentence
from roguelike.ui.session.item_slots import item_slots
from roguelike.ui.session.mansion import PACES, marks_at, seeks_a_hatch, signs_of
from roguelike.ui.session.playing import Session
from roguelike.ui.session.repeating import opponents_rooms
from roguelike.ui.window.mansion.kind import MansionKind, table_of
from roguelike.ui.window.mansion.panels import draw_panels
from roguelike.ui.window.mansion.popups import HauntScreen, popups_and_news
from roguelike.ui.window.mansion.seats import SeatsPage
from roguelike.ui.window.play.dice import draw_tray
from roguelike.ui.window.play.ending import Restarts
from roguelike.ui.window.play.layout import GAP, Panels
from roguelike.ui.window.play.options import COMPASS_WIDTH, Choose, Compass, draw_option
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.playing import Play
from roguelike.ui.window.play.popups import Popup, WaysPopup, stakes_of
from roguelike.ui.window.play.replay import ReplayScreen
from roguelike.ui.window.play.tips import action_tip
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Click, Event, KeyPress
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import (
    COMMANDS,
    DIGITS,
    ENTER,
    ITEM_COMMANDS,
    SHARED_KEYS,
    Bindings,
)
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.screen import Screen, earliest
from roguelike.ui.window.toolkit.transitions import Next, Press
from roguelike.ui.window.toolkit.widgets import Option, button, draw_lines
from roguelike.view import Action, Attempt, Door, View

_SKIPPED_AT_ONCE = 12
"""Actions between two frames while skipping, so that the window keeps answering."""
_ELSEWHERE = ("go", "roll", "end")
_ICONS = {"slam": "barred"}
_PLACES = 3


def _is_a_bots_turn(view: View) -> bool:
    return table_of(view).seats[view.figure.slot].bot


def _turn_of(view: View) -> tuple[int, int]:
    return table_of(view).turns, view.figure.slot


class MansionPlay(Play):
    kind = MansionKind()

    def __init__(self, context: Context, session: Session, restarts: Restarts) -> None:
        super().__init__(context, session, restarts)
        self._popups: deque[Popup | HauntScreen] = deque(self._waiting_card())
        self._aim = "go"
        """The verb that the directions stand for."""
        self._skipping = False
        self._stalled = False
        """Whether the computer's last action could not be saved. It then waits for Play on."""
        self._bot_at = context.now + self._pace

    @property
    def _pace(self) -> float:
        return PACES[self.context.settings.bot_pace].step

    @property
    def question(self) -> Hashable:
        table = table_of(self.view)
        held = len(self.view.inventory), frozenset(action.verb for action in self.actions)
        return table.turns, self.view.figure.slot, table.steps is None, self.view.card, held

    def extra_options(self) -> list[Option]:
        return [Option("Map", self.open_map, self.context.keys.of("show map"))]

    def menu_options(self) -> list[Option]:
        seats = partial(SeatsPage, self.context, self.session)
        return [] if self.session.outcome else [Option("Change who plays", seats, ("F3",))]

    def after(self, messages: Sequence[Message]) -> Next:
        self._stalled = False
        self._bot_at = self.context.now + self._pace * (1.6 if messages[-1].dice else 1)
        self._aim, skip = "go", self._skip if _is_a_bots_turn(self.before) else None
        popups, news = popups_and_news(self.context, self.before, self.view, messages, skip)
        popups += self._waiting_card(is_asked_for=any(e.kind == "event" for e in messages))
        pace = PACES[self.context.settings.bot_pace]
        self._bot_at += pace.reading_time(" ".join(each.text for each in news))
        self._popups.extend(e for e in popups if not self._skipping or isinstance(e, HauntScreen))
        self._skipping &= self.session.bot_to_move and not self._popups
        return self._next_popup()

    def coming_screens(self) -> Sequence[Screen]:
        return list(self._popups)

    def _next_popup(self) -> Next:
        if not self._popups:
            return None
        # The sheet rolls the dice itself.
        self.playback = Playback(self.context)
        return self._popups.popleft().begin()

    def _waiting_card(self, is_asked_for: bool = False) -> Iterator[Popup]:
        """An event that stays shows its card only when it is first met, or is asked for."""
        if (card := self.view.card) and self.actions and (is_asked_for or not card.stays):
            skip = self._skip if self.session.bot_to_move else None
            yield WaysPopup(self.context, self.mode, card, self.view.figure, self.act, skip)

    def _see_card(self) -> Next:
        return next((popup.begin() for popup in self._waiting_card(is_asked_for=True)), None)

    def _take_aim(self, verb: str) -> None:
        self._aim = "go" if verb == self._aim else verb

    def choose(self, seen: View, action: Action) -> Next:
        """A button of a turn that has ended meanwhile does nothing."""
        return super().choose(seen, action) if _turn_of(seen) == _turn_of(self.view) else None

    def go(self, direction: str) -> Next:
        if self._aim == "go":
            return super().go(direction)
        for action in self._human_actions():
            if (action.verb, action.target) == (self._aim, direction):
                return self.act(action.id)
        self._refuse(self.session.why_not(Attempt(self._aim, direction)))
        return None

    def press_for(self, code: str) -> Press | None:
        keys = self.context.keys
        if keys.command(code) not in WAYS:
            for action in self._human_actions():
                if code in _keys_for(self.view, action, keys):
                    aimed = partial(self._take_aim, action.verb)
                    return aimed if _is_aimed(action) else partial(self.act, action.id)
            if self.session.outcome is None:
                return None
        return super().press_for(code)

    def _skip(self) -> None:
        self._popups = deque(each for each in self._popups if isinstance(each, HauntScreen))
        self._skipping, self._stalled = self.session.bot_to_move, False

    def uncovered(self) -> None:
        if self.view is not self.session.view():
            self._stalled, self._aim = False, "go"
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

    def fill(self, frame: Frame, panels: Panels) -> None:
        view, actions, _ = self.offered()
        draw_panels(self, frame, panels)
        if actions:
            self._options(frame, panels.options, view, [] if _is_a_bots_turn(view) else actions)
        self.offer_ending(frame, panels.options)

    def _options(self, frame: Frame, box: Box, view: View, mine: list[Action]) -> None:
        """Roll and End turn never share a place, so an extra click cannot end a turn."""
        keys, table, choose = self.context.keys, table_of(view), partial(self.choose, view)
        compass, rest = box.cut_right(COMPASS_WIDTH * frame.unit, GAP)
        items, turn = rest.cut_left(rest.w * 0.42, GAP)
        roll, tray, end = turn.grid(1, 3, 2)
        if not table.card:
            _draw_items(frame, items, view, mine, keys, choose, (self._aim, self._take_aim))
        if not mine:
            label, tip = "Play on" if self._stalled else "Skip", "Skip\nJumps to a person's turn."
            button(frame, end, label, self._skip, ENTER, tip=tip)
        for action in mine:
            if action.verb in ("roll", "end"):
                place = roll if action.verb == "roll" else end
                draw_option(frame, place, action, choose, _keys_for(view, action, keys))
        aimed = [action for action in mine if action.verb == self._aim]
        HouseCompass(frame, view, aimed, choose, keys).draw(compass)
        if table.card and table.card.stat and mine:
            stakes = list(stakes_of(table.card.ways[0], frame.theme))
            draw_lines(frame, items.inset(GAP, 0), stakes, frame.small)
        elif table.card and mine:
            button(frame, roll, "See the card", self._see_card, keys.of("roll"))
        elif (task := next(filter(_is_haunt_task, mine), None)) and self.playback.current is None:
            short = structs.replace(task, notes=())
            place = tray.cut_bottom(2)[1]
            draw_option(frame, place, short, choose, _keys_for(view, task, keys))
        elif view.card and mine and self.playback.current is None:
            button(frame, tray, view.card.title, self._see_card, (), name="See the card")
        else:
            draw_tray(frame, tray, self.playback, frame.theme.panel)
        if table.steps is not None and not table.card:
            words = f"{counted(table.steps, 'step')} left"
            words = words if self._aim == "go" else f"{sentence(self._aim)} which way?"
            frame.text(roll, words, frame.theme.gold, size=frame.line + 8, align="centre")
        elif not mine:
            frame.text(roll, "The computer plays.", frame.theme.faint, align="centre")


class MansionReplay(ReplayScreen):
    kind = MansionKind()

    def fill(self, frame: Frame, panels: Panels) -> None:
        draw_panels(self, frame, panels)
        choice, tray = self.draw_controls(frame, panels.options).grid(2, 1, frame.unit)
        draw_tray(frame, tray, self.playback, frame.theme.panel)
        self.draw_choice(frame, choice)


class HouseCompass(Compass):
    """In a house a way need not be a door, since ghosts pass through walls."""

    def note(self, way: Direction, door: Door | None) -> tuple[str, Colour]:
        view, theme, beyond = self.view, self.frame.theme, way.beyond(self.view.position)
        if beyond in opponents_rooms(view):
            return "fight", theme.bad
        marks, sign = signs_of(view, door, beyond)
        if seeks_a_hatch(view, beyond) and not any(mark.goal for mark in marks):
            return "hatch?", theme.gold
        if marks:
            name = marks[0].kind
            colour = {"good": theme.good, "bad": theme.bad}.get(marks[0].tone, theme.accent)
            return name.split()[-1] if len(name) > 7 else name, colour
        if door and door.barred:
            return "barred", theme.gold
        return (sign, theme.text) if sign else super().note(way, door)

    def obstacle(self, way: Direction, door: Door) -> str:
        marks = marks_at(self.view, way.beyond(self.view.position))
        return marks[0].picture if marks else "barred"


def _is_aimed(action: Action) -> bool:
    """Whether it takes two presses: one for what to do, and one for the direction."""
    return action.target in WAYS and action.verb != "go"


def _is_haunt_task(action: Action) -> bool:
    """Whether it is a haunt's task in this room, such as digging. Its button is under Roll."""
    return not action.target and action.verb not in (*_ELSEWHERE, "push")


def _keys_for(view: View, action: Action, keys: Bindings) -> tuple[str, ...]:
    """Each action keeps its own key, so that a second press cannot trigger another one."""
    if action.verb == "choose":
        return (DIGITS[int(action.target) - 1],)
    if action.verb == "use":
        return keys.of(ITEM_COMMANDS.get(item_slots(view)[action.target], ""))
    if action.verb == "go" or action.id in COMMANDS:
        return keys.of(action.target if action.verb == "go" else action.id)
    return keys.of(SHARED_KEYS.get(action.verb, "search"))


def _draw_items(
    frame: Frame,
    box: Box,
    view: View,
    actions: Sequence[Action],
    keys: Bindings,
    choose: Choose,
    aim: tuple[str, Callable[[str], Next]],
) -> None:
    """Items from the top, and the rest from the bottom. An item keeps its place while it is idle.

    `aim` is the verb that the directions stand for just now, and how to change it.
    """
    seat = table_of(view).seats[view.figure.slot]
    is_sane = seat.alive and not seat.insane
    tools = [each for each in view.inventory if each.use and is_sane]
    uses = {each.target: each for each in actions if each.verb == "use"}
    others = {each.verb: each for each in actions if _is_aimed(each) or each.verb == "push"}
    count = len(tools) + len(others)
    columns = 1 if count <= _PLACES else 2
    places = box.grid(columns, max(_PLACES, ceil(count / columns)), 2)
    for thing, place in zip(tools, places, strict=False):
        label = sentence(thing.name)
        if action := uses.get(thing.name):
            press, codes = partial(choose, action), _keys_for(view, action, keys)
            tip = action_tip(action)
            button(frame, place, label, press, codes, name=action.id, icon=thing.picture, tip=tip)
    for verb, place in zip(reversed(others), reversed(places), strict=False):
        action, icon = others[verb], _ICONS.get(verb, f"action {verb}")
        aimed = _is_aimed(action)
        button(
            frame,
            place,
            sentence(verb) if aimed else action.label,
            partial(aim[1], verb) if aimed else partial(choose, action),
            _keys_for(view, action, keys),
            name=verb,
            icon=icon if frame.art.has(icon) else "",
            tip=f"{sentence(verb)}\n{action.about}" if aimed else action_tip(action),
            chosen=verb == aim[0],
        )

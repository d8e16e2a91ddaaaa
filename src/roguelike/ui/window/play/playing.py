"""The base of the screens on which a game is played: acting, walking and fighting on."""

from collections.abc import Sequence
from functools import partial

from roguelike.ecs.messages import Message
from roguelike.grid.directions import DIRECTIONS, STAIR_VERBS, WAYS, Cell
from roguelike.storage.errors import SaveError
from roguelike.systems.exploration.room_names import Described
from roguelike.text.prose import sentence
from roguelike.ui.session.help import guidance
from roguelike.ui.session.playing import Session
from roguelike.ui.session.repeating import FightOn, route
from roguelike.ui.session.standing import why_unranked
from roguelike.ui.window.menus.errors import error_screen
from roguelike.ui.window.menus.page import HELP_OPTION, Dialog, game_titles
from roguelike.ui.window.menus.settings import SettingsPage
from roguelike.ui.window.play.ending import EndingScreen, Restarts
from roguelike.ui.window.play.maps import LargeMap
from roguelike.ui.window.play.options import keys_of, way_out
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.screen import GameScreen
from roguelike.ui.window.play.story import description_card, epilogue_card
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Click, Event, KeyPress
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import ENTER, ESCAPE, START
from roguelike.ui.window.toolkit.screen import earliest
from roguelike.ui.window.toolkit.transitions import STAY, Next, Press, back
from roguelike.ui.window.toolkit.widgets import Option, button_row, caption
from roguelike.view import Action, Attempt, FoggedMap, View

_STEP_SECONDS = 0.2
"""Seconds from one step of a walk to the next."""
_FIGHT_ON_SPEED = 2
"""How much faster the dice fall while the hero fights on."""


class Play(GameScreen):
    def __init__(self, context: Context, session: Session, restarts: Restarts) -> None:
        super().__init__(context, session)
        self.session, self._restarts = session, restarts
        self.fighting_on: FightOn | None = None
        self._walk: list[str] = []
        self._step_at = 0.0
        self._was_quiet_step = False
        """Whether the last action was a step at which nothing happened."""
        self._advise()
        self.advice = f"{why_unranked(session)} {self.advice}".strip()

    def after(self, messages: Sequence[Message]) -> Next:
        """Called after each action, with the view up to date. It may open a popup."""
        return None

    def extra_options(self) -> list[Option]:
        return []

    def menu_options(self) -> list[Option]:
        """What this kind of game adds to the menu."""
        return []

    def _human_actions(self) -> list[Action]:
        return [] if self.session.bot_to_move else self.actions

    @property
    def pad_focus(self) -> str | None:
        actions = [] if self.session.bot_to_move else self.offered()[1]
        return next((each.id for each in actions if each.verb in ("attack", "roll")), None)

    def choose(self, seen: View, action: Action) -> Next:
        """Does what a button said in the view `seen`, unless that is no longer possible."""
        if action.way:
            return self.go(action.way)
        if action.slot is not None:
            return self.aim_at(seen, action.slot, action.verb)
        is_offered = any(each.id == action.id for each in self._human_actions())
        return self.act(action.id) if is_offered else None

    def aim_at(self, seen: View, slot: int, verb: str = "attack") -> Next:
        for action in self.actions if seen.position == self.view.position else ():
            if action.verb == verb and action.slot == slot:
                return self.act(action.id)
        return None

    def go(self, direction: str) -> Next:
        """Takes that way out, or says why it is none."""
        offered = self._human_actions()
        if (action := way_out(offered, direction)) is not None:
            return self.act(action.id)
        for door in self.view.room.doors if offered else ():
            if door.direction == direction:
                verb = "avoid" if any(each.verb == "avoid" for each in offered) else "go"
                reason = self.session.why_not(Attempt(verb, direction))
                if reason == door.why_shut:
                    reason = f"{sentence(door.name)}. {reason}"
                self._refuse(reason)
        return None

    def go_through(self, seen: View, direction: str) -> Next:
        """A click on a door, which is void if the hero has left that room."""
        return self.go(direction) if seen.position == self.view.position else None

    def _refuse(self, reason: str) -> None:
        self.advice, self.refused = reason, True

    def press_for(self, code: str) -> Press | None:
        """An animation may still hide a button. Its key works all the same."""
        if (command := self.context.keys.command(code) or "") in (*WAYS, *STAIR_VERBS):
            return partial(self.go, command)
        offered = self._human_actions()
        if self.session.outcome is not None and code in ENTER + self.context.keys.of("roll"):
            return self.end
        if self.view.foes and command == "roll":
            return self.fight_on
        codes = keys_of(offered, self.context.keys, self.view)
        return next((partial(self.act, e.id) for e in offered if code in codes[e.id]), None)

    def act(self, action: str) -> Next:
        walk, self._walk, self._was_quiet_step = self._walk, [], False
        fighting_on, self.fighting_on = self.fighting_on, None
        try:
            messages = self.session.act(action)
        except SaveError as error:
            return error_screen(self.context, self.mode, error, partial(self.act, action))
        self.show(messages, _FIGHT_ON_SPEED if fighting_on else 1)
        self._advise()
        self.focus = self.focus if self.focus == action else None
        self.fighting_on = fighting_on
        self._was_quiet_step = (
            all(each.kind == "enter" for each in messages) and not self.view.monsters
        )
        self._walk = walk if self._was_quiet_step else []
        return self._long_description(messages) or self.after(messages)

    def _long_description(self, messages: Sequence[Message]) -> Next:
        """Its card is read on the threshold, and the action is played back afterwards."""

        def then() -> Next:
            self.playback = Playback(self.context, messages)
            return self.after(messages)

        for told in (each for each in messages if isinstance(each, Described)):
            if card := description_card(self.context, self.view, told.room, told.about, then):
                return card
        return None

    def fight_on(self) -> Next:
        self.fighting_on = FightOn(self.view, self.actions)
        return self._next_blow()

    def _next_blow(self) -> Next:
        if self.fighting_on and (attack := self.fighting_on.next_attack(self.view, self.actions)):
            return self.act(attack)
        self.fighting_on = None
        return STAY

    def _advise(self) -> None:
        hint = guidance(self.view, self.actions, self.context.settings.hints_seen)
        (key, self.advice), self.refused = hint or ("", ""), False
        if key:
            self.context.note_hint(key)

    def uncovered(self) -> None:
        # The session jumps ahead by itself when another copy of the game has played on.
        if self.view is not self.session.view():
            self.catch_up()
            self._advise()

    def closed(self) -> None:
        self.session.close()

    def intercept(self, event: Event) -> Next:
        if (taken := super().intercept(event)) is not None:
            return taken
        if isinstance(event, Click) or (isinstance(event, KeyPress) and not event.repeat):
            self._walk, self.fighting_on = [], None
            self.playback.finish()
        return None

    def allows_repeat(self, key: KeyPress) -> bool:
        """A held key walks on through quiet rooms, and does nothing else."""
        walking = any(key.code in self.context.keys.of(way.word) for way in DIRECTIONS)
        ready = self._was_quiet_step and self.playback.current is None
        return super().allows_repeat(key) or (walking and ready)

    def wake_at(self) -> float | None:
        if self.fighting_on and self.playback.current is None:
            return self.context.now
        return earliest(self.playback.next_frame, self._step_at if self._walk else None)

    def wake(self) -> Next:
        if self.fighting_on and self.playback.current is None:
            return self._next_blow()
        self.playback.advance()
        if self._walk and self._step_at <= self.context.now:
            return self._step()
        return STAY

    def steps_to(self, chart: FoggedMap, goal: Cell) -> list[str]:
        return route(self.view, chart, goal)

    def walk_to(self, goal: Cell) -> Next:
        view = self.view
        if view.map is None or goal == view.position:
            return None
        self._walk = self.steps_to(self.session.known_rooms(), goal)
        if not self._walk:
            self._refuse("No safe way to that room is known.")
            return None
        if all(action.id != self._walk[0] for action in self.actions):
            self._refuse(
                self.session.why_not(Attempt("go")) or "You cannot walk that way just now."
            )
        return self._step()

    def _step(self) -> Next:
        step = self._walk.pop(0)
        self._step_at = self.context.now + (_STEP_SECONDS if self.context.settings.motion else 0)
        if all(action.id != step for action in self._human_actions()):
            self._walk = []
            return None
        return self.act(step)

    def restart(self) -> Next:
        return self._restarts.begin(self.session.again(same_seed=True))

    def end(self) -> Next:
        context, session = self.context, self.session
        if (outcome := session.outcome) is None:
            return None
        ending = partial(
            EndingScreen, context, self.kind, session, outcome, self._restarts, self.open_log
        )
        told = outcome.epilogue
        return epilogue_card(context, self.view, told, ending) if told else ending()

    def open_map(self) -> Next:
        if self.view.map is None:
            return None
        chart = self.session.known_rooms()
        return LargeMap(self.context, self.kind, self.view, chart, self.walk_to)

    def _menu(self) -> Next:
        options = [
            *self.menu_options(),
            Option("Settings", partial(SettingsPage, self.context, self.mode), ("F2",)),
            Option("Leave the game", back, ("X",)),
        ]
        view = self.view
        saved = "The game is saved." if self.session.is_recorded else why_unranked(self.session)
        text = f"{game_titles(view)[0]}\nSeed {view.seed}\n\n{view.goal}\n\n{saved}"
        return Dialog(self.context, self.mode, "Paused", text, options, "Play on", cautious=True)

    def offer_ending(self, frame: Frame, box: Box) -> None:
        """The last dice stay on the table until the player has looked at them."""
        if self.session.outcome is not None and self.playback.current is None:
            words, place = box.inset(frame.unit).cut_top(box.h // 2)
            caption(frame, words, self.session.outcome.summary[0], frame.theme.accent)
            keys = ENTER + self.context.keys.of("roll")
            button_row(frame, place, [Option("See the ending", self.end, keys)])

    def bar_options(self) -> list[Option]:
        keys, reload = self.context.keys, self._restarts.reload
        return [
            *self.extra_options(),
            self.log_option(),
            Option("Explain", self.explain, keys.of("explain")),
            *([Option("Reload", reload, keys.of("reload"))] if reload else []),
            HELP_OPTION,
            Option("Menu", self._menu, START + ESCAPE),
        ]

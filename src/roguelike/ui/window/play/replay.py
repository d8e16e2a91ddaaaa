"""The base of the screens on which a finished game is watched."""

from functools import partial

from roguelike.text.prose import percent
from roguelike.ui.session.watching import Watching
from roguelike.ui.window.menus.page import HELP_OPTION, game_titles
from roguelike.ui.window.play.maps import RevealedMap
from roguelike.ui.window.play.screen import GameScreen
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import KeyPress
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import ESCAPE
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.transitions import STAY, Next, Press, back
from roguelike.ui.window.toolkit.widgets import Option, button, cap_width, caption, gauge, key_name
from roguelike.view import Action

_PAUSE = 0.6
"""Seconds from the end of one action to the next, while it plays by itself."""


class ReplayScreen(GameScreen):
    def __init__(self, context: Context, replay: Watching) -> None:
        super().__init__(context, replay)
        self.replay = replay
        self._chosen: Action | None = None
        self._next_at: float | None = None
        """When the next action is due, or `None` while paused."""

    @property
    def pad_focus(self) -> str:
        return "Play"

    def allows_repeat(self, key: KeyPress) -> bool:
        return super().allows_repeat(key) or self.context.keys.command(key.code) in ("east", "west")

    def wake_at(self) -> float | None:
        return self.playback.next_frame or self._next_at

    def wake(self) -> Next:
        if self.playback.current is None:
            self._forward()
        else:
            self.playback.advance()
        if self._next_at is not None:
            self._next_at = self.context.now + _PAUSE if self.replay.coming else None
        return STAY

    def _forward(self) -> None:
        if (action := self.replay.coming) is not None:
            self._chosen = action
            self.show(self.replay.forward())

    def _step(self) -> None:
        self._next_at = None
        self.playback.finish()
        self._forward()

    def _seek(self, position: int) -> None:
        """Shows the result of the action with that number, or the start for 0."""
        has_action = self.replay.rewind_to(position)
        self._chosen = self._next_at = None
        self.catch_up()
        if has_action:
            self._forward()
            self.playback.finish()

    def _play_or_pause(self) -> None:
        if self._next_at is None and self.replay.coming is None:
            self._seek(0)
        self._next_at = self.context.now if self._next_at is None else None

    def _seek_under(self, frame: Frame, track: Box) -> None:
        if frame.pointer is not None:
            self._seek(round((frame.pointer[0] - track.x) / track.w * self.replay.length))

    def bar_options(self) -> list[Option]:
        keys = self.context.keys
        options = [
            self.log_option(),
            Option("Explain", self.explain, keys.of("explain")),
            HELP_OPTION,
            Option("Back", back, ESCAPE),
        ]
        if self.replay.coming is None and not self.playback.undecided:
            options.insert(0, Option("Reveal the map", self._reveal, keys.of("show map")))
        return options

    def _reveal(self) -> Next:
        revealed = self.replay.revealed()
        return RevealedMap(self.context, self.kind, self.view, revealed) if revealed else None

    def draw(self, frame: Frame) -> None:
        try:
            super().draw(frame)
        except (ArithmeticError, AssertionError, LookupError, ValueError):
            if not self.playback.messages:
                raise
            # An edited replay may have messages that do not fit its views. Skip the animation.
            self.catch_up()
            super().draw(frame)

    def draw_controls(self, frame: Frame, box: Box) -> Box:
        """Draws the replay's buttons and its bar. Returns the space left above them."""
        controls, rest = box.cut_bottom(3.2 * frame.unit, 2)
        progress, rest = rest.cut_bottom(frame.line + 4, 2)
        self._progress(frame, *progress.inset(4, 0).cut_left(18 * frame.unit, frame.unit))
        self._controls(frame, controls)
        return rest

    def _progress(self, frame: Frame, count: Box, track: Box) -> None:
        theme, replay = frame.theme, self.replay
        frame.text(count, f"Action {replay.position} of {replay.length}", theme.faint)
        frame.offer(
            Hotspot("progress", track, partial(self._seek_under, frame, track), tab_stop=False)
        )
        share = replay.position / max(1, replay.length)
        gauge(frame, track.centred(track.w - 4, 12), share, theme.accent)

    def draw_choice(self, frame: Frame, box: Box) -> None:
        """What the player chose, and at the end what came of it."""
        action, outcome = self._chosen, self.replay.outcome
        if self.replay.coming is None and self.replay.fault:
            caption(frame, box, self.replay.fault, frame.theme.bad)
        elif outcome is not None and not self.playback.undecided:
            caption(frame, box, outcome.summary[0], frame.theme.accent)
        elif action is None:
            words = f"A replay of {game_titles(self.view)[0]} · seed {self.view.seed}"
            caption(frame, box, words, frame.theme.faint)
        else:
            chance = "" if action.chance is None else f", {percent(action.chance)}"
            chose = f"{self.before.player} chose: {action.label.rstrip('.')}{chance}"
            caption(frame, box, chose, frame.theme.gold)

    def _controls(self, frame: Frame, box: Box) -> None:
        keys, replay = self.context.keys, self.replay
        controls: dict[str, tuple[Press, tuple[str, ...]]] = {
            "Start": (partial(self._seek, 0), ("HOME",)),
            "Previous": (partial(self._seek, replay.position - 1), keys.of("west")),
            "Play": (self._play_or_pause, ("SPACE",)),
            "Next": (self._step, keys.of("east")),
            "End": (partial(self._seek, replay.length), ("END",)),
        }
        # Each gets the least that its key and its label need, and an equal share of the rest.
        widths = {
            name: cap_width(key_name(frame, codes)) + width_of(f"{name} ", 12)
            for name, (_, codes) in controls.items()
        }
        spare = (box.w + 2 - sum(widths.values())) // len(widths)
        for name, (press, codes) in controls.items():
            place, box = box.cut_left(widths[name] + spare - 2, 2)
            label = "Pause" if name == "Play" and self._next_at is not None else name
            button(frame, place, label, press, codes, name=name, align="centre")

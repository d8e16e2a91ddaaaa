"""Watching a finished game, on the screens that it was played on."""

from functools import partial

from roguelike.text.prose import percent
from roguelike.ui.session.watching import Watching
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import Event, KeyPress, Wheel
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ESCAPE
from roguelike.ui.window.play import forecast
from roguelike.ui.window.play.battle.hand import parts_of_tray
from roguelike.ui.window.play.battle.panels import draw_battle
from roguelike.ui.window.play.battle.so_far import battle_so_far
from roguelike.ui.window.play.dungeon_panels import draw_dungeon
from roguelike.ui.window.play.game_screen import GameScreen, Panels
from roguelike.ui.window.play.house_panels import draw_house
from roguelike.ui.window.play.large_map import RevealedMap
from roguelike.ui.window.play.news import news_in
from roguelike.ui.window.play.tray import draw_tray
from roguelike.ui.window.screens.page import HELP_OPTION, Option, game_titles, top_bar
from roguelike.ui.window.steps import STAY, Next, Press, back
from roguelike.ui.window.widgets import button, caption, gauge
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

    def intercept(self, event: Event) -> Next:
        return self.scroll.intercept(event) if isinstance(event, Wheel) else None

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
            Option("Log", self.open_log, keys.of("log")),
            Option("Explain", self.explain, keys.of("explain")),
            HELP_OPTION,
            Option("Back", back, ESCAPE),
        ]
        if self.replay.coming is None and not self.playback.undecided:
            options.insert(0, Option("Reveal the map", self._reveal, keys.of("show map")))
        return options

    def _reveal(self) -> Next:
        revealed = self.replay.revealed()
        return RevealedMap(self.context, self.view, revealed) if revealed else None

    def draw(self, frame: Frame) -> None:
        if (sight := battle_so_far(self.before, self.view, self.playback)) is None:
            super().draw(frame)
            return
        regions = draw_battle(self, frame, sight).regions
        self._tell(frame, regions.strip.inset(frame.unit, 4))
        small, _, reroll, end = parts_of_tray(frame, regions.tray)
        self._progress(frame, *small.inset(2, frame.unit).grid(1, 2))
        self._controls(frame, reroll._replace(w=end.right - reroll.x), 2)
        top_bar(frame, self.bar_options(), *game_titles(self.view))

    def fill(self, frame: Frame, panels: Panels) -> str:
        unit, theme = frame.unit, frame.theme
        controls, rest = panels.options.cut_bottom(3.6 * unit, 2)
        progress, chosen = rest.cut_bottom(3 * unit, 2)
        if self.view.table:
            draw_house(self, frame, panels, news_in(self.playback.messages))
            tray, chosen = chosen.cut_right(chosen.w // 2, unit)
            draw_tray(frame, tray, self.playback, theme.panel)
        else:
            corner, _ = draw_dungeon(self, frame, panels)
            if (view := self.offered()[0]).forecast is not None:
                forecast.draw_small_forecast(frame, corner, view)
        self._tell(frame, chosen)
        self._progress(frame, *progress.cut_left(20 * unit, unit))
        self._controls(frame, controls)
        return ""

    def _progress(self, frame: Frame, count: Box, track: Box) -> None:
        theme, replay = frame.theme, self.replay
        frame.text(count, f"Action {replay.position} of {replay.length}", theme.faint)
        frame.offer(
            Spot("progress", track, partial(self._seek_under, frame, track), tab_stop=False)
        )
        gauge(frame, track.centred(track.w - 4, 12), replay.position / replay.length, theme.accent)

    def _tell(self, frame: Frame, box: Box) -> None:
        """What the player chose, and at the end what came of it."""
        action, outcome = self._chosen, self.replay.outcome
        if outcome is not None and not self.playback.undecided:
            caption(frame, box, outcome.summary[0], frame.theme.accent)
        elif action is None:
            caption(frame, box, "A replay, from its start.", frame.theme.faint)
        else:
            chance = "" if action.chance is None else f", {percent(action.chance)}"
            chose = f"{self.before.player} chose: {action.label.rstrip('.')}{chance}"
            caption(frame, box, chose, frame.theme.gold)

    def _controls(self, frame: Frame, box: Box, rows: int = 1) -> None:
        keys, replay = self.context.keys, self.replay
        controls: dict[str, tuple[Press, tuple[str, ...]]] = {
            "Start": (partial(self._seek, 0), ("HOME",)),
            "Previous": (partial(self._seek, replay.position - 1), keys.of("west")),
            "Play": (self._play_or_pause, ("SPACE",)),
            "Next": (self._step, keys.of("east")),
            "End": (partial(self._seek, replay.length), ("END",)),
        }
        places = box.grid(-(-len(controls) // rows), rows, 3)
        for (name, (press, codes)), place in zip(controls.items(), places, strict=False):
            label = "Pause" if name == "Play" and self._next_at is not None else name
            button(frame, place, label, press, codes, name=name, align="centre")

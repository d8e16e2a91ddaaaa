"""Playing a lone hero."""

from collections.abc import Hashable, Sequence
from functools import partial

from roguelike.ecs.messages import Message
from roguelike.text.prose import sentence
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play import forecast, options
from roguelike.ui.window.play.base import Play
from roguelike.ui.window.play.compass import draw_compass
from roguelike.ui.window.play.dungeon_panels import draw_dungeon
from roguelike.ui.window.play.game_screen import Panels
from roguelike.ui.window.play.partial_view import has_arrived
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.steps import Next
from roguelike.ui.window.widgets import caption
from roguelike.view import View

_FIGHT_ON = "Fight on\nAttacks the best target until you are hurt or something changes."


class DungeonPlay(Play):
    @property
    def question(self) -> Hashable:
        """Walking from one quiet room to the next is all one question."""
        view = self.view
        halted = view.foes or view.room.riddle or all(e.verb != "go" for e in self.actions)
        return (view.position, bool(view.foes), bool(self.actions)) if halted else None

    @property
    def directions_are_risky(self) -> bool:
        return any(action.verb == "avoid" for action in self.actions)

    def after(self, messages: Sequence[Message]) -> Next:
        texts = {each.kind: each.text for each in messages}
        if "dead end" in texts and self.session.outcome is None:
            again = [Option("Start again on the same seed", self.restart, ("Y",))]
            text = texts["dead end"]
            return Dialog(
                self.context, self.mode, "A dead end", text, again, "Play on", cautious=True
            )
        return self.open_map() if "map" in texts else self.end() if "escape" in texts else None

    def extra_options(self) -> list[Option]:
        keys, (view, actions, _) = self.context.keys, self.offered()
        shows = {each.target: each for each in actions if each.verb == "show"}
        buttons = [
            Option(sentence(what), partial(self.choose, view, action), keys.of(action.id))
            for what, action in shows.items()
        ]
        if view.map is not None and "map" not in shows:
            buttons.insert(0, Option("Map", self.open_map, keys.of("show map")))
        return buttons

    def fill(self, frame: Frame, panels: Panels) -> str:
        corner, said = draw_dungeon(self, frame, panels)
        if self.playback.undecided and has_arrived(self.playback):
            met = [each.text for each in self.playback.messages if each.kind == "battle"]
            words, colour = met[0] if met else "Look out!", frame.theme.bad
            frame.text(panels.options, words, colour, size=frame.line + 8, align="centre")
        else:
            self._options(frame, panels.options, corner)
        self.offer_ending(frame, panels.options)
        return said

    def _options(self, frame: Frame, box: Box, corner: Box) -> None:
        """The compass and the list never share a place, so a click too many starts no fight."""
        unit, keys, (view, actions, places) = frame.unit, self.context.keys, self.offered()
        if not actions:
            return
        compass, rest = box.cut_right(23 * unit, unit // 2 + 2)
        choose, walks = partial(self.choose, view), any(e.verb in options.WALKS for e in actions)
        if view.forecast is not None and not walks:
            forecast.draw_forecast(frame, compass, view)
        elif view.room.doors:
            draw_compass(frame, compass, view.room.doors, actions, choose, keys)
            if view.forecast is not None:
                forecast.draw_small_forecast(frame, corner, view)
        else:
            rest = box
        # Any input stops the fighting, so Stop has nothing left to do.
        go_on = ("Stop", lambda: None) if self.fighting_on else ("Fight on", self.fight_on)
        fight_on = Option(*go_on, keys.of("roll"), _FIGHT_ON)
        spare = options.draw_options(frame, rest, view, actions, places, choose, keys, fight_on)
        if spare is not None and walks:
            _ask_the_way(frame, spare, view)


def _ask_the_way(frame: Frame, box: Box, view: View) -> None:
    unit, rooms = frame.unit, "" if view.map is None else " or a room on the map"
    if box.h >= 10 * unit:
        advice, box = box.centred(box.w, 9 * unit).cut_bottom(4 * unit)
        caption(
            frame, advice, f"Click a door{rooms}, or press a direction's key.", frame.theme.faint
        )
    frame.text(box, "Which way?", size=frame.line + 8, align="centre")

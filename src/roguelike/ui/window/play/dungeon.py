"""Playing a lone hero."""

from collections.abc import Hashable, Sequence
from functools import partial

from roguelike.messages.base import Message
from roguelike.prose import sentence
from roguelike.ui.session import Session
from roguelike.ui.window.context import Context
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play import forecast, labels, options
from roguelike.ui.window.play.base import Panels, Play
from roguelike.ui.window.play.compass import draw_compass
from roguelike.ui.window.play.partial_view import dungeon_so_far, has_arrived, motion_of
from roguelike.ui.window.play.places import Places, places_after
from roguelike.ui.window.play.restarts import Restarts
from roguelike.ui.window.play.sidebar import draw_hero
from roguelike.ui.window.play.small_map import draw_small_map
from roguelike.ui.window.play.tray import draw_tray
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.steps import Next
from roguelike.ui.window.widgets import caption, panel
from roguelike.ui.window.world.stage import draw_world
from roguelike.view import Action, View

_STRIP = 72
"""Room for two rows of large dice."""


class DungeonPlay(Play):
    def __init__(self, context: Context, session: Session, restarts: Restarts) -> None:
        super().__init__(context, session, restarts)
        self.places = self._places_before = places_after(Places(), None, self.view, self.actions)

    @property
    def question(self) -> Hashable:
        """Walking from one quiet room to the next is all one question."""
        view = self.view
        halted = view.foes or view.room.riddle or all(e.verb != "go" for e in self.actions)
        return (view.position, bool(view.foes), bool(self.actions)) if halted else None

    @property
    def directions_are_risky(self) -> bool:
        return any(action.verb == "avoid" for action in self.actions)

    def uncovered(self) -> None:
        super().uncovered()
        self.places = places_after(self.places, self.view, self.view, self.actions)

    def after(self, messages: Sequence[Message]) -> Next:
        self._places_before = self.places
        self.places = places_after(self.places, self.before, self.view, self.actions)
        texts = {each.kind: each.text for each in messages}
        if "dead end" in texts and self.session.outcome is None:
            again = [Option("Start again on the same seed", self.restart, ("Y",))]
            text = texts["dead end"]
            return Dialog(
                self.context, self.mode, "A dead end", text, again, "Play on", cautious=True
            )
        return self.open_map() if "map" in texts else self.end() if "escape" in texts else None

    def _offered(self) -> tuple[View, list[Action], Places]:
        """The actions that have a button in this frame, and what they were offered in."""
        if self.playback.undecided:
            return self.before, self.actions_before, self._places_before
        return self.view, self.actions, self.places

    def extra_options(self) -> list[Option]:
        keys, (view, actions, _) = self.context.keys, self._offered()
        shows = {each.target: each for each in actions if each.verb == "show"}
        buttons = [
            Option(sentence(what), partial(self.choose, view, action), keys.of(action.id))
            for what, action in shows.items()
        ]
        if view.map is not None and "map" not in shows:
            buttons.insert(0, Option("Map", self.open_map, keys.of("show map")))
        return buttons

    def fill(self, frame: Frame, panels: Panels) -> str:
        view = dungeon_so_far(self.before, self.view, self.playback)
        strip, stage = panels.stage.cut_bottom(_STRIP + 4 * (frame.unit - 8))
        self._room(frame, stage, view)
        corner = labels.draw_room_name(frame, stage, view.room.name)
        if self.playback.undecided and has_arrived(self.playback):
            met = [each.text for each in self.playback.messages if each.kind == "battle"]
            words, colour = met[0] if met else "Look out!", frame.theme.bad
            frame.text(panels.options, words, colour, size=frame.line + 8, align="centre")
        else:
            self._options(frame, panels.options, corner)
        draw_small_map(frame, draw_hero(frame, panels.side, view), view, self.mood, self.walk_to)
        panel(frame, strip, frame.theme.night)
        return self._strip(frame, strip.inset(frame.unit, 3), view)

    def _room(self, frame: Frame, box: Box, view: View) -> None:
        playback = self.playback
        places = self.places if view.position == self.view.position else self._places_before
        motion, slots = motion_of(self.before, view, playback), places.slots if view.foes else ()
        world = draw_world(frame.art, box, view, self.mood, motion, slots)
        frame.parts += world.layers
        if frame.pointer is None or world.rooms.cell_at(frame.pointer) != view.position:
            labels.offer_rooms(frame, world, view, self.walk_to, "world")
        else:
            frame.offer(Spot("this room", world.rooms.box_of(view.position), tab_stop=False))
        labels.offer_doors(frame, world, view, partial(self.go_through, view))
        labels.label_things(frame, world, playback)
        labels.label_fighters(frame, world, view, playback, partial(self.aim_at, view))
        untold = playback.messages[len(playback.told) :]
        if view.order and all(each.kind != "initiative" for each in untold):
            forecast.draw_turn_order(frame, box, view, playback.current)

    def _options(self, frame: Frame, box: Box, corner: Box) -> None:
        """The compass and the list never share a place, so a click too many starts no fight."""
        unit, keys, (view, actions, places) = frame.unit, self.context.keys, self._offered()
        if not actions:
            return
        compass, rest = box.cut_right(23 * unit, unit // 2 + 2)
        choose, walks = partial(self.choose, view), any(e.verb in options.WALKS for e in actions)
        if view.forecast is not None and not walks:
            forecast.draw_forecast(frame, compass, view.forecast)
        elif view.room.doors:
            draw_compass(frame, compass, view.room.doors, actions, choose, keys)
            if view.forecast is not None:
                forecast.draw_small_forecast(frame, corner, view.forecast)
        else:
            rest = box
        spare = options.draw_options(frame, rest, view, actions, places, choose, keys)
        if spare is not None and walks:
            advice, question = spare.centred(spare.w, min(spare.h, 9 * unit)).cut_bottom(4 * unit)
            frame.text(question, "Which way?", size=frame.line + 8, align="centre")
            rooms = "" if view.map is None else " or a room on the map"
            ways = f"Click a door{rooms}, or press a direction's key."
            caption(frame, advice, ways, frame.theme.faint)

    def _strip(self, frame: Frame, box: Box, view: View) -> str:
        """Draws the dice, or else the words that matter most here, and gives those."""
        room, theme = view.room, frame.theme
        if room.riddle:
            caption(frame, box, f"“{room.riddle}”", theme.accent)
            return room.riddle
        more = Option("All dice", self.open_log, self.context.keys.of("log"))
        if not self.refused and draw_tray(frame, box, self.playback, theme.night, more):
            return ""
        shut = [f"{sentence(e.direction)} door. {e.why_shut}" for e in room.doors if e.why_shut]
        hazards = [each.about for each in room.fixtures if not each.note]
        told = self.session.latest[: len(self.session.latest) - len(self.playback.coming)]
        news = (hazards or shut or [each.text for each in told[-1:]] or [self.advice])[0]
        words = self.advice if self.refused else news
        caption(frame, box, words or view.goal, theme.gold if words == self.advice else None)
        return words

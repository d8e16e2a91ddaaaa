"""Playing Dungeon Run and Dungeon Keep."""

from collections.abc import Sequence
from functools import partial

from roguelike.messages.base import Message
from roguelike.prose import sentence
from roguelike.ui.pictures.sheet import sprite
from roguelike.ui.session import Session
from roguelike.ui.window.canvas import Canvas, Press
from roguelike.ui.window.context import Context
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play import options, sidebar
from roguelike.ui.window.play.base import Panels, Play
from roguelike.ui.window.play.partial_view import dungeon_so_far, has_arrived
from roguelike.ui.window.play.plan import MapView
from roguelike.ui.window.play.restarts import Restarts
from roguelike.ui.window.play.stage import Stage, spare_width
from roguelike.ui.window.play.tips import stat_tip
from roguelike.ui.window.play.tray import draw_tray
from roguelike.ui.window.screen import Next
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.widgets import caption, frame, panel
from roguelike.view import Action, Figure, Thing, View

_TRAY = 76
"""Room for two rows of large dice."""
_NUMBER = " 0123456789"


class DungeonPlay(Play):
    def __init__(self, context: Context, session: Session, restarts: Restarts) -> None:
        super().__init__(context, session, restarts)
        self._room = self.view.position
        self._places: list[int] = []
        """The slots of the monsters of this battle, which keep while their names change."""

    @property
    def _offered(self) -> list[Action]:
        """The actions that have a button in this frame."""
        if not self.reel.undecided:
            return self.actions
        return [] if has_arrived(self.reel) else self.actions_before

    def choose(self, action: str) -> Next:
        """After a kill, the button seen may name a monster by a number that it no longer has."""
        ids, kind = [each.id for each in self.actions], action.rstrip(_NUMBER)
        if action not in ids and action.startswith("attack "):
            action = max((each for each in ids if each.rstrip(_NUMBER) == kind), default=action)
        return super().choose(action)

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
        keys = self.context.keys
        if self.mode == "run":
            return [Option("Map", self.open_map, keys.of("show map"))]
        return [
            Option(
                sentence(each.target),
                partial(self.choose, each.id),
                keys.of(each.id),
            )
            for each in (self.actions_before if self.reel.undecided else self.actions)
            if each.verb == "show"
        ]

    def fill(self, canvas: Canvas, panels: Panels) -> None:
        view, actions = dungeon_so_far(self.before, self.view, self.reel), self._offered
        if actions:
            self._options(canvas, panels.options.inset(-2), view, actions)
        elif self.reel.undecided:
            met = [each.text for each in self.reel.messages if each.kind == "battle"]
            words, colour = met[0] if met else "Look out!", canvas.theme.bad
            canvas.text(panels.options, words, colour, size=canvas.line + 8, align="centre")
        spare = spare_width(panels.stage.cut_bottom(_TRAY)[1])
        tray, stage = panels.stage.cut_right(spare)[1].cut_bottom(_TRAY)
        Stage(canvas, stage, view, self._foes(view), self.reel, self._press_for).draw()
        if self._tray(canvas, tray, view) != self.advice:
            self.draw_advice(canvas, stage)
        self._side(canvas, panels.side._replace(x=stage.right, w=panels.side.w + spare), view)

    def _options(self, canvas: Canvas, box: Box, view: View, actions: list[Action]) -> None:
        """The compass and the list never share a place, so a click too many starts no fight."""
        unit, keys = canvas.unit, self.context.keys
        compass, rest = box.cut_right(25 * unit, unit // 2 + 2)
        listed = options.listed_actions(actions)
        if view.forecast is not None and not any(e.verb == "avoid" for e in actions):
            options.draw_forecast(canvas, compass, view.forecast)
        else:
            options.draw_compass(canvas, compass, view.room.doors, actions, self.choose, keys)
            if view.forecast is not None:
                line, rest = rest.cut_bottom(2.25 * unit, 2)
                options.draw_forecast(canvas, line, view.forecast)
        options.draw_options(canvas, rest, listed, self.choose, keys, self.mode)
        if not listed:
            question, advice = rest.inset(unit, 2 * unit).cut_top(5 * unit)
            canvas.text(question, "Which way?", size=canvas.line + 8, align="centre")
            ways = "Click a door or a room on the map, or press a direction's key."
            if view.map is None:
                ways = "Click a door, or press a direction's key."
            caption(canvas, advice, ways, canvas.theme.faint)

    def _foes(self, view: View) -> list[Figure | None]:
        """By their places, which stay as they are until the battle is over."""
        present = {foe.slot: foe for foe in view.foes}
        if not present or not present.keys() <= set(self._places) or self._room != view.position:
            self._places = sorted(present)
            self._room = view.position
        return [present.get(slot) for slot in self._places]

    def _press_for(self, target: str) -> Press | None:
        actions = self._offered
        attack = next((each for each in actions if each.id == f"attack {target}"), None)
        action = attack or options.way_out(actions, target)
        return partial(self.choose, action.id) if action else None

    def _tray(self, canvas: Canvas, box: Box, view: View) -> str:
        """Draws the dice, or else the words that matter most here, and gives those."""
        panel(canvas, box)
        inner, room, theme = box.inset(canvas.unit, 5), view.room, canvas.theme
        if room.riddle:
            caption(canvas, inner, f"“{room.riddle}”", theme.accent)
            return room.riddle
        more = Option("All dice", self.open_log, self.context.keys.of("log"))
        if draw_tray(canvas, inner, self.reel, more):
            return ""
        shut = [
            f"{sentence(door.direction)} door. {door.why_shut}"
            for door in room.doors
            if door.why_shut
        ]
        hazards = [each.about for each in room.fixtures if not each.note]
        told = self.session.latest[: len(self.session.latest) - len(self.reel.coming)]
        words = (hazards or shut or [each.text for each in told[-1:]] or [self.advice])[0]
        caption(canvas, inner, words or view.goal, theme.gold if words == self.advice else None)
        return words

    def _side(self, canvas: Canvas, box: Box, view: View) -> None:
        unit, figure = canvas.unit, view.figure
        pack = 2 * (max(38, 4 * unit) + 3)
        head = max(66, 6.6 * unit if unit < 12 else 98)
        tail = pack if self.mode == "keep" else 3 * unit + 2 * canvas.small + 2
        sheet, chart = box.cut_top(head + 10.5 * unit + tail)
        identity, rest = panel(canvas, sheet).cut_top(head, unit // 2)
        role = "" if figure.name.lower() == figure.kind else sentence(figure.kind)
        sidebar.draw_identity(canvas, identity, figure, role, canvas.theme.accent)
        health, rest = rest.cut_top(2.5 * unit)
        sidebar.draw_health(canvas, health, self.mode, figure.health, figure.full_health)
        stats, rest = rest.cut_top(5 * unit, unit // 2)
        shown = {stat: value for stat, value in view.stats.items() if stat != "health"}
        sidebar.draw_stats(canvas, stats, self.mode, shown, 2)
        if self.mode == "keep":
            sidebar.draw_things(canvas, rest.grid(5, 2, 3), view.inventory, self._use)
        else:
            self._purse(canvas, rest, view)
        self._chart(canvas, chart, view)

    def _purse(self, canvas: Canvas, box: Box, view: View) -> None:
        purse, ability = box.cut_bottom(3 * canvas.unit)
        canvas.text(ability, view.figure.about, canvas.theme.faint, size=canvas.small, top=True)
        icon, words = purse.cut_left(32, canvas.unit)
        canvas.sprite(sprite("coin bag"), icon, 2)
        canvas.text(words, f"Treasure {view.treasure}", canvas.theme.gold, size=canvas.line + 4)
        canvas.explain(purse, stat_tip(self.mode, "treasure"))

    def _use(self, thing: Thing) -> sidebar.Use | None:
        action = next((each for each in self._offered if each.id == f"use {thing.name}"), None)
        if action is None:
            return None
        keys = options.keys_of(self._offered, self.context.keys, self.mode)
        return partial(self.choose, action.id), keys[action.id]

    def _chart(self, canvas: Canvas, box: Box, view: View) -> None:
        if view.map is None:
            icon, words = panel(canvas, box, canvas.theme.night).grid(1, 2)
            canvas.sprite(sprite("map"), icon, 3, canvas.theme.button)
            canvas.text(
                words,
                "No map yet.\nWatch for one as you explore.",
                canvas.theme.faint,
                size=canvas.small,
                align="centre",
            )
            return
        whole = Box(0, 0, view.map.width, view.map.height)
        scales = (2 if self.mode == "keep" and canvas.unit > 8 else 1), 3
        MapView(
            canvas, box.inset(4), view, view.map, self.walk_to, view.position, whole, scales
        ).draw()
        frame(canvas, box)

"""Playing Dungeon Run and Dungeon Keep."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from roguelike.content.keep import keep_rules
from roguelike.messages.base import Message
from roguelike.prose import sentence
from roguelike.ui.pictures.sheet import sprite
from roguelike.ui.request import Request
from roguelike.ui.session import Session
from roguelike.ui.window.canvas import Canvas, Press
from roguelike.ui.window.context import Context
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ITEM_COMMANDS
from roguelike.ui.window.play import options, sidebar
from roguelike.ui.window.play.base import Panels, Play
from roguelike.ui.window.play.plan import Plan
from roguelike.ui.window.play.stage import Stage, spare_width
from roguelike.ui.window.play.tips import stat_tip
from roguelike.ui.window.play.tray import draw_tray
from roguelike.ui.window.screen import Next
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.widgets import frame, panel
from roguelike.view import Figure, Thing, View

_TRAY = 76
"""Room for two rows of large dice."""


@cache
def _item_commands() -> dict[str, str]:
    """Each kind of item keeps one key, so that a second press cannot use up something else."""
    usable = [item.name for item in keep_rules().items if not (item.key or item.chart)]
    return dict(zip(usable, ITEM_COMMANDS, strict=False))


class DungeonPlay(Play):
    def __init__(
        self,
        context: Context,
        session: Session,
        reload: Press | None,
        begin: Callable[[Request], Next],
    ) -> None:
        super().__init__(context, session, reload, begin)
        self._room = self.view.position
        self._places: list[str] = []
        """The names of the monsters of this battle, by where they stand."""

    def after(self, messages: Sequence[Message]) -> Next:
        texts = {each.kind: each.text for each in messages}
        if "dead end" in texts and self.session.outcome is None:
            again = [Option("Start again on the same seed", self.restart, ("Y",))]
            text = texts["dead end"]
            return Dialog(self.context, self.mode, "A dead end", text, again, "Play on", wary=True)
        return self.open_map() if "map" in texts else self.end() if "escape" in texts else None

    def extra_options(self) -> list[Option]:
        keys = self.context.keys
        if self.mode == "run":
            return [Option("Map", self.open_map, keys.of("show map"))]
        return [
            Option(
                sentence(each.id.removeprefix("show ")),
                partial(self.act, each.id),
                keys.of(each.id),
            )
            for each in self.actions
            if each.id.startswith("show ")
        ]

    def fill(self, canvas: Canvas, panels: Panels) -> None:
        if self.actions:
            self._options(canvas, panels.options.inset(-2))
        spare = spare_width(panels.stage.cut_bottom(_TRAY)[1])
        tray, stage = panels.stage.cut_right(spare)[1].cut_bottom(_TRAY)
        leaving = any(each.kind == "enter" for each in self.reel.coming)
        view = self.before if leaving else self.view
        Stage(canvas, stage, view, self._foes(view), self.reel, self._press_for).draw()
        self.draw_advice(canvas, stage)
        self._tray(canvas, tray)
        self._side(canvas, panels.side._replace(x=stage.right, w=panels.side.w + spare))

    def _options(self, canvas: Canvas, box: Box) -> None:
        """The compass and the list never share a place, so a click too many starts no fight."""
        unit, keys, view = canvas.unit, self.context.keys, self.view
        compass, rest = box.cut_right(25 * unit, unit // 2 + 2)
        listed = options.listed_actions(self.actions)
        if view.forecast is not None and not any(e.id.startswith("avoid") for e in self.actions):
            options.draw_forecast(canvas, compass, view.forecast)
        else:
            options.draw_compass(canvas, compass, view.room.doors, self.actions, self.act, keys)
            if view.forecast is not None:
                line, rest = rest.cut_bottom(2.25 * unit, 2)
                options.draw_forecast(canvas, line, view.forecast)
        options.draw_options(canvas, rest, listed, self.act, keys)
        if not listed:
            question, advice = rest.inset(unit, 2 * unit).cut_top(5 * unit)
            canvas.text(question, "Which way?", size=canvas.line + 8, align="centre")
            ways = "Click a door or a room on the map, or press a direction's key."
            if view.map is None:
                ways = "Click a door, or press a direction's key."
            canvas.text(advice, ways, canvas.theme.faint, align="centre")

    def _foes(self, view: View) -> list[Figure | None]:
        """Those in the view, and those whose death has yet to be seen."""
        reel = self.reel
        dying = {each.who for each in reel.messages[reel.index :] if each.kind == "death"}
        present = {
            foe.name: replace(foe, health=0) for foe in self.before.foes if foe.name in dying
        }
        present |= {foe.name: foe for foe in view.foes}
        if not present or not present.keys() <= set(self._places) or self._room != view.position:
            self._places = sorted(present, key=lambda name: present[name].slot)
            self._room = view.position
        return [present.get(name) for name in self._places]

    def _press_for(self, target: str) -> Press | None:
        attack = next((each for each in self.actions if each.id == f"attack {target}"), None)
        action = attack or options.way_out(self.actions, target)
        return partial(self.act, action.id) if action else None

    def _tray(self, canvas: Canvas, box: Box) -> None:
        panel(canvas, box)
        inner, room = box.inset(canvas.unit, 5), self.view.room
        more = Option("All dice", self.open_log, self.context.keys.of("log"))
        if room.riddle:
            canvas.text(inner, f"“{room.riddle}”", canvas.theme.accent, align="centre")
        elif not draw_tray(canvas, inner, self.reel, more):
            shut = [sentence(door.why_shut) for door in room.doors if door.why_shut]
            hazards = [each.about for each in room.fixtures if not each.note]
            told = self.session.latest[: len(self.session.latest) - len(self.reel.coming)]
            latest = [each.text for each in told[-1:]]
            canvas.text(inner, (hazards or shut or latest or [self.view.goal])[0], align="centre")

    def _side(self, canvas: Canvas, box: Box) -> None:
        unit, view, figure = canvas.unit, self.view, self.view.figure
        pack = 2 * (max(38, 4 * unit) + 3)
        head = max(66, 6.6 * unit if unit < 12 else 98)
        tail = pack if self.mode == "keep" else 3 * unit + 2 * canvas.small + 2
        sheet, chart = box.cut_top(head + 10.5 * unit + tail)
        identity, rest = panel(canvas, sheet).cut_top(head, unit // 2)
        role = "" if figure.name.lower() == figure.kind else sentence(figure.kind)
        sidebar.draw_identity(canvas, identity, figure, role, canvas.theme.accent)
        health, rest = rest.cut_top(2.5 * unit)
        now = min(figure.full_health, figure.health + self.reel.wounds_to_come(figure.name, True))
        sidebar.draw_health(canvas, health, self.mode, now, figure.full_health)
        stats, rest = rest.cut_top(5 * unit, unit // 2)
        shown = {stat: value for stat, value in view.stats.items() if stat != "health"}
        sidebar.draw_stats(canvas, stats, self.mode, shown, 2)
        if self.mode == "keep":
            sidebar.draw_things(canvas, rest.grid(5, 2, 3), view.inventory, self._use)
        else:
            self._purse(canvas, rest)
        self._chart(canvas, chart)

    def _purse(self, canvas: Canvas, box: Box) -> None:
        purse, ability = box.cut_bottom(3 * canvas.unit)
        canvas.text(
            ability, self.view.figure.about, canvas.theme.faint, size=canvas.small, top=True
        )
        icon, words = purse.cut_left(32, canvas.unit)
        canvas.sprite(sprite("coin bag"), icon, 2)
        pending = sum(getattr(each, "points", 0) for each in self.reel.coming)
        text = f"Treasure {self.view.treasure - pending}"
        canvas.text(words, text, canvas.theme.gold, size=canvas.line + 4)
        canvas.explain(purse, stat_tip(self.mode, "treasure"))

    def _use(self, thing: Thing) -> sidebar.Use | None:
        action = f"use {thing.name}"
        if all(each.id != action for each in self.actions):
            return None
        return partial(self.act, action), self.context.keys.of(_item_commands().get(thing.name, ""))

    def _chart(self, canvas: Canvas, box: Box) -> None:
        view = self.view
        if view.map is None:
            icon, words = panel(canvas, box, canvas.theme.night).grid(1, 2)
            canvas.sprite(sprite("map"), icon, 3, canvas.theme.button)
            canvas.text(
                words,
                "No map yet.\nOne lies somewhere in the keep.",
                canvas.theme.faint,
                size=canvas.small,
                align="centre",
            )
            return
        whole = Box(0, 0, view.map.width, view.map.height)
        scales = (2 if self.mode == "keep" and canvas.unit > 8 else 1), 3
        Plan(
            canvas, box.inset(4), view, view.map, self.walk_to, view.position, whole, scales
        ).draw()
        frame(canvas, box)

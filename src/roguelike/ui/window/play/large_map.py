"""The map over the whole window, with a cursor, so that the keyboard can pick a room too."""

from collections.abc import Callable
from functools import partial

from roguelike.grid.directions import DIRECTIONS, Cell, Direction
from roguelike.prose import sentence
from roguelike.ui.window.canvas import Canvas
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import KeyPress
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ENTER, ESCAPE
from roguelike.ui.window.play.plan import MapView, known_part, room_tip
from roguelike.ui.window.screen import Close, Next, Screen, back
from roguelike.ui.window.screens.page import Option, below_bar, game_titles, help_option, top_bar
from roguelike.ui.window.widgets import button, frame, panel
from roguelike.view import FoggedMap, View


class LargeMap(Screen):
    steers = True

    def __init__(
        self, context: Context, view: View, chart: FoggedMap, walk: Callable[[Cell], Next]
    ) -> None:
        super().__init__(context)
        self.mode, self._view, self._chart, self._walk = view.mode, view, chart, walk
        self._cursor, self._known = view.position, known_part(chart)

    def allows_repeat(self, key: KeyPress) -> bool:
        return any(key.code in self.context.keys.of(way.word) for way in DIRECTIONS)

    def draw(self, canvas: Canvas) -> None:
        unit, keys = canvas.unit, self.context.keys
        footer, area = below_bar(canvas).cut_bottom(7 * unit)
        scales = (1, 3) if self._view.table else (2, 4)
        inner = area.inset(4)
        plan = MapView(
            canvas, inner, self._view, self._chart, self._go, self._cursor, self._known, scales
        )
        plan.draw()
        with canvas.clipped(inner):
            canvas.outline(plan.place(self._cursor).inset(-2), canvas.theme.text, 3)
        frame(canvas, area)
        buttons, words = panel(canvas, footer).cut_right(66 * unit, unit)
        canvas.text(words, room_tip(self._view, self._chart, self._cursor).replace("\n", ". "))
        walk, arrows = buttons.inset(0, unit // 2).cut_right(20 * unit, unit)
        for way, place in zip(DIRECTIONS, arrows.grid(4, 1, 4), strict=True):
            button(canvas, place, sentence(way.word), partial(self._move, way), keys.of(way.word))
        button(canvas, walk, "Walk there", partial(self._go, self._cursor), ENTER)
        leave = Option("Back", back, ESCAPE + keys.of("show map"))
        top_bar(canvas, [help_option(self), leave], *game_titles(self._view))

    def _move(self, way: Direction) -> None:
        x, y, *_ = Box(*way.beyond(self._cursor), 1, 1).within(self._known)
        self._cursor = x, y

    def _go(self, cell: Cell) -> Next:
        return Close(1, partial(self._walk, cell))

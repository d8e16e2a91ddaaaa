"""The map over the whole window, with a cursor, so that the keyboard can pick a room too."""

from collections.abc import Callable
from functools import partial

from roguelike.grid.directions import DIRECTIONS, Cell, Direction
from roguelike.prose import sentence
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import KeyPress
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ENTER, ESCAPE
from roguelike.ui.window.play.labels import offer_rooms
from roguelike.ui.window.screen import Screen
from roguelike.ui.window.screens.page import HELP_OPTION, Option, below_bar, game_titles, top_bar
from roguelike.ui.window.steps import Close, Next, back
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.widgets import button, panel
from roguelike.ui.window.world.chart import describe_room, draw_map, known_part
from roguelike.view import FoggedMap, View


class LargeMap(Screen):
    steers = True

    def __init__(
        self, context: Context, view: View, chart: FoggedMap, walk: Callable[[Cell], Next]
    ) -> None:
        super().__init__(context)
        self.mode, self._view, self._walk = view.mode, view, walk
        self._cursor, self._known = view.position, known_part(chart)

    def allows_repeat(self, key: KeyPress) -> bool:
        return any(key.code in self.context.keys.of(way.word) for way in DIRECTIONS)

    def draw(self, frame: Frame) -> None:
        unit, keys = frame.unit, self.context.keys
        footer, area = below_bar(frame).cut_bottom(7 * unit)
        panel(frame, area, (0, 0, 0))
        inner, view = area.inset(5), self._view
        chart = draw_map(frame.art, inner, view, self.mood, self._cursor, True, SEAT_COLOURS)
        frame.parts += chart.layers
        offer_rooms(frame, chart, view, self._go, "map")
        frame.outline(chart.rooms.box_of(self._cursor).inset(-2).within(inner), frame.theme.text)
        buttons, words = panel(frame, footer).cut_right(66 * unit, unit)
        frame.text(words, describe_room(view, self._cursor).replace("\n", ". "))
        walk, arrows = buttons.inset(0, unit // 2).cut_right(20 * unit, unit)
        for way, place in zip(DIRECTIONS, arrows.grid(4, 1, 4), strict=True):
            button(frame, place, sentence(way.word), partial(self._move, way), keys.of(way.word))
        button(frame, walk, "Walk there", partial(self._go, self._cursor), ENTER)
        leave = Option("Back", back, ESCAPE + keys.of("show map"))
        top_bar(frame, [HELP_OPTION, leave], *game_titles(self._view))

    def _move(self, way: Direction) -> None:
        x, y, *_ = Box(*way.beyond(self._cursor), 1, 1).within(self._known)
        self._cursor = x, y

    def _go(self, cell: Cell) -> Next:
        return Close(1, partial(self._walk, cell))

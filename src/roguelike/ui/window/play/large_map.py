"""The map over the whole window, with a cursor, so that the keyboard can pick a room too."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from roguelike.grid.directions import DIRECTIONS, Cell, Direction
from roguelike.text.prose import listed, sentence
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
from roguelike.ui.window.tips import room_tip
from roguelike.ui.window.widgets import button, panel
from roguelike.ui.window.world.chart import draw_map, known_part
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.view import FoggedMap, Revealed, View


class MapScreen(Screen):
    steers = True

    def __init__(self, context: Context, view: View, chart: FoggedMap) -> None:
        super().__init__(context)
        self.mode, self._view = view.mode, structs.replace(view, map=chart)
        self._cursor, self._known = view.position, known_part(chart, view.floor)

    def mark(self, frame: Frame, chart: WorldPicture) -> None:
        """Adds to the picture of the map."""

    def describe(self, cell: Cell) -> str:
        return room_tip(self._view, cell).replace("\n", ". ")

    def pick(self, cell: Cell) -> Next:
        """A click on a room."""
        raise NotImplementedError

    def buttons(self, frame: Frame, footer: Box) -> Box:
        """Draws any buttons besides the directions, and gives the room left."""
        return footer

    def allows_repeat(self, key: KeyPress) -> bool:
        return any(key.code in self.context.keys.of(way.word) for way in DIRECTIONS)

    def draw(self, frame: Frame) -> None:
        unit, keys = frame.unit, self.context.keys
        footer, area = below_bar(frame).cut_bottom(7 * unit)
        panel(frame, area, (0, 0, 0))
        inner, view = area.inset(5), self._view
        chart = draw_map(frame.art, inner, view, self.mood, self._cursor, True, SEAT_COLOURS)
        frame.parts += chart.layers
        self.mark(frame, chart)
        offer_rooms(frame, chart, view, self.pick, "map")
        frame.outline(chart.rooms.box_of(self._cursor).inset(-2).within(inner), frame.theme.text)
        arrows, words = self.buttons(frame, panel(frame, footer)).cut_right(45 * unit, unit)
        frame.text(words, self.describe(self._cursor))
        for way, place in zip(DIRECTIONS, arrows.inset(0, unit // 2).grid(4, 1, 4), strict=True):
            button(frame, place, sentence(way.word), partial(self._move, way), keys.of(way.word))
        leave = Option("Back", back, ESCAPE + keys.of("show map"))
        top_bar(frame, [HELP_OPTION, leave], *game_titles(self._view))

    def _move(self, way: Direction) -> None:
        x, y, *_ = Box(*way.beyond(self._cursor), 1, 1).within(self._known)
        self._cursor = x, y


class LargeMap(MapScreen):
    def __init__(
        self, context: Context, view: View, chart: FoggedMap, walk: Callable[[Cell], Next]
    ) -> None:
        super().__init__(context, view, chart)
        self._walk = walk

    def pick(self, cell: Cell) -> Next:
        return Close(1, partial(self._walk, cell))

    def buttons(self, frame: Frame, footer: Box) -> Box:
        walk, rest = footer.cut_right(20 * frame.unit, frame.unit)
        place = walk.inset(0, frame.unit // 2)
        button(frame, place, "Walk there", partial(self.pick, self._cursor), ENTER)
        return rest


class RevealedMap(MapScreen):
    """The whole map of a game that is over, with what was missed."""

    def __init__(self, context: Context, view: View, revealed: Revealed) -> None:
        super().__init__(context, view, revealed.map)
        self._revealed = revealed

    def mark(self, frame: Frame, chart: WorldPicture) -> None:
        for cell, things in self._revealed.missed.items():
            box = chart.rooms.box_of(cell)
            if things and cell != self._view.position and box.overlap(chart.box) == box:
                frame.plate(box.inset(chart.scale), frame.theme.night)
                frame.picture(things[0].picture, box, chart.scale)
                frame.outline(box.inset(chart.scale), frame.theme.gold)

    def describe(self, cell: Cell) -> str:
        things = self._revealed.missed.get(cell)
        if things:
            return (
                f"Missed here: {listed(e.name + f' ×{e.count}' * (e.count > 1) for e in things)}."
            )
        is_start = cell == self._view.position and self._revealed.summary
        return self._revealed.summary if is_start else super().describe(cell)

    def pick(self, cell: Cell) -> Next:
        self._cursor = cell
        return None

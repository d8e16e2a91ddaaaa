"""The small map in the side panel, and the large one with a cursor for the keyboard."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from roguelike.content.palette import TILE
from roguelike.grid.directions import DIRECTIONS, DOWN, UP, Cell, Direction
from roguelike.grid.layout import MOST_FLOORS, FloorSpan
from roguelike.text.prose import listed, sentence
from roguelike.ui.window.menus.page import HELP_OPTION, below_bar, game_titles, top_bar
from roguelike.ui.window.play.kind import PlayKind
from roguelike.ui.window.play.labels import offer_rooms
from roguelike.ui.window.play.layout import GAP
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import KeyPress
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import ENTER, ESCAPE
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.transitions import Close, Next, back
from roguelike.ui.window.toolkit.widgets import Option, button, panel, slot
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.ui.window.world.plans import CHART_CELL
from roguelike.view import FoggedMap, Revealed, View

_MOST_ROWS = 9
"""Those of a house, which is the deepest place that the game lays out."""


def draw_small_map(
    frame: Frame, kind: PlayKind, side: Box, view: View, mood: str, walk: Callable[[Cell], Next]
) -> Box:
    """Draws the map at the top of `side`, whole if it can be. Returns the space left below."""
    if view.map is None:
        if not view.room.doors:
            return side
        box, rest = side.cut_top(2 * TILE + 8)
        slot(frame, box, frame.theme.button)
        icon, words = box.inset(4).cut_left(2 * TILE, frame.unit)
        frame.picture("map", icon)
        advice = "No map yet.\nWatch for one as you explore."
        frame.text(words, advice, frame.theme.faint, size=16)
        return rest
    columns, rows = kind.chart.extent(view)
    rows = min(rows, _MOST_ROWS)
    most = side.h * kind.chart.most_share
    is_roomy = 2 * CHART_CELL * columns <= side.w and 2 * CHART_CELL * rows <= most
    box, rest = side.cut_top(CHART_CELL * rows * (2 if is_roomy else 1) + GAP)
    chart = kind.chart.draw(frame.art, box, view, mood)
    frame.parts += chart.layers
    offer_rooms(frame, kind, chart, view, walk, "map")
    return rest


class MapScreen(Screen):
    steers = True

    def __init__(self, context: Context, kind: PlayKind, view: View, chart: FoggedMap) -> None:
        super().__init__(context, view.mode)
        self._kind, self._view, self._cursor = kind, view, view.position
        self._all_floors, self._floors = chart, chart.known_floors()
        self._show(chart.floor_at(view.position))

    def _show(self, floor: FloorSpan) -> None:
        """Turns to a floor. The cursor goes to the player, or else along a stair if it can."""
        chart, here = self._all_floors.only(floor), self._view.position
        self._floor, self._view = floor, structs.replace(self._view, map=chart)
        self._known = self._kind.chart.known_part(self._view)
        likely = self._all_floors.stairs.get(self._cursor), here, *self._all_floors.stairs.values()
        self._cursor = next(
            (cell for cell in likely if cell and chart.sight(cell)), self._known[:2]
        )

    def mark(self, frame: Frame, chart: WorldPicture) -> None:
        """Adds to the picture of the map."""

    def describe(self, cell: Cell) -> str:
        return self._kind.room_tip(self._view, cell).replace("\n", ". ")

    def pick(self, cell: Cell) -> Next:
        """A click on a room."""
        raise NotImplementedError

    def buttons(self, frame: Frame, footer: Box) -> Box:
        """Draws any buttons besides the directions, and returns the space left."""
        return footer

    def margins(self, frame: Frame, area: Box) -> Box:
        """Draws what stands beside the map, such as its floors, and returns the space left."""
        if len(self._floors) < 2:
            return area
        side, area = area.cut_left(32 * frame.unit)
        keys, shown = self.context.keys, self._floors.index(self._floor)
        codes = {shown - 1: (*keys.of(UP), "PAGEUP"), shown + 1: (*keys.of(DOWN), "PAGEDOWN")}
        own = self._all_floors.floor_at(self._view.position)
        rows = panel(frame, side).grid(1, MOST_FLOORS, 3)
        for index, (floor, row) in enumerate(zip(self._floors, rows, strict=False)):
            button(
                frame,
                row,
                floor.name,
                partial(self._show, floor),
                codes.get(index, ()),
                name=f"floor {index + 1}",
                icon=self._view.figure.picture if floor == own else "",
                chosen=index == shown,
            )
        return area

    def allows_repeat(self, key: KeyPress) -> bool:
        return any(key.code in self.context.keys.of(way.word) for way in DIRECTIONS)

    def draw(self, frame: Frame) -> None:
        unit, keys = frame.unit, self.context.keys
        footer, area = below_bar(frame).cut_bottom(7 * unit)
        area = self.margins(frame, area)
        panel(frame, area, (0, 0, 0))
        inner, view = area.inset(5), self._view
        chart = self._kind.chart.draw_large(frame.art, inner, view, self.mood, self._cursor)
        frame.parts += chart.layers
        self.mark(frame, chart)
        offer_rooms(frame, self._kind, chart, view, self.pick, "map")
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
        self,
        context: Context,
        kind: PlayKind,
        view: View,
        chart: FoggedMap,
        walk: Callable[[Cell], Next],
    ) -> None:
        super().__init__(context, kind, view, chart)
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

    def __init__(self, context: Context, kind: PlayKind, view: View, revealed: Revealed) -> None:
        super().__init__(context, kind, view, revealed.map)
        self._revealed = revealed

    def mark(self, frame: Frame, chart: WorldPicture) -> None:
        for cell, things in self._revealed.missed.items():
            box = chart.rooms.box_of(cell)
            is_shown = self._floor.top <= cell[1] <= self._floor.bottom
            is_in_sight = is_shown and box.overlap(chart.box) == box
            if things and is_in_sight and cell != self._view.position:
                frame.plate(box.inset(chart.scale), frame.theme.night)
                frame.picture(things[0].picture, box, chart.scale)
                frame.outline(box.inset(chart.scale), frame.theme.gold)

    def describe(self, cell: Cell) -> str:
        things = self._revealed.missed.get(cell)
        if things:
            names = (f"{e.name} ×{e.count}" if e.count > 1 else e.name for e in things)
            return f"Missed here: {listed(names)}."
        is_start = cell == self._view.position and self._revealed.summary
        return self._revealed.summary if is_start else super().describe(cell)

    def pick(self, cell: Cell) -> Next:
        self._cursor = cell
        return None

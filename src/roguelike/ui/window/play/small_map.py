"""The map in the side panel."""

from collections.abc import Callable

from roguelike.content.palette import TILE
from roguelike.grid.directions import Cell
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play.labels import offer_rooms
from roguelike.ui.window.steps import Next
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.widgets import caption, panel
from roguelike.ui.window.world.chart import draw_map
from roguelike.view import View


def draw_small_map(
    frame: Frame, box: Box, view: View, mood: str, walk: Callable[[Cell], Next]
) -> None:
    inner = panel(frame, box, frame.theme.night)
    if view.map is not None:
        chart = draw_map(frame.art, box.inset(5), view, mood, seat_colours=SEAT_COLOURS)
        frame.parts += chart.layers
        offer_rooms(frame, chart, view, walk, "map")
    elif view.room.doors:
        icon, words = inner.grid(1, 2)
        frame.picture("map", icon, 3 if icon.h >= 3 * TILE else 2)
        advice = "No map yet.\nWatch for one as you explore."
        frame.text(words, advice, frame.theme.faint, size=frame.small, align="centre")
    else:
        caption(frame, inner, view.goal, frame.theme.faint)

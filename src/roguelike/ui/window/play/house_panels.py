"""The world, the seats and the map of a game for several."""

from collections.abc import Callable, Sequence
from functools import partial

from roguelike.ecs.messages import Message
from roguelike.modes.registry import description_of
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play import labels
from roguelike.ui.window.play.badges import draw_badges
from roguelike.ui.window.play.game_screen import GameScreen, Panels
from roguelike.ui.window.play.haunt_panel import draw_haunt_panel
from roguelike.ui.window.play.news import draw_news
from roguelike.ui.window.play.partial_view import house_so_far
from roguelike.ui.window.play.small_map import draw_small_map
from roguelike.ui.window.play.story import draw_description
from roguelike.ui.window.play.table import draw_table
from roguelike.ui.window.play.turn_strip import draw_turn_strip
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.world.stage import draw_world


def draw_house(
    screen: GameScreen,
    frame: Frame,
    panels: Panels,
    news: Sequence[Message],
    hand: Callable[[Box], Box] = lambda stage: stage,
) -> None:
    """`hand` draws any buttons at the foot of the world, and gives what is left above them."""
    (view, *_), mood = screen.offered(), description_of(screen.mode).mood
    table, stage = view.table, panels.stage
    assert table is not None
    shown, motion = house_so_far(screen.before, screen.view, screen.playback)
    world = draw_world(frame.art, stage, shown, mood, motion, seat_colours=SEAT_COLOURS)
    frame.parts += world.layers
    labels.offer_rooms(frame, world, shown, screen.walk_to, "world")
    labels.offer_doors(frame, world, shown, partial(screen.go_through, shown))
    corner = draw_haunt_panel(frame, stage, shown, table)
    strip = draw_turn_strip(frame, stage.inset(4).cut_left(corner.w, 4)[1], table)
    name = labels.draw_room_name(frame, stage.cut_top(strip)[1], shown.room.name)
    name = draw_description(frame, name, shown.room.about)
    free = draw_news(frame, hand(stage), () if screen.playback.undecided else news)
    draw_badges(frame, free.cut_top(max(corner.bottom, name.y) - free.y)[1], world, table)
    below = draw_table(frame, panels.side, view, table)
    draw_small_map(frame, below, view, mood, screen.walk_to)

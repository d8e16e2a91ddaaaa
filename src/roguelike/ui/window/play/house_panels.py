"""The world, the seats and the map of a game for several."""

from functools import partial

from roguelike.modes.registry import description_of
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play import labels
from roguelike.ui.window.play.badges import draw_badges
from roguelike.ui.window.play.game_screen import GameScreen, Panels
from roguelike.ui.window.play.partial_view import house_so_far
from roguelike.ui.window.play.small_map import draw_small_map
from roguelike.ui.window.play.story import draw_description
from roguelike.ui.window.play.table import draw_haunt_counter, draw_table
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.world.stage import draw_world
from roguelike.view import Table


def draw_house(screen: GameScreen, frame: Frame, panels: Panels) -> None:
    (view, *_), mood = screen.offered(), description_of(screen.mode).mood
    assert view.table is not None
    _world(screen, frame, panels.stage, mood, view.table)
    below = draw_table(frame, panels.side, view, view.table)
    draw_small_map(frame, below, view, mood, screen.walk_to)


def _world(screen: GameScreen, frame: Frame, box: Box, mood: str, table: Table) -> None:
    view, motion = house_so_far(screen.before, screen.view, screen.playback)
    world = draw_world(frame.art, box, view, mood, motion, seat_colours=SEAT_COLOURS)
    frame.parts += world.layers
    labels.offer_rooms(frame, world, view, screen.walk_to, "world")
    labels.offer_doors(frame, world, view, partial(screen.go_through, view))
    draw_description(frame, labels.draw_room_name(frame, box, view.room.name), view.room.about)
    counter = draw_haunt_counter(frame, box, view, table)
    living = [(seat, world.seats[seat.figure.slot].middle) for seat in table.seats if seat.alive]
    draw_badges(frame, box, [(s, at) for s, at in living if not box.holds(at)], counter.bottom)

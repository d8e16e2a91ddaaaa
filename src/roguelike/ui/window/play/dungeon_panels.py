"""A lone hero's world, dice, sheet and map."""

from functools import partial

from roguelike.text.prose import sentence
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play import forecast, labels
from roguelike.ui.window.play.game_screen import GameScreen, Panels
from roguelike.ui.window.play.partial_view import dungeon_so_far, motion_of
from roguelike.ui.window.play.sidebar import draw_hero
from roguelike.ui.window.play.signs import draw_door_signs, draw_floor_name
from roguelike.ui.window.play.small_map import draw_small_map
from roguelike.ui.window.play.story import draw_description
from roguelike.ui.window.play.tray import draw_tray
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.widgets import caption, panel
from roguelike.ui.window.world.stage import draw_world
from roguelike.view import View

_STRIP = 72
"""Room for two rows of large dice."""


def draw_dungeon(screen: GameScreen, frame: Frame, panels: Panels) -> tuple[Box, str]:
    """Gives the free corner of the world, and the words in the strip."""
    view = dungeon_so_far(screen.before, screen.view, screen.playback)
    strip, stage = panels.stage.cut_bottom(_STRIP + 4 * (frame.unit - 8))
    _room(screen, frame, stage, view)
    if view.floor:
        draw_floor_name(frame, stage, view.floor)
    corner = labels.draw_room_name(frame, stage, view.room.name)
    # A fight needs the room, once its first blow has been chosen.
    if not view.foes or any(line.kind == "story" for line in screen.source.latest):
        corner = draw_description(frame, corner, view.room.about)
    draw_small_map(frame, draw_hero(frame, panels.side, view), view, screen.mood, screen.walk_to)
    panel(frame, strip, frame.theme.night)
    return corner, _strip(screen, frame, strip.inset(frame.unit, 3), view)


def _room(screen: GameScreen, frame: Frame, box: Box, view: View) -> None:
    playback = screen.playback
    places = screen.places if view.position == screen.view.position else screen.places_before
    motion, slots = motion_of(screen.before, view, playback), places.slots if view.foes else ()
    world = draw_world(frame.art, box, view, screen.mood, motion, slots)
    frame.parts += world.layers
    if frame.pointer is None or world.rooms.cell_at(frame.pointer) != view.position:
        labels.offer_rooms(frame, world, view, screen.walk_to, "world")
    else:
        frame.offer(Spot("this room", world.rooms.box_of(view.position), tab_stop=False))
    labels.offer_doors(frame, world, view, partial(screen.go_through, view))
    if not view.foes and motion.walking_from is None:
        draw_door_signs(frame, world, view, partial(screen.go_through, view))
    labels.label_things(frame, world, playback, screen.touch if view.floor else None)
    labels.label_fighters(frame, world, view, playback, partial(screen.aim_at, view))
    untold = playback.messages[len(playback.told) :]
    if view.order and all(each.kind != "initiative" for each in untold):
        forecast.draw_turn_order(frame, box, view, playback.current)


def _strip(screen: GameScreen, frame: Frame, box: Box, view: View) -> str:
    """Draws the dice, or else the words that matter most here, and gives those."""
    room, theme = view.room, frame.theme
    if room.riddle:
        caption(frame, box, f"“{room.riddle}”", theme.accent)
        return room.riddle
    more = Option("All dice", screen.open_log, screen.context.keys.of("log"))
    if not screen.refused and draw_tray(frame, box, screen.playback, theme.night, more):
        return ""
    shut = [f"{sentence(e.direction)} door. {e.why_shut}" for e in room.doors if e.why_shut]
    hazards = [each.about for each in room.fixtures if not each.note]
    told = screen.source.latest[: len(screen.source.latest) - len(screen.playback.coming)]
    news = (
        hazards
        or shut
        or [each.text for each in told if each.kind == "descend"]
        or [each.text for each in told if each.kind != "story"][-1:]
        or [screen.advice]
    )[0]
    words = screen.advice if screen.refused else news
    caption(frame, box, words or view.goal, theme.gold if words == screen.advice else None)
    return words

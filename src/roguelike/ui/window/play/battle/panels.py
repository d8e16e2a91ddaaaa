"""Draws a whole battle, whether it is being played or watched."""

from collections.abc import Callable
from functools import partial

from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Fill
from roguelike.ui.window.play.battle import aftermath, arena, buttons, cards, flights, hand, strip
from roguelike.ui.window.play.battle.board import BattleBoard, regions_of
from roguelike.ui.window.play.battle.controls import Controls
from roguelike.ui.window.play.battle.moves import DieTarget
from roguelike.ui.window.play.battle.so_far import InSight
from roguelike.ui.window.play.game_screen import GameScreen
from roguelike.ui.window.play.sidebar import draw_hero
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.widgets import caption, panel


def draw_battle(
    screen: GameScreen,
    frame: Frame,
    sight: InSight,
    controls: Controls | None = None,
    onward: Option | None = None,
    ways: Callable[[Box], None] | None = None,
) -> BattleBoard:
    """Without `controls`, the strip and the tray's buttons are left for the caller to fill.

    `ways` draws the ways on from a battle that is won.
    """
    living = {foe.slot for foe in sight.view.foes}
    places = screen.places if sight.view is screen.view else screen.places_before
    regions = regions_of(frame, list({*places.slots, *living}))
    board = BattleBoard(frame, regions, sight, screen.playback, controls)
    world = arena.lay_out_arena(board, screen.mood)
    cards.lay_out_cards(board)
    hand.lay_out_hand(board)
    board.figures = {DieTarget("strike", slot): box for slot, box in world.foes.items()}
    board.aim = board.target_at(frame.pointer) or next(
        (target for target in board.moves if target.name == frame.focus), None
    )
    hint = strip.hint_of(screen) if controls else None
    board.taught = strip.die_of(board, hint)
    frame.parts.append(Fill(frame.box, frame.theme.night))
    arena.draw_arena(board, world)
    cards.draw_cards(board)
    if sight.is_over:
        aftermath.draw_aftermath(board, world)
    if sight.is_won:
        panel(frame, regions.ways)
        (ways or partial(aftermath.tell_spoils, board))(regions.ways.inset(7))
    screen.draw_latest(frame, draw_hero(frame, regions.side, sight.view))
    panel(frame, regions.strip, frame.theme.night)
    hand.draw_hand(board)
    if controls and onward:
        buttons.draw_buttons(board, controls, screen.context.keys, onward)
        words, colour = strip.words_of(screen, board, hint)
        frame.group(regions.strip.inset(frame.unit, 4), frame.theme.night, caption, words, colour)
        strip.point_at(board, hint)
    flights.draw_flights(board, world)
    return board

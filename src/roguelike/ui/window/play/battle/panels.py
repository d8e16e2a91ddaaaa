"""Draws a whole battle, whether it is being played or watched."""

from roguelike.modes.registry import guide_of
from roguelike.prose import sentence
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Colour, Fill
from roguelike.ui.window.play.battle import arena, cards, hand
from roguelike.ui.window.play.battle.board import Board, regions_of
from roguelike.ui.window.play.battle.controls import Controls
from roguelike.ui.window.play.battle.moves import Target
from roguelike.ui.window.play.battle.so_far import InSight
from roguelike.ui.window.play.game_screen import GameScreen
from roguelike.ui.window.play.sidebar import draw_hero
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.widgets import caption, panel, tag
from roguelike.ui.window.world.motion import HERO


def draw_battle(
    screen: GameScreen,
    frame: Frame,
    sight: InSight,
    controls: Controls | None = None,
    onward: Option | None = None,
) -> Board:
    """Without `controls`, the strip and the tray's buttons are left for the caller to fill."""
    living = {foe.slot for foe in sight.view.foes}
    places = screen.places if living <= set(screen.places.slots) else screen.places_before
    places = places if sight.view is screen.view else screen.places_before
    regions = regions_of(frame, list({*places.slots, *living}))
    board = Board(frame, regions, sight, screen.playback, controls)
    world = arena.lay_out_arena(board, screen.mood)
    cards.lay_out_cards(board)
    hand.lay_out_hand(board)
    board.figures = {Target("strike", slot): box for slot, box in world.foes.items()}
    board.aim = board.target_at(frame.pointer) or next(
        (target for target in board.moves if target.name == frame.focus), None
    )
    frame.parts.append(Fill(frame.box, frame.theme.night))
    arena.draw_arena(board, world)
    cards.draw_cards(board)
    screen.draw_latest(frame, draw_hero(frame, regions.side, sight.view))
    panel(frame, regions.strip, frame.theme.night)
    hand.draw_hand(board)
    if controls and onward:
        hand.draw_buttons(board, controls, screen.context.keys, onward)
        words, colour = _strip(screen, board)
        frame.group(regions.strip.inset(frame.unit, 4), frame.theme.night, caption, words, colour)
        _point_the_way(screen, board)
    arena.draw_flights(board, world)
    return board


def _strip(screen: GameScreen, board: Board) -> tuple[str, Colour]:
    """The one line that matters most just now."""
    theme, aimed = board.frame.theme, board.aimed
    if aimed and aimed.action.verb == "reroll":
        return f"{aimed.action.label}. It cannot be taken back, nor what you placed.", theme.text
    if aimed:
        fires = [f"your {name} fires" for name in aimed.preview.fired]
        return f"{aimed.action.label}: {', '.join([*fires, aimed.preview.summary])}.", theme.text
    if screen.refused and screen.advice:
        return screen.advice, theme.bad
    if board.sight.is_over:
        ends = [line.text for line in screen.source.latest if line.kind in ("won", "death")]
        outcome = screen.source.outcome
        return outcome.summary[0] if outcome else "".join(ends[-1:]), theme.accent
    if board.sight.rolling:
        return "", theme.text
    if screen.advice:
        return screen.advice, theme.gold
    if board.held is not None:
        how = "Point at a target, or aim with the arrows, to see what this die would do."
        return how if board.moves else "This die can go nowhere just now.", theme.faint
    if any(die.state == "ready" for die in board.battle.dice):
        return "Pick a die, then a monster to strike, a blow to parry, or your power.", theme.faint
    return "Your dice are placed. End the round, or take one back.", theme.faint


def _point_the_way(screen: GameScreen, board: Board) -> None:
    """While a lesson is up, a sign stands on the next thing that it wants pressed."""
    view, frame = screen.view, board.frame
    tips = guide_of(view.mode).tips
    hint = next((e for e in view.hints if tips.get(e.situation, "\n") in screen.advice), None)
    if hint is None or not hint.action or board.playback.current or board.aimed:
        return
    preview = view.previews.get(hint.action)
    if preview is None or preview.die is None:
        for spot in (spot for spot in frame.spots if spot.name == hint.action):
            frame.outline(spot.box.inset(-2), frame.theme.gold)
        return
    place = board.order.place_of(HERO, preview.die)
    if board.held is None and place < len(board.dice):
        _sign(frame, board.dice[place], "Pick")
    for target, move in board.moves.items():
        if move.action.id == hint.action:
            _sign(frame, board.boxes[target], sentence(target.verb))
            return


def _sign(frame: Frame, over: Box, word: str) -> None:
    box = tag(frame, over.middle[0], over.y - 24, f"▼ {word}", frame.theme.gold, frame.box)
    frame.outline(box.inset(-2), frame.theme.gold)

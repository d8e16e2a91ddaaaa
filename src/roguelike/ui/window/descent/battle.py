"""Draws the whole battle screen from its parts, and the advice beside it."""

from collections.abc import Callable
from itertools import takewhile

from roguelike.components.dice_battle import Die
from roguelike.systems.traits.second_form import Transformed
from roguelike.text.prose import listed
from roguelike.ui.window.descent import cards, hand
from roguelike.ui.window.descent.arena import (
    draw_aftermath,
    draw_arena,
    draw_close_up,
    draw_flights,
    edge_in_words,
    lay_out_arena,
    spoils_in_words,
)
from roguelike.ui.window.descent.board import BattleBoard, BattleScene, regions_of
from roguelike.ui.window.descent.controls import Controls, DieTarget
from roguelike.ui.window.descent.dice import draw_own_dice, mark_in_words
from roguelike.ui.window.descent.hand import draw_buttons
from roguelike.ui.window.descent.route import draw_torch
from roguelike.ui.window.play.layout import GAP, draw_side
from roguelike.ui.window.play.log import draw_note
from roguelike.ui.window.play.maps import draw_small_map
from roguelike.ui.window.play.screen import GameScreen
from roguelike.ui.window.play.sidebar import draw_hero
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import Colour, Fill
from roguelike.ui.window.toolkit.widgets import Option, caption, panel
from roguelike.ui.window.world.picture import HERO
from roguelike.view import Hint, View

_NOTE_LINES = 4
"""The advice keeps this height, so that the log does not jump as a die is aimed."""


def draw_battle(
    screen: GameScreen,
    frame: Frame,
    scene: BattleScene,
    controls: Controls | None = None,
    onward: Option | None = None,
    ways: Callable[[Box], None] | None = None,
    hint: Hint | None = None,
) -> BattleBoard:
    """Without `controls`, the tray's buttons are left for the caller to draw.

    `ways` draws the ways on from a battle that is won, and `hint` is the lesson to point out.
    """
    living = {foe.slot for foe in scene.view.foes}
    places = screen.places if scene.view is screen.view else screen.places_before
    frame.parts.append(Fill(frame.box, frame.theme.night))
    side, left = draw_side(frame, screen.kind.panel_sizes, screen.bar_options())
    regions = regions_of(frame, left, list({*places.slots, *living}))
    board = BattleBoard(frame, regions, scene, screen.playback, controls)
    since = takewhile(lambda line: line.kind != "battle", reversed(screen.source.log))
    board.has_departures = any(line.kind == "depart" for line in since)
    world = lay_out_arena(board, screen.mood)
    cards.lay_out_cards(board)
    hand.lay_out_hand(board)
    board.figures = {DieTarget("strike", slot): box for slot, box in world.foes.items()}
    board.aim = board.target_at(frame.pointer) or next(
        (target for target in board.moves if target.name == frame.focus), None
    )
    board.hinted_die = _hinted_die(board, hint)
    draw_arena(board, world)
    cards.draw_cards(board)
    if scene.is_over:
        draw_aftermath(board, world)
    spoils = ""
    if scene.is_won:
        panel(frame, regions.ways)
        if ways:
            ways(regions.ways.inset(7))
        else:
            spoils = spoils_in_words(board)
            caption(frame, regions.ways.inset(7), spoils, frame.theme.gold)
    hand.draw_hand(board)
    log = draw_sheet(frame, side, scene.view, board.held_die)
    # A low window has no room for the map, which is not needed until the battle is won.
    if scene.is_won or log.h > 34 * frame.unit:
        log = draw_small_map(frame, screen.kind, log, scene.view, screen.mood, screen.walk_to)
    words = ""
    if controls and onward:
        draw_buttons(board, controls, screen.context.keys, onward)
        words, colour = _advice(screen, board, hint)
        if words or not scene.is_over:
            log = draw_note(frame, log.inset(GAP), words, colour, _NOTE_LINES).inset(-GAP)
        _mark_hint(board, hint)
    screen.draw_latest(frame, log, spoils, words, screen.advice, edge_in_words(board))
    draw_flights(board, world)
    return board


def draw_sheet(frame: Frame, side: Box, view: View, held: Die | None = None) -> Box:
    """Draws the hero, the dice and the torch in the side panel. Returns the space left below."""
    rest = draw_hero(frame, side, view, has_purse=True)
    if view.outfit:
        rest = draw_own_dice(frame, rest, view.outfit, held)
    return draw_torch(frame, rest, view)


def _advice(screen: GameScreen, board: BattleBoard, hint: Hint | None) -> tuple[str, Colour]:
    """The one line that matters most just now."""
    theme, aimed = board.frame.theme, board.aimed
    if aimed and aimed.action.verb == "reroll":
        return f"{aimed.action.label}. It cannot be taken back, nor what you placed.", theme.text
    if aimed:
        fired = aimed.preview.fired
        fires = f" It sets off your {listed(fired)}." if fired else ""
        return f"{aimed.action.label}: {aimed.preview.summary}.{fires}", theme.text
    if screen.refused and screen.advice:
        return screen.advice, theme.bad
    if board.scene.is_over:
        outcome = screen.source.outcome
        return outcome.summary[0] if outcome else "", theme.accent
    for message in board.playback.told:
        if isinstance(message, Transformed):
            return message.new_rules, theme.bad
    if board.scene.rolling or screen.view.battle is None:
        return "", theme.faint
    if (die := board.held_die) and die.state == "webbed":
        return "This die is webbed. Reroll it, or kill the spinner, to free it.", theme.text
    if screen.advice:
        return _lesson(screen.advice, board, hint), theme.gold
    if die and die.mark and board.view.outfit:
        return mark_in_words(board.view.outfit, die.mark), theme.text
    if board.held is not None:
        how = "Point at a target, or aim with the arrows, to see what this die would do."
        how = board.frame.hint(how, "Aim with the D-pad to see what this die would do.")
        return how if board.moves else "This die can go nowhere just now.", theme.faint
    if any(die.state == "ready" for die in board.battle.dice):
        return "Pick a die, then a monster to strike, a blow to parry, or your power.", theme.faint
    return "Your dice are placed. End the round, or take one back.", theme.faint


def draw_empty_arena(screen: GameScreen, view: View, frame: Frame) -> None:
    """The room of a battle that may come, for drawing ahead."""
    _, left = draw_side(frame, screen.kind.panel_sizes, screen.bar_options())
    regions = regions_of(frame, left, ())
    world, _ = draw_close_up(frame.art, regions.room, regions.stage.h, view, screen.mood)
    frame.parts += world.layers


def _hinted_die(board: BattleBoard, hint: Hint | None) -> int | None:
    actions = board.controls.actions if board.controls else ()
    die = next((action.die for action in actions if hint and action.id == hint.action), None)
    return None if die is None else board.order.place_of(HERO, die)


def _hinted_target(board: BattleBoard, hint: Hint | None) -> DieTarget | None:
    """Where the lesson wants the held die."""
    return next((to for to, e in board.moves.items() if hint and e.action.id == hint.action), None)


def _lesson(advice: str, board: BattleBoard, hint: Hint | None) -> str:
    """The tip and the die to try it with, or once that die is held, where to place it."""
    if board.held is None and board.hinted_die is not None:
        return f"{advice} Try the {board.battle.dice[board.hinted_die].name}."
    if (target := _hinted_target(board, hint)) is None:
        return advice
    label = board.moves[target].action.label
    is_keyed = target.verb != "parry" or (board.controls and target == board.controls.best_parry)
    key = f", or press {board.cap_of(target)}" if is_keyed and board.cap_of(target) else ""
    how = board.frame.hint(f"click the thick green frame{key}", "aim at the thick green frame")
    return f"{label}: {how}."


def _mark_hint(board: BattleBoard, hint: Hint | None) -> None:
    """Marks the target or the button that the lesson wants pressed next."""
    frame = board.frame
    if target := _hinted_target(board, hint):
        boxes = [] if board.aimed else [board.boxes[target]]
    else:
        boxes = [hotspot.box for hotspot in frame.hotspots if hint and hotspot.name == hint.action]
    for box in boxes:
        frame.outline(box.inset(-2), frame.theme.good)
        frame.outline(box.inset(-4), frame.theme.good)

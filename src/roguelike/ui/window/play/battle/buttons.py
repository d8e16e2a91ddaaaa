"""The buttons of a battle, which keep their places around the dice."""

from functools import partial

from roguelike.content.palette import TILE
from roguelike.text.prose import percent
from roguelike.ui.session.item_slots import item_slots
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ENTER, ITEM_COMMANDS, SHARED_KEYS, Bindings
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.play.battle.board import BattleBoard
from roguelike.ui.window.play.battle.controls import Controls
from roguelike.ui.window.play.battle.hand import parts_of_tray
from roguelike.ui.window.play.battle.moves import REROLL
from roguelike.ui.window.play.battle.pieces import change, row_of
from roguelike.ui.window.play.options import draw_vacant
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.tips import action_tip
from roguelike.ui.window.widgets import (
    button,
    cap_width,
    key_name,
    lead_with_key,
    slab,
    slot,
)
from roguelike.ui.window.wrapping import width_of

_REROLL = "Reroll\nRolls the die that you hold again. What was placed before it stays."


def draw_buttons(board: BattleBoard, controls: Controls, keys: Bindings, onward: Option) -> None:
    """`onward` takes the place of End round once the battle is over."""
    frame, battle = board.frame, board.battle
    small, _, reroll, end = parts_of_tray(frame, board.regions.tray)
    ending = keys.of("roll") + keys.of("end turn")
    if board.sight.is_over:
        lit = frame.offer(Spot(onward.label, end, onward.press, ending + ENTER))
        looks = key_name(frame, ending), onward.label, "", frame.theme.text
        frame.group(end, frame.theme.panel, _large, lit, True, *looks)
        return
    _draw_small_buttons(board, small, controls, keys)
    board.offer(REROLL, _REROLL)
    move = board.moves.get(REROLL)
    chance = f"{percent(move.action.chance or 0)} higher" if move else ""
    lit, cap = board.aim == REROLL, board.cap_of(REROLL)
    frame.group(reroll, frame.theme.panel, _reroll, lit, cap, battle.rerolls, chance)
    board.rim(REROLL, reroll)
    action = controls.action("end")
    tip = action_tip(action) if action and board.held is None else ""
    # While the last blow is still being shown, a press already goes on.
    press = controls.end_round if controls.battle else onward.press
    lit = frame.offer(Spot("end round", end, press, ending, tip))
    is_due = all(die.state != "ready" for die in battle.dice)
    looks = key_name(frame, ending), f"End round {battle.round}", *_cost(board)
    frame.group(end, frame.theme.panel, _large, lit, is_due, *looks)


def _cost(board: BattleBoard) -> tuple[str, Colour]:
    theme, aimed, now = board.frame.theme, board.aimed, board.battle.incoming
    is_ending = any(each.kind == "land" for each in board.playback.messages)
    if (
        board.sight.rolling
        or not board.battle.opponents
        or (is_ending and board.playback.undecided)
    ):
        return "", theme.text
    then, health = (aimed.preview.incoming, aimed.preview.health) if aimed else (now, 0)
    if then >= (health or board.view.figure.health):
        return f"Take {change(now, then)} and die", theme.bad
    if now or then:
        return f"Take {change(now, then)} damage", theme.bad if then else theme.good
    return "Take no damage", theme.good


def _large(
    frame: Frame, box: Box, lit: bool, due: bool, cap: str, label: str, cost: str, colour: Colour
) -> None:
    slab(frame, box, lit, due)
    top, bottom = box.inset(frame.unit).grid(1, 2) if cost else (box.inset(frame.unit), box)
    row = top.centred(min(top.w, cap_width(cap) + 8 + width_of(label, frame.line + 4)), top.h)
    frame.text(lead_with_key(frame, row, cap, 8), label, size=frame.line + 4)
    if cost:
        frame.text(bottom.inset(0, -2), cost, colour, size=frame.line + 8, align="centre")


def _reroll(frame: Frame, box: Box, lit: bool, cap: str, left: int, chance: str) -> None:
    theme = frame.theme
    if left:
        slab(frame, box, lit)
    else:
        slot(frame, box, theme.button)
    top, middle, bottom = box.inset(6).grid(1, 3)
    frame.text(lead_with_key(frame, top, cap, 6), "Reroll", None if left else theme.faint)
    for icon in row_of(middle, left, 2 * TILE if middle.h >= 2 * TILE else TILE, 2, left):
        frame.picture("action reroll", icon)
    words = chance or (f"{left} left" if left else "None")
    frame.text(bottom, words, theme.gold if chance else theme.faint, align="centre")


def _draw_small_buttons(board: BattleBoard, box: Box, controls: Controls, keys: Bindings) -> None:
    frame, drinks = board.frame, [thing for thing in board.view.inventory if thing.heals]
    drink = drinks[0].name if drinks else ""
    command = ITEM_COMMANDS.get(item_slots(board.view).get(drink, 0), "")
    rows = [
        ("take", "back", "Take back", keys.of(SHARED_KEYS["take"])),
        ("use", drink, f"Drink ×{drinks[0].count}" if drinks else "Drink", keys.of(command)),
        ("flee", "", "Flee", keys.of("flee")),
    ]
    for (verb, target, label, codes), place in zip(rows, box.grid(1, 3, 2), strict=True):
        press = partial(controls.press, verb, target)
        if action := controls.action(verb):
            tip, chance = action_tip(action), action.chance
            button(frame, place, label, press, codes, name=action.id, chance=chance, tip=tip)
        else:
            frame.offer(Spot(f"no {verb}", place, press, codes, tab_stop=False))
            frame.group(place, frame.theme.panel, draw_vacant, label)

"""The bottom of the battle screen: the hero's dice, and the buttons around them."""

from functools import partial

from roguelike.components.dice_battle import Die
from roguelike.content.palette import TILE
from roguelike.systems.dice_battle.reroll import Rerolled
from roguelike.text.prose import percent
from roguelike.ui.session.item_slots import item_slots
from roguelike.ui.window.descent.board import BattleBoard, Placed, change_label, row_of
from roguelike.ui.window.descent.controls import REROLL, Controls
from roguelike.ui.window.descent.dice import die_name, draw_die, draw_fallen, sides_tip
from roguelike.ui.window.descent.route import torch_cost
from roguelike.ui.window.play.layout import BORDER, GAP
from roguelike.ui.window.play.options import draw_vacant, short_item_name
from roguelike.ui.window.play.tips import action_tip
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS, ENTER, ITEM_COMMANDS, SHARED_KEYS, Bindings
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.widgets import (
    Option,
    button,
    cap_width,
    key_cap,
    key_name,
    lead_with_key,
    panel,
    slab,
    slot,
)
from roguelike.ui.window.world.picture import HERO

_USUAL_HAND = 5
_NAME, _CAP = 16, 18
"""The heights of what stands under a die."""
_USES = {"strike": "action strike", "parry": "action parry"}
_REROLL = "Reroll\nRolls the die that you hold again. What was placed before it stays."


def parts_of_tray(frame: Frame, tray: Box) -> tuple[Box, Box, Box, Box]:
    """The small buttons, the dice, the reroll and the end of the round."""
    small, rest = tray.inset(BORDER).cut_left(16 * frame.unit, GAP)
    end, rest = rest.cut_right(max(19 * frame.unit, tray.w * 0.23), GAP)
    reroll, dice = rest.cut_right(12 * frame.unit, GAP)
    return small, dice, reroll, end


def parts_of_watched_tray(tray: Box) -> tuple[Box, Box]:
    """In a replay: the dice, and the space for its controls."""
    return tray.inset(BORDER).cut_left(tray.w // 3, GAP)


def lay_out_hand(board: BattleBoard) -> None:
    _, dice, reroll, _ = parts_of_tray(board.frame, board.regions.tray)
    if board.controls is None:
        dice = parts_of_watched_tray(board.regions.tray)[0]
    row, count = dice.cut_bottom(_NAME + _CAP)[1], len(board.battle.dice)
    side = min(row.h, row.w // _USUAL_HAND - 2) // TILE * TILE
    # In a crowded hand the dice touch, which keeps them larger.
    gap = side // 7 if count * side < row.w else 0
    places = row_of(row, count, side, gap, (row.w + gap) // (side + gap))
    board.dice = [place.centred(place.w // TILE * TILE, place.h // TILE * TILE) for place in places]
    board.boxes[REROLL] = reroll


def draw_hand(board: BattleBoard) -> None:
    frame, controls, message = board.frame, board.controls, board.playback.current
    panel(frame, board.regions.tray)
    moving = (
        board.order.place_of(HERO, message.die) if isinstance(message, Placed | Rerolled) else -1
    )
    for at, (die, box) in enumerate(zip(board.battle.dice, board.dice, strict=True)):
        is_loose = not die.is_placed and not board.scene.is_over
        press = partial(_pick, controls, at, frame) if controls else None
        tip = _die_tip(board, die) if board.held is None else ""
        labelled = box._replace(h=box.h + _NAME + _CAP)
        hotspot = Hotspot(f"die {at}", labelled, press, tip=tip, tab_stop=is_loose)
        board.die_hotspots.append(hotspot)
        lit = frame.offer(hotspot)
        if HERO in board.scene.rolling or (at == moving and board.playback.tumble):
            step = int(board.playback.progress * 9) + board.playback.index + at
            side = die.sides[(step * 5 + 3 * at) % 6]
            draw_die(frame, box.moved(0, -4 * (step % 3)), side, die.colour)
        elif at == moving and isinstance(message, Placed):
            slot(frame, box, frame.theme.button)
        else:
            _draw_in_hand(board, at, die, box, lit and is_loose)
        name, word = Box(box.x, box.bottom, box.w, _NAME), die_name(die)
        frame.text(name, word if box.w > 2 * TILE else word[:3], size=16, align="centre")
        if controls and is_loose and at < len(DIGITS):
            cap = frame.key_label(DIGITS[at])
            if at == board.hinted_die and board.held is None and box.w > 2 * TILE:
                cap = f"▲ {cap or '▲'} ▲"
            key_cap(frame, Box(box.x, name.bottom, box.w, _CAP), cap)


def _pick(controls: Controls, place: int, frame: Frame) -> None:
    """The pointer is read as the die is pressed, since a drag begins there."""
    controls.pick(place, frame.pointer)


def _draw_in_hand(board: BattleBoard, at: int, die: Die, box: Box, lit: bool) -> None:
    frame, outfit = board.frame, board.view.outfit
    if die.is_placed:
        use = _USES.get(die.state) or (outfit.power.picture if outfit else "")
        frame.group(box, frame.theme.panel, _placed, die.face, use)
        return
    if at == board.held and board.controls and board.controls.drags_to(frame.pointer):
        slot(frame, box, frame.theme.gold)
        return
    if at == board.held:
        box = box.moved(0, -frame.unit)
    is_marked = at == (board.hinted_die if board.held is None else board.held)
    if is_marked or lit:
        frame.plate(box.inset(-3, -2), frame.theme.gold if is_marked else frame.theme.rim)
    draw_fallen(frame, box, die)
    if die.state == "webbed":
        frame.picture("die webbed", box)


def _placed(frame: Frame, box: Box, face: int, use: str) -> None:
    slot(frame, box, frame.theme.button)
    number, icon = box.inset(3).cut_bottom(16)
    frame.picture(use, icon, min(3, max(1, icon.h // TILE)))
    frame.text(number, str(face), frame.theme.faint, size=16, align="centre")


def _die_tip(board: BattleBoard, die: Die) -> str:
    """Only a marked or webbed die has a tooltip, since one covers the monsters."""
    if board.view.outfit is None or not (die.mark or die.state == "webbed"):
        return ""
    web = "\nIt is webbed: only a reroll can use it." if die.state == "webbed" else ""
    return sides_tip(board.view.outfit, die) + web


def draw_buttons(board: BattleBoard, controls: Controls, keys: Bindings, onward: Option) -> None:
    """`onward` takes the place of End round once the battle is over."""
    frame, battle = board.frame, board.battle
    small, _, reroll, end = parts_of_tray(frame, board.regions.tray)
    ending = keys.of("roll") + keys.of("end turn")
    if board.scene.is_over:
        lit = frame.offer(Hotspot(onward.label, end, onward.press, ending + ENTER))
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
    lit = frame.offer(Hotspot("end round", end, press, ending, tip))
    is_due = all(die.state != "ready" for die in battle.dice)
    looks = key_name(frame, ending), f"End round {battle.round}", *_cost(board)
    frame.group(end, frame.theme.panel, _large, lit, is_due, *looks)


def _cost(board: BattleBoard) -> tuple[str, Colour]:
    theme, aimed, now = board.frame.theme, board.aimed, board.battle.incoming
    is_ending = any(each.kind == "land" for each in board.playback.messages)
    is_undecided = board.scene.rolling or (is_ending and board.playback.undecided)
    if is_undecided or not board.battle.opponents:
        return "", theme.text
    then = aimed.preview.incoming if aimed else now
    if then >= (aimed.preview.health if aimed else board.view.figure.health):
        return f"Take {change_label(now, then)} and die", theme.bad
    if now or then:
        return f"Take {change_label(now, then)} damage", theme.bad if then else theme.good
    return "Take no damage", theme.good


def _large(
    frame: Frame, box: Box, lit: bool, due: bool, cap: str, label: str, cost: str, colour: Colour
) -> None:
    slab(frame, box, lit, due)
    inner = box.inset(4, frame.unit)
    top, bottom = inner.grid(1, 2) if cost else (inner, inner)
    row = top.centred(min(top.w, cap_width(cap) + 8 + width_of(label, frame.line + 4)), top.h)
    row = row.centred(row.w, min(row.h, frame.line + 4))
    frame.text(lead_with_key(frame, row, cap, 6), label, size=row.h)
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
    draw = partial(_small_button, board, controls)
    top, middle, bottom = box.grid(1, 3, 2)
    draw(top, "take", "back", "Take back", keys.of(SHARED_KEYS["take"]))
    drinks, slots = [thing for thing in board.view.inventory if thing.heals], item_slots(board.view)
    if not drinks:
        draw(middle, "use", "", "Drink", ())
    for thing, place in zip(drinks, middle.grid(max(len(drinks), 1), 1, 2), strict=False):
        codes = keys.of(ITEM_COMMANDS.get(slots.get(thing.name, 0), ""))
        if len(drinks) == 1:
            draw(place, "use", thing.name, f"{short_item_name(thing.name)} ×{thing.count}", codes)
        else:
            draw(place, "use", thing.name, "", codes, thing.picture)
    draw(bottom, "flee", "", "Flee", keys.of("flee"))


def _small_button(
    board: BattleBoard,
    controls: Controls,
    box: Box,
    verb: str,
    target: str,
    label: str,
    codes: tuple[str, ...],
    icon: str = "",
) -> None:
    frame, press = board.frame, partial(controls.press, verb, target)
    if action := controls.action(verb, target):
        tip, chance = action_tip(action), action.chance
        label = f"{label}\n{cost}" if (cost := torch_cost(board.view, action)) else label
        button(frame, box, label, press, codes, name=action.id, icon=icon, chance=chance, tip=tip)
    else:
        name = f"no {verb} {target}" if icon else f"no {verb}"
        frame.offer(Hotspot(name, box, press, codes, tab_stop=False))
        frame.group(box, frame.theme.panel, draw_vacant, label, icon)

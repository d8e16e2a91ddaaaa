"""The bottom of a battle: the hero's dice."""

from functools import partial

from roguelike.components.dice_battle import PLAIN, Die
from roguelike.content.palette import TILE
from roguelike.systems.dice_battle.reroll import Rerolled
from roguelike.text.prose import listed
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import DIGITS
from roguelike.ui.window.play.battle.board import BattleBoard
from roguelike.ui.window.play.battle.controls import Controls
from roguelike.ui.window.play.battle.moves import REROLL
from roguelike.ui.window.play.battle.pieces import draw_die, row_of
from roguelike.ui.window.play.battle.so_far import Placed
from roguelike.ui.window.widgets import (
    key_cap,
    panel,
    slot,
)
from roguelike.ui.window.world.motion import HERO

_USUAL_HAND = 5
_USES = {"strike": "action strike", "parry": "action parry"}


def parts_of_tray(frame: Frame, tray: Box) -> tuple[Box, Box, Box, Box]:
    """The small buttons, the dice, the reroll and the end of the round."""
    small, rest = tray.inset(7).cut_left(21 * frame.unit, 4)
    end, rest = rest.cut_right(35 * frame.unit - 7, 4)
    reroll, dice = rest.cut_right(15 * frame.unit, 4)
    return small, dice, reroll, end


def lay_out_hand(board: BattleBoard) -> None:
    _, dice, reroll, _ = parts_of_tray(board.frame, board.regions.tray)
    row = dice.cut_bottom(18)[1]
    side = min(row.h - 4, row.w // _USUAL_HAND - 6) // TILE * TILE
    gap = side // 7
    board.dice = row_of(row, len(board.battle.dice), side, gap, (row.w + gap) // (side + gap))
    board.boxes[REROLL] = reroll


def draw_hand(board: BattleBoard) -> None:
    frame, controls, message = board.frame, board.controls, board.playback.current
    panel(frame, board.regions.tray)
    moving = (
        board.order.place_of(HERO, message.die) if isinstance(message, Placed | Rerolled) else -1
    )
    for at, (die, box) in enumerate(zip(board.battle.dice, board.dice, strict=True)):
        is_loose = die.state in ("ready", "webbed") and not board.sight.is_over
        press = partial(_pick, controls, at, frame) if controls else None
        tip = _die_tip(die) if board.held is None else ""
        lit = frame.offer(Spot(f"die {at}", box, press, (), tip, is_loose))
        if HERO in board.sight.rolling or (at == moving and board.playback.tumble):
            step = int(board.playback.progress * 9) + board.playback.index + at
            draw_die(frame, box.moved(0, -4 * (step % 3)), die.sides[(step * 5 + 3 * at) % 6])
        elif at == moving and isinstance(message, Placed):
            slot(frame, box, frame.theme.button)
        else:
            _draw_in_hand(board, at, die, box, lit and is_loose)
        if controls and is_loose and at < len(DIGITS):
            cap = frame.key_label(DIGITS[at])
            cap = f"▲ {cap} ▲" if at == board.taught and board.held is None else cap
            key_cap(frame, Box(box.x, box.bottom + 3, box.w, 20), cap)


def _pick(controls: Controls, place: int, frame: Frame) -> None:
    """The pointer is read as the die is pressed, since a drag begins there."""
    controls.pick(place, frame.pointer)


def _draw_in_hand(board: BattleBoard, at: int, die: Die, box: Box, lit: bool) -> None:
    frame, outfit = board.frame, board.view.outfit
    if die.state not in ("ready", "webbed"):
        use = _USES.get(die.state) or (outfit.power.picture if outfit else "")
        frame.group(box, frame.theme.panel, _placed, die.face, use)
        return
    if at == board.held and board.controls and board.controls.drags_to(frame.pointer):
        slot(frame, box, frame.theme.gold)
        return
    box = box.moved(0, -frame.unit * (at == board.held))
    is_marked = at == (board.taught if board.held is None else board.held)
    if is_marked or lit:
        frame.plate(box.inset(-3), frame.theme.gold if is_marked else frame.theme.rim)
    draw_die(frame, box, die.face)
    if die.state == "webbed":
        frame.picture("die webbed", box)
    if die.sides != PLAIN:
        frame.picture("sparkle", Box(box.right - 10, box.y - 4, 15, 15), 3)


def _placed(frame: Frame, box: Box, face: int, use: str) -> None:
    slot(frame, box, frame.theme.button)
    number, icon = box.inset(3).cut_bottom(16)
    frame.picture(use, icon, min(2, max(1, icon.h // TILE)))
    frame.text(number, str(face), frame.theme.faint, size=16, align="centre")


def _die_tip(die: Die) -> str:
    """A plain die has none, which would only cover the monsters."""
    facts = ["It is webbed: only a reroll can use it."] * (die.state == "webbed")
    facts += [f"Its sides are {listed(map(str, die.sides))}."] * (die.sides != PLAIN)
    return f"Your {die.face}\n{' '.join(facts)}" if facts else ""

"""The cards under the fighters: a monster's blows, health and rule, and the hero's power."""

from math import ceil

from msgspec.structs import replace

from roguelike.components.dice_battle import Blow, Side
from roguelike.components.traits import Echo, SecondForm
from roguelike.content.palette import TILE
from roguelike.text.prose import listed, sentence
from roguelike.ui.window.descent.board import (
    BLOW_ROW,
    BattleBoard,
    change_label,
    draw_bar,
    draw_blow,
    row_of,
)
from roguelike.ui.window.descent.controls import POWER, DieTarget, blows_of
from roguelike.ui.window.descent.dice import draw_die
from roguelike.ui.window.menus.stats import stat_tip
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.widgets import key_cap, lead_with_key, slab, slot, tag
from roguelike.view import Figure, Opponent

_CAP, _NARROW, _LEAST_BLOW = 20, 170, 20


def _halves(frame: Frame, card: Box) -> tuple[Box, Box]:
    """The row of blows, and the rest."""
    return card.inset(2, 0).cut_top(BLOW_ROW * frame.unit)


def lay_out_cards(board: BattleBoard) -> None:
    frame, regions = board.frame, board.regions
    board.boxes[POWER] = _halves(frame, regions.hero)[1]
    for foe in board.battle.opponents:
        row, body = _halves(frame, regions.foes[foe.slot])
        board.boxes[DieTarget("strike", foe.slot)] = body
        count, side = len(foe.blows), 5.4 * frame.unit
        # The blows that an echo adds must not move those that were rolled.
        room_for = foe.dice.dice if any(isinstance(e, Echo) for e in foe.traits) else count
        for at, box in enumerate(_rows_of(row.inset(4, 0), count, int(side), room_for)):
            board.boxes[DieTarget("parry", foe.slot, at)] = box


def _rows_of(box: Box, count: int, side: int, room_for: int) -> list[Box]:
    """The places of a monster's blows: in one row, unless they would be too small to read."""
    across = max(box.w // _LEAST_BLOW, 1)
    if count <= across:
        return row_of(box, count, side, 8, room_for)
    return box.grid(across, ceil(count / across), 1)[:count]


def draw_cards(board: BattleBoard) -> None:
    frame, living = board.frame, {foe.slot: foe for foe in board.view.foes}
    _draw_hero(board)
    _draw_power(board)
    for side in board.battle.opponents:
        _draw_monster(board, living[side.slot], side)
        _draw_blows(board, side)
    if board.scene.is_won:
        return
    for dead in (card for at, card in board.regions.foes.items() if at not in living):
        slot(frame, body := _halves(frame, dead)[1], frame.theme.button)
        word = "Gone" if board.has_departures else "Slain"
        frame.text(body, word, frame.theme.faint, align="centre")


def _draw_monster(board: BattleBoard, foe: Figure, side: Opponent) -> None:
    frame, target, aimed = board.frame, DieTarget("strike", foe.slot), board.aimed
    box, loss = board.boxes[target], aimed.preview.damage.get(foe.slot, 0) if aimed else 0
    board.offer(target)
    marks = [side.health - side.stagger] if side.announced else []
    marks += [foe.full_health // 2 for trait in side.traits if isinstance(trait, SecondForm)]
    looks = sentence(foe.name), foe.about, foe.health, foe.full_health, loss, tuple(marks)
    frame.group(box, frame.theme.night, _monster, target == board.aim, board.cap_of(target), *looks)
    board.rim(target, box)


def _monster(
    frame: Frame,
    box: Box,
    lit: bool,
    cap: str,
    name: str,
    rule: str,
    health: int,
    full: int,
    loss: int,
    marks: tuple[int, ...],
) -> None:
    heading, rest = _card(frame, box, lit, cap)
    words = change_label(health, health - loss) if loss else f"{health}/{full}"
    # A narrow card has its health beside the bar, which leaves the heading to the name.
    is_narrow = heading.w < _NARROW
    line, rest = rest.cut_top(frame.small if is_narrow else 10, 2)
    size = frame.small if heading.w < 30 * frame.unit else frame.line
    if is_narrow:
        number, line = line.cut_right(width_of(f"{full} → {full}", size), 6)
    else:
        number, heading = heading.cut_right(width_of(f"{full} → {full}", size), 6)
    frame.text(heading, name, frame.theme.accent)
    frame.text(number, words, frame.theme.gold if loss else None, size=size, align="right")
    draw_bar(frame, line.centred(line.w, 10), health, full, loss, marks)
    frame.text(rest, rule, size=frame.line if box.w > 45 * frame.unit else frame.small, top=True)


def _card(frame: Frame, box: Box, lit: bool, cap: str) -> tuple[Box, Box]:
    """Returns the space beside its key, and the room below."""
    slab(frame, box, lit)
    heading, rest = box.inset(frame.unit - 2, 4).cut_top(frame.line + 1, 1)
    return lead_with_key(frame, heading, cap, 6), rest


def _draw_blows(board: BattleBoard, foe: Opponent) -> None:
    frame, aimed, previewed = board.frame, board.aimed, board.previewed
    dies = aimed is not None and foe.slot in aimed.preview.kills
    then = blows_of(previewed, foe.slot) if previewed and not dies else foe.blows
    for at, blow in enumerate(foe.blows):
        target = DieTarget("parry", foe.slot, at)
        box = board.boxes[target]
        board.offer(target, _blow_tip(foe, blow))
        if foe.slot in board.scene.rolling:
            step = int(board.playback.progress * 6) + board.playback.index + at
            face = foe.dice.low + step * 5 % (foe.dice.high - foe.dice.low + 1)
            draw_blow(frame, box.moved(0, -3 * (step % 3)), replace(blow, face=face))
            continue
        after = replace(blow, state="stopped") if dies and blow.state == "open" else then[at]
        frame.group(box, frame.theme.night, _blow, blow, after)
        board.rim(target, box.inset(-3))
        if board.controls and target == board.controls.best_parry:
            key_cap(frame, Box(box.x - 8, box.y - 12, _CAP, _CAP), board.cap_of(target))
    if added := then[len(foe.blows) :]:
        row = _halves(frame, board.regions.foes[foe.slot])[0]
        words = " ".join(f"+{blow.face}" for blow in added)
        tag(frame, row.right, row.y, words, frame.theme.bad, row, frame.line + 4)


def _blow(frame: Frame, box: Box, now: Blow, then: Blow) -> None:
    """Draws a blow as the aimed move would leave it, with its old face above if that changes."""
    if then == now or then.state == "parried":
        draw_blow(frame, box, then)
    else:
        slot(frame, box)
        face = then.face if then.state == "open" else 0
        colour = frame.theme.good if face < now.face else frame.theme.bad
        was, will = box.inset(3).cut_top(12)
        frame.text(was, f"{now.face} →", frame.theme.faint, size=12, align="centre")
        frame.text(will, str(face), colour, size=32, align="centre")


def _blow_tip(foe: Opponent, blow: Blow) -> str:
    if blow.state != "open":
        return f"{sentence(blow.state)}\nThis blow will not land."
    faces = [face for face, reach in enumerate(foe.reach) if face and reach >= blow.face]
    plain = [str(face) for face in faces if face <= max(6, faces[0])]
    parry = f"It is parried by a {listed(plain, 'or')}." if plain else "No die can parry it."
    heading = f"A great blow of {blow.face}" if blow.great else f"A blow of {blow.face}"
    return f"{heading}\nIt does {blow.face} damage when you end the round. {parry}"


def _draw_hero(board: BattleBoard) -> None:
    """The hero's health, and what the round will leave of it."""
    frame, hero, aimed = board.frame, board.view.figure, board.aimed
    box = _halves(frame, board.regions.hero)[0].inset(0, 2)
    health = aimed.preview.health if aimed else hero.health
    coming = aimed.preview.incoming if aimed else board.battle.incoming
    if board.scene.rolling:
        coming = 0
    words = f"{health}/{hero.full_health}"
    words = change_label(health, max(health - coming, 0)) if coming else words
    # It hangs under the hero as the blows do under a monster, and hides little of the room.
    box = box.centred(min(box.w, 15 * frame.unit), frame.line + 26)
    frame.group(box, frame.theme.night, _hero, words, health, hero.full_health, coming)
    frame.explain(box, stat_tip(board.view.mode, "health"), "health left")


def _hero(frame: Frame, box: Box, words: str, health: int, full: int, coming: int) -> None:
    slot(frame, box)
    bar, line = box.inset(5, 4).cut_bottom(12)
    heart, line = line.cut_left(TILE, 4)
    frame.picture("skull" if coming >= health else "heart", heart)
    frame.text(line, words, frame.theme.bad if coming else None, size=line.h, align="centre")
    draw_bar(frame, bar, health, full, coming)


def _draw_power(board: BattleBoard) -> None:
    frame, battle, outfit = board.frame, board.battle, board.view.outfit
    if outfit is None:
        return
    box, power, move = board.boxes[POWER], outfit.power, board.moves.get(POWER)
    board.offer(POWER)
    lack = outfit.pattern.total - sum(battle.fed)
    total = f"{lack} more" if battle.fed else f"a sum of {lack}"
    idle = "Has fired" if power.name in battle.fired else "Silenced"
    state = f"Wants {total if lack > 0 else battle.wants}" if battle.wants else idle
    colour = frame.theme.gold if battle.wants else frame.theme.faint
    if move and power.name in move.preview.fired:
        state, colour = "Will fire!", frame.theme.good
    looks = sentence(power.name), power.picture, power.about, battle.fed, state, colour
    frame.group(box, frame.theme.night, _power, board.aim == POWER, board.cap_of(POWER), *looks)
    board.rim(POWER, box)


def _power(
    frame: Frame,
    box: Box,
    lit: bool,
    cap: str,
    name: str,
    picture: str,
    about: str,
    fed: tuple[int, ...],
    state: str,
    colour: Colour,
) -> None:
    heading, rest = _card(frame, box, lit, cap)
    icon, heading = heading.cut_right(TILE, 2)
    frame.picture(picture, icon)
    frame.text(heading, name, frame.theme.accent)
    line, rest = rest.cut_top(frame.small, 1)
    held, line = line.cut_right(min(len(fed) * (TILE + 2), line.w // 3))
    for face, place in zip(fed, row_of(held, len(fed), TILE, 2), strict=True):
        draw_die(frame, place, Side(face))
    frame.text(line, state, colour)
    frame.text(rest, about, size=frame.small, top=True)

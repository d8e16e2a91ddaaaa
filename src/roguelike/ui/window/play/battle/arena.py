"""The top of a battle: the fighters in their room, and the warnings over them."""

from roguelike.components.dice_battle import Blow
from roguelike.content.palette import TILE
from roguelike.ecs.messages import called
from roguelike.systems.traits.second_form import Transformed
from roguelike.text.prose import sentence
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.play.battle.board import BattleBoard
from roguelike.ui.window.play.battle.moves import DieTarget
from roguelike.ui.window.play.battle.pieces import change, draw_blow, row_of
from roguelike.ui.window.play.battle.so_far import who_of
from roguelike.ui.window.play.tray import draw_tray
from roguelike.ui.window.tips import figure_tip
from roguelike.ui.window.widgets import tag
from roguelike.ui.window.world.fighters import add_fighter
from roguelike.ui.window.world.motion import HERO, Motion
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.ui.window.world.stage import draw_close_up
from roguelike.ui.window.wrapping import width_of
from roguelike.view import Opponent


def _motion(board: BattleBoard) -> Motion:
    message = board.playback.current
    if message is None:
        return Motion()
    kind, who = message.kind, who_of(message)
    return Motion(
        board.playback.progress,
        lunging=who if kind in ("strike", "land", "great blow", "wind up") else None,
        struck=who if kind in ("wound", "transform") else None,
        dying=who if kind == "death" else None,
    )


def lay_out_arena(board: BattleBoard, mood: str) -> WorldPicture:
    """Each fighter stands over its card."""
    view, regions, motion = board.view, board.regions, _motion(board)
    shakes = motion.struck == HERO or isinstance(board.playback.current, Transformed)
    shake = (1, -1)[int(motion.progress * 7) % 2] if shakes and motion.progress < 0.8 else 0
    world, ground = draw_close_up(board.frame.art, regions.room, regions.stage.h, view, mood, shake)

    def foot(card: Box) -> Point:
        return (card.middle[0] - world.rooms.origin[0]) // world.scale + shake, ground

    living = {foe.slot: foe for foe in view.foes}
    for slot, card in regions.foes.items():
        if slot in living:
            world.foes[slot] = add_fighter(world, living[slot], slot, foot(card), 1, motion)
        elif not board.sight.is_over:
            world.put("bones", foot(card), alpha=170)
    world.hero = add_fighter(world, view.figure, HERO, foot(regions.hero), 1, motion)
    return world


def draw_arena(board: BattleBoard, world: WorldPicture) -> None:
    frame, view, stage = board.frame, board.view, board.regions.stage
    frame.parts += world.layers
    frame.explain(world.hero, figure_tip(view.figure), "hero")
    for foe in view.foes:
        board.offer(
            DieTarget("strike", foe.slot), figure_tip(foe), world.foes[foe.slot].within(stage)
        )
    if board.sight.is_over:
        return
    top = _draw_news(board)
    foreseen = {foe.slot: foe for foe in board.foreseen.opponents} if board.foreseen else {}
    for side in board.battle.opponents:
        if side.announced and side.slot not in board.sight.rolling:
            is_dead = board.aimed is not None and side.slot in board.aimed.preview.kills
            then = None if is_dead else foreseen.get(side.slot, side)
            _draw_warning(board, top, world.foes[side.slot], side, then)
        _draw_strike(board, side.slot, world.foes[side.slot])
    _draw_edge(board, world.hero)
    _draw_fury(board)


def _draw_news(board: BattleBoard) -> int:
    """Along the top: a change of form, or a roll with no other place. Gives where that ends."""
    frame, stage, playback = board.frame, board.regions.stage, board.playback
    begun = playback.messages[: playback.index + 1]
    if changed := next((each for each in begun if each.kind == "transform"), None):
        band = stage.cut_top(frame.line + 14)[0]
        frame.border("lit", band, frame.theme.bad, frame.theme.night)
        words = f"{sentence(called(changed.actor))} changes!"
        frame.text(band.inset(4), words, frame.theme.bad, size=frame.line + 4, align="centre")
        return band.bottom
    # More dice would only puzzle a newcomer, so those of initiative go once the round is rolled.
    only = ("flee", "initiative") if playback.current else ("flee",)
    if board.held is None and any(each.kind in only for each in begun):
        rows = 2 if len(board.regions.foes) > 1 else 1
        band = stage.cut_top(6 + 18 * rows)[0]
        frame.fill(band, frame.theme.night)
        draw_tray(frame, band.inset(4, 1), playback, frame.theme.night, only=only)
        return band.bottom
    return stage.y


def _draw_warning(
    board: BattleBoard, top: int, figure: Box, foe: Opponent, then: Opponent | None
) -> None:
    """The great blows of the next round, and what it takes to call them off."""
    frame, card = board.frame, board.regions.foes[foe.slot]
    wide = min(card.w - 4, (33 + 5 * len(foe.announced)) * frame.unit)
    box = figure.centred(wide, 2 * frame.line + 12).within(card)._replace(y=top + 3)
    # A boss towers to the top of the room, so its warning hangs beside it.
    if len(board.regions.foes) == 1 and box.overlap(figure):
        box = box._replace(x=max(board.regions.stage.x + 3, figure.x - wide))
    needs = min(foe.stagger, foe.health)
    left = min(then.stagger, then.health) if then and then.announced else 0
    words = f"{change(needs, left)} damage stops it" if left else "This stops it!"
    frame.group(box, frame.theme.night, _warning, foe.announced, words, not left)
    tip = f"It adds this to its next blows, unless it takes {needs} more damage in this round."
    frame.explain(box, f"A great blow is coming\n{tip}" * (board.held is None), f"great {foe.slot}")


def _warning(frame: Frame, box: Box, blows: tuple[int, ...], words: str, stopped: bool) -> None:
    theme = frame.theme
    frame.border("lit", box, theme.good if stopped else theme.gold, theme.night)
    side = box.h - 10
    is_wide = box.w > 32 * frame.unit
    row, rest = box.inset(5).cut_left(min(len(blows) * (side + 2), box.w * 0.4), 4)
    for face, place in zip(blows, row_of(row, len(blows), side, 2), strict=True):
        draw_blow(frame, place, Blow(face, great=True))
    heading, line = rest.grid(1, 2)
    frame.text(heading, "GREAT BLOW " * is_wide + "NEXT ROUND", theme.gold)
    frame.text(
        line,
        words if is_wide else words.replace(" damage", ""),
        theme.good if stopped else theme.text,
    )


def _draw_strike(board: BattleBoard, slot: int, figure: Box) -> None:
    """On a monster: what the aimed move does to it, or else what the held die's strike would."""
    frame, aimed = board.frame, board.aimed
    move = aimed or board.moves.get(DieTarget("strike", slot))
    if move is None or not (damage := move.preview.damage.get(slot)):
        return
    words, colour = f"-{damage}", frame.theme.gold
    if slot in move.preview.kills:
        words, colour = "Kill", frame.theme.good
        if aimed:
            frame.picture("skull", figure, figure.h // (2 * TILE) + 1)
    size = frame.line + 8
    x = figure.right + width_of(words, size) // 2
    tag(frame, x, figure.middle[1] - size // 2, words, colour, board.regions.stage, size)


def _draw_edge(board: BattleBoard, hero: Box) -> None:
    """What this round's strikes gain."""
    battle = board.foreseen or board.battle
    gains = f" +{battle.bonus}" * bool(battle.bonus) + f" ×{battle.factor}" * (battle.factor > 1)
    if gains:
        frame, stage = board.frame, board.regions.stage
        tag(
            frame,
            hero.middle[0],
            hero.bottom,
            f"Strikes{gains}",
            frame.theme.good,
            stage,
            frame.line,
        )


def _draw_fury(board: BattleBoard) -> None:
    """From the round before blows begin to grow."""
    frame, battle = board.frame, board.battle
    past = max((battle.round - foe.dice.patience for foe in battle.opponents), default=-1)
    if past >= 0:
        words, stage = f"Fury +{past}" if past else "Fury next round", board.regions.stage
        box = tag(
            frame, stage.right, stage.bottom, words, frame.theme.bad, stage.inset(3), frame.line
        )
        frame.explain(box, "Fury\nWhen a battle drags on, blows grow by 1 in each round.")

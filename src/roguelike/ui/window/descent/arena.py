"""The top of the battle screen: the fighters, their warnings, what flies, and the spoils."""

from collections.abc import Iterator
from math import ceil

from msgspec import structs

from roguelike.components.dice_battle import Blow
from roguelike.content.palette import TILE
from roguelike.ecs.messages import Message, called
from roguelike.systems.battle.wounds import Recovered, Wounded
from roguelike.systems.dice_battle.blows import Infuriated
from roguelike.systems.dice_battle.end_round import BlowsLanded
from roguelike.systems.dice_battle.parry import Parried
from roguelike.systems.dice_battle.strike import StrikePlaced
from roguelike.systems.items.loot import PickedUp
from roguelike.systems.relics.triggers import EffectApplied
from roguelike.systems.traits.cutpurse import Stole
from roguelike.systems.traits.hazards import BountyWon, Departed
from roguelike.systems.traits.pack import Emboldened
from roguelike.systems.traits.rage import Enraged
from roguelike.systems.traits.sap import Sapped
from roguelike.systems.traits.second_form import Transformed
from roguelike.text.prose import sentence
from roguelike.ui.window.descent.board import (
    BattleBoard,
    Placed,
    change_label,
    draw_blow,
    row_of,
)
from roguelike.ui.window.descent.controls import POWER, DieTarget, blows_of
from roguelike.ui.window.descent.dice import draw_fallen
from roguelike.ui.window.descent.route import as_lair, floor_of
from roguelike.ui.window.dungeon.fighters import add_fighter
from roguelike.ui.window.play.dice import draw_tray
from roguelike.ui.window.play.playback import fighter_of
from roguelike.ui.window.play.tips import figure_tip, thing_tip
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.widgets import tag
from roguelike.ui.window.world.picture import HERO, WorldPicture
from roguelike.ui.window.world.plans import CHAMBER, mood_named
from roguelike.ui.window.world.rooms import RoomGrid, RoomStyle
from roguelike.ui.window.world.stage import add_rooms, chamber_look, room_corner
from roguelike.view import Opponent, Thing, View

_CLOSE_UP_ROWS, _CLOSE_UP_GROUND, _NEAREST_GROUND = 40, 50, 72
_BEHIND, _UNLIT = (145, 140, 158), (70, 68, 92)
"""Dims the room, so that the fighters stand out from its furniture. With no torch it is darker."""


def lay_out_arena(board: BattleBoard, mood: str) -> WorldPicture:
    """Each fighter stands over its card."""
    view, regions, motion = board.view, board.regions, board.scene.motion
    shakes = motion.struck == HERO or isinstance(board.playback.current, Transformed)
    shake = (1, -1)[int(motion.progress * 7) % 2] if shakes and motion.progress < 0.8 else 0
    world, ground = draw_close_up(board.frame.art, regions.room, regions.stage.h, view, mood, shake)

    def foot(card: Box) -> Point:
        return (card.middle[0] - world.rooms.origin[0]) // world.scale + shake, ground

    living = {foe.slot: foe for foe in view.foes}
    for slot, card in regions.foes.items():
        if slot in living:
            world.foes[slot] = add_fighter(world, living[slot], slot, foot(card), 1, motion)
        elif not (board.scene.is_over or board.has_departures):
            world.put("bones", foot(card), alpha=170)
    world.hero = add_fighter(world, view.figure, HERO, foot(regions.hero), 1, motion)
    return world


def draw_close_up(
    art: Art, box: Box, height: int, view: View, mood: str, shake: int = 0
) -> tuple[WorldPicture, int]:
    """Returns the empty room, and the row to stand on, about `height` below the box's top."""
    (width, depth), (left, top) = CHAMBER.size, room_corner(CHAMBER, view.position)
    covering = ceil(box.w / width)
    # A tall box comes one step closer, so that it shows the room and not the rock above it.
    closer = 1 if height // covering > _NEAREST_GROUND + 6 else 0
    scale = max(1, min(covering + closer, height // _CLOSE_UP_ROWS))
    ground = top + max(_CLOSE_UP_GROUND, min(height // scale - 2, _NEAREST_GROUND))
    x = box.middle[0] - (left + width // 2 - shake) * scale
    rooms = RoomGrid((x, box.y + height - (ground + 2) * scale), (width * scale, depth * scale))
    world = WorldPicture(art, box, scale, rooms)
    # The fighters and their blows need the floor, and only the far wall is in sight.
    doors = [door for door in view.room.doors if door.direction == "north"]
    bare = structs.replace(view, room=structs.replace(as_lair(view).room, fixtures=[], doors=doors))
    style = RoomStyle(art, CHAMBER, mood_named(mood), scale)
    tint = _UNLIT if floor_of(view).torch == 0 else _BEHIND
    add_rooms(world, style, bare, chamber_look, view.position, 1, tint)
    return world, ground


def draw_arena(board: BattleBoard, world: WorldPicture) -> None:
    frame, view, stage = board.frame, board.view, board.regions.stage
    frame.parts += world.layers
    frame.explain(world.hero, figure_tip(view.figure), "hero")
    for foe in view.foes:
        board.offer(
            DieTarget("strike", foe.slot), figure_tip(foe), world.foes[foe.slot].within(stage)
        )
    if board.scene.is_over:
        return
    top = _draw_banner(board)
    previewed = board.previewed or board.battle
    for side in board.battle.opponents:
        if side.announced and side.slot not in board.scene.rolling:
            is_dead = board.aimed is not None and side.slot in board.aimed.preview.kills
            then = None if is_dead else previewed.opponent(side.slot) or side
            _draw_warning(board, top, world.foes[side.slot], side, then)
        _draw_strike(board, side.slot, world.foes[side.slot])
    _draw_strike_bonus(board, world.hero)
    _draw_fury(board)


def _draw_banner(board: BattleBoard) -> int:
    """Along the top: a change of form, who has the edge, or a flight. Returns where it ends."""
    frame, stage, playback = board.frame, board.regions.stage, board.playback
    begun = playback.messages[: playback.index + 1]
    if changed := next((each for each in begun if each.kind == "transform"), None):
        band = stage.cut_top(frame.line + 14)[0]
        frame.border("lit", band, frame.theme.bad, frame.theme.night)
        words = f"{sentence(called(changed.actor))} changes!"
        frame.text(band.inset(4), words, frame.theme.bad, size=frame.line + 4, align="centre")
        return band.bottom
    if edge := edge_in_words(board):
        line = tag(frame, stage.middle[0], stage.y, edge, frame.theme.text, stage, frame.small)
        return line.bottom
    if board.held is None and any(each.kind == "flee" for each in begun):
        band = stage.cut_top(24)[0]
        frame.fill(band, frame.theme.night)
        draw_tray(frame, band.inset(4, 1), playback, frame.theme.night, only=("flee",))
        return band.bottom
    return stage.y


def edge_in_words(board: BattleBoard) -> str:
    """Who won the initiative, until the first move. Only the whole log has those dice."""
    return next((each.text for each in board.playback.told if each.kind == "initiative"), "")


def _draw_warning(
    board: BattleBoard, top: int, figure: Box, foe: Opponent, then: Opponent | None
) -> None:
    """The great blows of the next round, and what it takes to call them off."""
    frame, card = board.frame, board.regions.foes[foe.slot]
    wide = min(card.w - 4, (33 + 5 * len(foe.announced)) * frame.unit)
    box = figure.centred(wide, 2 * frame.line + 12).within(card)
    box = box._replace(y=max(top + 3, figure.y - box.h - frame.unit))
    # A boss towers to the top of the room, so its warning hangs beside it.
    if len(board.regions.foes) == 1 and box.overlap(figure):
        box = box._replace(x=max(board.regions.stage.x + 3, figure.x - wide))
    needs = min(foe.stagger, foe.health)
    left = min(then.stagger, then.health) if then and then.announced else 0
    is_wide = box.w > 32 * frame.unit
    amount = f"{change_label(needs, left)} damage" if is_wide else change_label(needs, left)
    heading = "GREAT BLOW NEXT ROUND" if is_wide else "NEXT ROUND"
    words = f"{amount} stops it" if left else "This stops it!"
    frame.group(box, frame.theme.night, _warning, foe.announced, heading, words, not left)
    tip = f"It adds this to its next blows, unless it takes {needs} more damage in this round."
    frame.explain(
        box, f"A great blow is coming\n{tip}" if board.held is None else "", f"great {foe.slot}"
    )


def _warning(
    frame: Frame, box: Box, blows: tuple[int, ...], heading: str, words: str, stopped: bool
) -> None:
    theme = frame.theme
    frame.border("lit", box, theme.good if stopped else theme.gold, theme.night)
    side = box.h - 10
    row, rest = box.inset(5).cut_left(min(len(blows) * (side + 2), box.w * 0.4), 4)
    for face, place in zip(blows, row_of(row, len(blows), side, 2), strict=True):
        draw_blow(frame, place, Blow(face, great=True))
    top, line = rest.grid(1, 2)
    frame.text(top, heading, theme.gold)
    frame.text(line, words, theme.good if stopped else theme.text)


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


def _draw_strike_bonus(board: BattleBoard, hero: Box) -> None:
    """Shows the bonus and the factor on this round's strikes."""
    battle = board.previewed or board.battle
    gains = f" +{battle.bonus}" if battle.bonus else ""
    if battle.factor > 1:
        gains += f" ×{battle.factor}"
    if gains:
        frame, stage, words = board.frame, board.regions.stage, f"Strikes{gains}"
        tag(frame, hero.middle[0], hero.bottom, words, frame.theme.good, stage, frame.line)


def _draw_fury(board: BattleBoard) -> None:
    """Warns of fury, from the round before the blows begin to grow."""
    frame, battle = board.frame, board.battle
    past = max((battle.round - foe.dice.patience for foe in battle.opponents), default=-1)
    if past >= 0:
        words, stage = f"Fury +{past}" if past else "Fury next round", board.regions.stage
        box = tag(
            frame, stage.right, stage.bottom, words, frame.theme.bad, stage.inset(3), frame.line
        )
        frame.explain(box, "Fury\nWhen a battle drags on, blows grow by 1 in each round.")


def _floating_text(message: Message) -> tuple[str, str]:
    """The words that rise over whoever a message is about, and their colour in the theme."""
    match message:
        case Wounded():
            return f"-{message.amount}", "bad" if message.actor.player else "gold"
        case Recovered():
            return f"+{message.amount}", "good"
        case EffectApplied():
            return sentence(message.source.name), "accent"
        case Enraged():
            return f"Rage +{message.more}", "bad"
        case Infuriated():
            return f"Fury +{message.more}", "bad"
        case Emboldened():
            return f"Bolder +{message.more}", "bad"
        case Sapped():
            return f"Saps {message.before} → {message.after}", "bad"
        case Departed():
            return "Passed" if message.is_hazard else "Gets away!", "text"
        case Stole():
            return f"Steals {message.treasure}", "bad"
    return {
        "parry": ("Parried", "good"),
        "unscathed": ("Unhurt", "good"),
        "stagger": ("Staggered!", "good"),
        "rise": ("Gets up!", "bad"),
        "echo": ("Strikes back", "bad"),
        "retort": ("Answers", "bad"),
        "thorns": ("Hurts to strike", "bad"),
        "burst": ("Bursts!", "gold"),
        "wither": ("Withers you", "bad"),
        "great blow": ("Great blow!", "bad"),
    }.get(message.kind, ("", ""))


def _draw_floating_text(board: BattleBoard, world: WorldPicture) -> None:
    frame, message = board.frame, board.playback.current
    if message is None or not (shout := _floating_text(message))[0]:
        return
    if over := world.box_of(fighter_of(message)):
        size = frame.line + (12 if isinstance(message, Wounded) else 4)
        y = over.bottom - TILE * world.scale - size // 2 - round(board.playback.progress * 20)
        colour: Colour = getattr(frame.theme, shout[1])
        tag(frame, over.middle[0], y, shout[0], colour, world.box, size)


def draw_flights(board: BattleBoard, world: WorldPicture) -> None:
    """Over everything: the die that is dragged or on its way, and the blows that land."""
    frame, controls, message = board.frame, board.controls, board.playback.current
    share = board.playback.progress**2
    if not board.scene.is_over:
        _draw_floating_text(board, world)
    if controls and board.held is not None and (at := controls.drags_to(frame.pointer)):
        # It hangs below the pointer, so that what it is aimed at can be read.
        draw_fallen(frame, Box(at[0] - 6, at[1] + 6, 48, 48), board.battle.dice[board.held])
    elif isinstance(message, Placed):
        place = min(board.order.place_of(HERO, message.die), len(board.dice) - 1)
        start = (controls and controls.dropped_at) or board.dice[place].middle
        box = _on_the_way(start, _goal(board, world, message), share)
        draw_fallen(frame, box, board.battle.dice[place])
    elif isinstance(message, BlowsLanded):
        slot = message.actor.slot
        for place, blow in enumerate(blows_of(board.battle, slot)):
            if blow.state == "open":
                start = board.boxes[DieTarget("parry", slot, place)].middle
                draw_blow(frame, _on_the_way(start, world.hero, share), blow)


def _goal(board: BattleBoard, world: WorldPicture, message: Placed) -> Box:
    if isinstance(message, StrikePlaced):
        return world.foes[message.target.slot]
    if isinstance(message, Parried):
        slot = message.attacker.slot
        target = DieTarget("parry", slot, board.order.place_of(slot, message.blow))
        return board.boxes.get(target, world.foes[slot])
    return board.boxes[POWER]


def _on_the_way(start: Point, goal: Box, share: float) -> Box:
    x, y = (a + (b - a) * share for a, b in zip(start, goal.middle, strict=True))
    return Box(round(x), round(y), 0, 0).centred(48, 48)


def draw_aftermath(board: BattleBoard, world: WorldPicture) -> None:
    frame, stage, unit = board.frame, board.regions.stage, board.frame.unit
    is_won = board.scene.is_won
    words, colour = ("Victory", frame.theme.gold) if is_won else ("Defeat", frame.theme.bad)
    for each in board.playback.told:
        if is_won and isinstance(each, Departed):
            words, colour = "You are through" if each.is_hazard else "It got away", frame.theme.text
    floor = stage._replace(x=board.regions.hero.right, w=stage.right - board.regions.hero.right)
    tag(frame, floor.middle[0], stage.y + 2 * unit, words, colour, stage, 48)
    spoils, side = list(_spoils(board)), TILE * world.scale
    row = floor._replace(y=world.hero.bottom - side, h=side)
    for (thing, note), box in zip(
        spoils, row_of(row, len(spoils), side, 8, len(spoils)), strict=True
    ):
        frame.picture(thing.picture, box)
        frame.explain(box, thing_tip(thing), f"spoil {box.x}")
        if note:
            tag(frame, box.middle[0], box.bottom, note, frame.theme.gold, stage, frame.line)


def _spoils(board: BattleBoard) -> Iterator[tuple[Thing, str]]:
    for each in board.playback.told:
        if isinstance(each, PickedUp):
            thing = Thing(each.thing.name, each.thing.picture, each.thing.about)
            yield thing, f"+{each.points}" if each.points else ""


def spoils_in_words(board: BattleBoard) -> str:
    """The last boss's hoard is still in the room, and counts too."""
    found = [each.text for each in board.playback.told if isinstance(each, PickedUp | BountyWon)]
    found += [f"You take the {each.name}. {each.about}" for each in board.view.room.loot]
    return "\n".join(found) or "The way is clear."

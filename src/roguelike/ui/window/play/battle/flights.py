"""What moves over a battle: dice and blows on their way, and words that rise."""

from roguelike.content.palette import TILE
from roguelike.ecs.messages import Message
from roguelike.systems.battle.wounds import Recovered, Wounded
from roguelike.systems.dice_battle.blows import Infuriated
from roguelike.systems.dice_battle.end_round import BlowsLanded
from roguelike.systems.dice_battle.parry import Parried
from roguelike.systems.dice_battle.strike import StrikePlaced
from roguelike.systems.relics.triggers import EffectApplied
from roguelike.systems.traits.cutpurse import Stole
from roguelike.systems.traits.rage import Enraged
from roguelike.text.prose import sentence
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.play.battle.board import BattleBoard
from roguelike.ui.window.play.battle.moves import POWER, DieTarget, blows_of
from roguelike.ui.window.play.battle.pieces import draw_blow, draw_die
from roguelike.ui.window.play.battle.so_far import Placed, who_of
from roguelike.ui.window.widgets import tag
from roguelike.ui.window.world.motion import HERO
from roguelike.ui.window.world.picture import WorldPicture


def _shout(message: Message) -> tuple[str, str]:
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
        case Stole():
            return f"Steals {message.treasure}", "bad"
    return {
        "parry": ("Parried", "good"),
        "unscathed": ("Unhurt", "good"),
        "stagger": ("Staggered!", "good"),
        "rise": ("Gets up!", "bad"),
        "echo": ("Strikes back", "bad"),
        "great blow": ("Great blow!", "bad"),
    }.get(message.kind, ("", ""))


def _draw_shouts(board: BattleBoard, world: WorldPicture) -> None:
    frame, message = board.frame, board.playback.current
    if message is None or not (shout := _shout(message))[0]:
        return
    if over := world.hero if who_of(message) == HERO else world.foes.get(who_of(message)):
        size = frame.line + (12 if isinstance(message, Wounded) else 4)
        y = over.bottom - TILE * world.scale - size // 2 - round(board.playback.progress * 20)
        colour: Colour = getattr(frame.theme, shout[1])
        tag(frame, over.middle[0], y, shout[0], colour, world.box, size)


def draw_flights(board: BattleBoard, world: WorldPicture) -> None:
    """Over everything: the die that is dragged or on its way, and the blows that land."""
    frame, controls, message = board.frame, board.controls, board.playback.current
    share = board.playback.progress**2
    if not board.sight.is_over:
        _draw_shouts(board, world)
    if controls and board.held is not None and (at := controls.drags_to(frame.pointer)):
        # It hangs below the pointer, so that what it is aimed at can be read.
        draw_die(frame, Box(at[0] - 6, at[1] + 6, 48, 48), board.battle.dice[board.held].face)
    elif isinstance(message, Placed):
        start = board.dice[min(board.order.place_of(HERO, message.die), len(board.dice) - 1)].middle
        start = (controls and controls.dropped_at) or start
        draw_die(frame, _on_the_way(start, _goal(board, world, message), share), message.face)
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

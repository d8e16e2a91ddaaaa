"""What the parts of the battle screen share: the battle to show, the layout, and small pieces.

`battle_scene` works out how the battle stands at this point of the playback. A `BattleBoard` holds
that for one frame, with the box of every target. All boxes are laid out before anything is drawn,
because the target under the pointer changes what every other part shows.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from msgspec import structs

from roguelike.components.dice_battle import Blow, Die
from roguelike.systems.dice_battle.parry import Parried
from roguelike.systems.dice_battle.power import PowerFed
from roguelike.systems.dice_battle.reroll import Rerolled
from roguelike.systems.dice_battle.strike import StrikePlaced
from roguelike.ui.window.descent.controls import Controls, DiceOrder, DieMove, DieTarget
from roguelike.ui.window.play.kind import Scene
from roguelike.ui.window.play.playback import Playback, fighter_of
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import WHITE, Fill
from roguelike.ui.window.toolkit.widgets import key_name, slot
from roguelike.ui.window.world.picture import HERO
from roguelike.view import Battle, View

Placed = StrikePlaced | Parried | PowerFed
_OPENINGS = {"battle", "initiative", "transform", "blows", "hand"}
"""The first message of one of these kinds begins a new round."""
BLOW_ROW = 7.4
"""The height of the top of each card, in units."""
_CARD_HEIGHT = {8: 124, 10: 90, 12: 112}
"""By the frame's unit. In the narrowest windows a monster's rule takes more lines."""
_CROWDED = 24
"""With four monsters the cards are narrower too, and so this much taller."""
_BLOW, _BLOW_RIM = (150, 26, 38), (236, 92, 84)
_GREAT, _GREAT_INK = (255, 170, 40), (30, 12, 8)


@dataclass(frozen=True)
class BattleScene(Scene):
    battle: Battle
    rolling: frozenset[int] = frozenset()
    """The slots of the monsters, and `HERO`, whose dice have yet to land."""
    is_over: bool = False

    @property
    def is_won(self) -> bool:
        return self.is_over and not self.view.foes


def battle_scene(before: View, after: View, playback: Playback) -> BattleScene | None:
    """The battle as far as the playback has come, if one is in sight. Its end stays in sight."""
    kinds, now = [each.kind for each in playback.messages], playback.index
    motion = playback.motion(before.position)
    opening = next((at for at, kind in enumerate(kinds) if kind in _OPENINGS), len(kinds))
    if after.battle and (now >= opening or isinstance(playback.current, Rerolled)):
        rolls = (each for each in playback.messages[now:] if each.kind in ("blows", "hand"))
        return BattleScene(after, motion, after.battle, frozenset(map(fighter_of, rolls)))
    if before.battle is None or "enter" in kinds[: now + 1]:
        return None
    if isinstance(playback.current, Placed):
        return BattleScene(before, motion, before.battle)

    # A die has been placed or the round has ended, and the wounds are shown one by one.
    is_same_round = after.battle is not None and opening == len(kinds)
    battle = after.battle if after.battle and is_same_round else _spent(before.battle, playback)
    foes, hero = playback.survivors(before.foes), playback.wounded(before.figure, HERO)
    sides = {foe.slot: foe for foe in (*before.battle.opponents, *battle.opponents)}
    battle = structs.replace(
        battle,
        opponents=tuple(sides[foe.slot] for foe in foes),
        incoming=battle.incoming if foes and HERO not in playback.health else 0,
    )
    if playback.current is None or any(each.kind == "won" for each in playback.played):
        return BattleScene(structs.replace(after, foes=foes), motion, battle, is_over=True)
    return BattleScene(structs.replace(before, foes=foes, figure=hero), motion, battle)


def _spent(battle: Battle, playback: Playback) -> Battle:
    """The battle with the die that ended it marked as placed."""
    dice = list(battle.dice)
    for each in playback.played:
        if isinstance(each, Placed):
            state = "power" if isinstance(each, PowerFed) else each.kind
            dice[each.die] = structs.replace(dice[each.die], state=state)
    return structs.replace(battle, dice=tuple(dice))


class Regions(NamedTuple):
    room: Box
    stage: Box
    """The part of the room above the blows, in which the fighters stand."""
    hero: Box
    """The hero's health, and under it the card of the power."""
    foes: dict[int, Box]
    """The blows and the card under each monster, by its slot."""
    ways: Box
    """Where those were, the ways on lie once the battle is won."""
    tray: Box


def regions_of(frame: Frame, box: Box, slots: Sequence[int]) -> Regions:
    """Divides what the side panel leaves of the window."""
    unit = frame.unit
    tray, top = box.cut_bottom(max(11 * unit, 100))
    room = top.cut_bottom(_CARD_HEIGHT[unit] + (_CROWDED if len(slots) > 3 else 0))[1]
    stage = room.cut_bottom(BLOW_ROW * unit)[1]
    hero, rest = top.cut_top(stage.h)[1].cut_left(top.w // 4)
    places = rest.grid(max(len(slots), 1), 1)
    places[-1] = places[-1]._replace(w=rest.right - places[-1].x)
    foes = dict(zip(sorted(slots), places, strict=False))
    return Regions(room, stage, hero, foes, rest, tray)


@dataclass
class BattleBoard:
    frame: Frame
    regions: Regions
    scene: BattleScene
    playback: Playback
    controls: Controls | None
    """`None` for someone who only watches."""
    boxes: dict[DieTarget, Box] = field(default_factory=dict)
    """Where each target is. It is known before drawing, as the aim changes all the rest."""
    figures: dict[DieTarget, Box] = field(default_factory=dict)
    """A monster can be struck on its figure too."""
    dice: list[Box] = field(default_factory=list)
    die_hotspots: list[Hotspot] = field(default_factory=list)
    aim: DieTarget | None = None
    has_departures: bool = False
    """Whether a monster has left this battle, so that an empty place need not mean a death."""
    hinted_die: int | None = None
    """The place of the die that a lesson is about."""

    def __post_init__(self) -> None:
        self.order = self.controls.order if self.controls else DiceOrder()
        self.view, self.battle = self.scene.view, self.order.arranged(self.scene.battle)
        self.held = self.controls.held if self.controls else None
        self.moves = self.controls.moves if self.controls else {}

    def target_at(self, point: Point | None) -> DieTarget | None:
        places = (*self.boxes.items(), *self.figures.items())
        return next((target for target, box in places if point and box.holds(point)), None)

    @property
    def held_die(self) -> Die | None:
        return None if self.held is None else self.battle.dice[self.held]

    @property
    def aimed(self) -> DieMove | None:
        return self.moves.get(self.aim) if self.aim else None

    @property
    def previewed(self) -> Battle | None:
        """How the battle will stand after the move that is aimed at."""
        move = self.aimed
        return move.order.arranged(move.preview.after) if move and move.preview.after else None

    def offer(self, target: DieTarget, tip: str = "", box: Box | None = None) -> None:
        """Makes a target's hotspot. With a die in hand, no explanation covers the result."""
        press = partial(self.controls.place, target) if self.controls else None
        name = target.name if box is None else f"figure {target.slot}"
        is_stop = box is None and target in self.moves
        tip = tip if self.held is None else ""
        self.frame.offer(Hotspot(name, box or self.boxes[target], press, (), tip, is_stop))

    def cap_of(self, target: DieTarget) -> str:
        return key_name(self.frame, self.controls.keys_of(target)) if self.controls else ""

    def rim(self, target: DieTarget, box: Box) -> None:
        """Marks a place that the held die can go to, and doubly the one that it is aimed at."""
        if target in self.moves:
            theme = self.frame.theme
            self.frame.outline(box, theme.text if target == self.aim else theme.gold)
            if target == self.aim:
                self.frame.outline(box.inset(2), theme.text)


def row_of(box: Box, count: int, side: int, gap: int, room_for: int = 0) -> list[Box]:
    """Squares from the left, or from where a row of `room_for` would begin if it were centred.

    So one more moves none of the others, for as long as they all fit.
    """
    pitch = min(side + gap, (box.w + gap) // max(count, 1))
    centring, spare = (box.w + gap - pitch * room_for) // 2, box.w + gap - pitch * count
    left = box.x + max(0, min(centring, spare)) if room_for else box.x
    side = min(side, pitch - min(gap, 2))
    return [Box(left + at * pitch, box.middle[1] - side // 2, side, side) for at in range(count)]


def draw_blow(frame: Frame, box: Box, blow: Blow) -> None:
    """An open blow is its damage on red, or on amber if it is a great one."""
    if blow.state != "open":
        slot(frame, box, frame.theme.button)
        if blow.state == "parried":
            frame.picture("action parry", box)
        else:
            frame.text(box, "0", frame.theme.faint, size=24, align="centre")
        return
    frame.plate(box, WHITE if blow.great else _BLOW_RIM)
    frame.plate(box.inset(2), _GREAT if blow.great else _BLOW)
    ink, size = _GREAT_INK if blow.great else WHITE, 40 if box.w >= 48 else 32
    frame.text(box.inset(2), str(blow.face), ink, size=size, align="centre")


def draw_bar(
    frame: Frame, box: Box, now: int, full: int, loss: int = 0, marks: tuple[int, ...] = ()
) -> None:
    """Health, of which the part that is about to go is pale. A mark is a level that matters."""
    inner, full = box.inset(2), max(full, now, 1)
    frame.plate(box, frame.theme.night)
    frame.parts.append(Fill(inner, frame.theme.button))
    for level, colour in ((now, frame.theme.text), (now - loss, frame.theme.blood)):
        if level > 0:
            frame.parts.append(Fill(inner._replace(w=max(1, inner.w * level // full)), colour))
    for level in marks:
        mark = Box(inner.x + inner.w * max(level, 0) // full - 1, box.y - 2, 3, box.h + 4)
        frame.parts.append(Fill(mark, frame.theme.gold))


def change_label(now: int, then: int) -> str:
    return str(now) if now == then else f"{now} → {then}"

"""One frame of a battle: where its parts lie, and what they have to show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.play.battle.controls import Controls
from roguelike.ui.window.play.battle.moves import DieMove, DieTarget, Order
from roguelike.ui.window.play.battle.so_far import InSight
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.screens.page import below_bar
from roguelike.ui.window.widgets import key_name
from roguelike.view import Battle

BLOW_ROW = 7.4
"""The height of the top of each card, in units."""


class Regions(NamedTuple):
    room: Box
    stage: Box
    """The part of the room above the blows, in which the fighters stand."""
    hero: Box
    """The card under the hero, with the power."""
    foes: dict[int, Box]
    """The card under each monster, by its slot."""
    ways: Box
    """Where those cards were, the ways on lie once the battle is won."""
    strip: Box
    side: Box
    tray: Box


def regions_of(frame: Frame, slots: Sequence[int]) -> Regions:
    unit = frame.unit
    tray, top = below_bar(frame).cut_bottom(13 * unit)
    strip, top = top.cut_bottom(4.5 * unit)
    side, top = top.cut_right(35 * unit)
    cards, stage = top.cut_bottom(max(21 * unit, 180))
    hero, rest = cards.cut_left(max(22 * unit, cards.w // 4))
    places = rest.grid(max(len(slots), 1), 1)
    places[-1] = places[-1]._replace(w=rest.right - places[-1].x)
    room = stage._replace(h=stage.h + int(BLOW_ROW * unit))
    foes = dict(zip(sorted(slots), places, strict=False))
    return Regions(room, stage, hero, foes, rest, strip, side, tray)


@dataclass
class BattleBoard:
    frame: Frame
    regions: Regions
    sight: InSight
    playback: Playback
    controls: Controls | None
    """`None` for someone who only watches."""
    boxes: dict[DieTarget, Box] = field(default_factory=dict)
    """Where each target is. It is known before drawing, as the aim changes all the rest."""
    figures: dict[DieTarget, Box] = field(default_factory=dict)
    """A monster can be struck on its figure too."""
    dice: list[Box] = field(default_factory=list)
    aim: DieTarget | None = None
    taught: int | None = None
    """The place of the die that a lesson is about."""

    def __post_init__(self) -> None:
        self.order = self.controls.order if self.controls else Order()
        self.view, self.battle = self.sight.view, self.order.arranged(self.sight.battle)
        self.held = self.controls.held if self.controls else None
        self.moves = self.controls.moves if self.controls else {}

    def target_at(self, point: Point | None) -> DieTarget | None:
        places = (*self.boxes.items(), *self.figures.items())
        return next((target for target, box in places if point and box.holds(point)), None)

    @property
    def aimed(self) -> DieMove | None:
        return self.moves.get(self.aim) if self.aim else None

    @property
    def foreseen(self) -> Battle | None:
        """How the battle will stand after the move that is aimed at."""
        move = self.aimed
        return move.order.arranged(move.preview.after) if move and move.preview.after else None

    def offer(self, target: DieTarget, tip: str = "", box: Box | None = None) -> None:
        """Makes a target's spot. With a die in hand, no explanation covers the result."""
        press = partial(self.controls.place, target) if self.controls else None
        name = target.name if box is None else f"figure {target.slot}"
        is_stop = box is None and target in self.moves
        tip = tip if self.held is None else ""
        self.frame.offer(Spot(name, box or self.boxes[target], press, (), tip, is_stop))

    def cap_of(self, target: DieTarget) -> str:
        return key_name(self.frame, self.controls.keys_of(target)) if self.controls else ""

    def rim(self, target: DieTarget, box: Box) -> None:
        """Marks a place that the held die can go to, and doubly the one that it is aimed at."""
        if target in self.moves:
            theme = self.frame.theme
            self.frame.outline(box, theme.text if target == self.aim else theme.gold)
            if target == self.aim:
                self.frame.outline(box.inset(2), theme.text)

"""The large picture of a dungeon room, with everyone and everything in it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from roguelike.messages.base import Message
from roguelike.messages.battle import Blocked, CriticalRolled, Wounded
from roguelike.messages.items import PickedUp
from roguelike.prose import sentence
from roguelike.ui.pictures.room import floor_box, room_picture
from roguelike.ui.pictures.sheet import figure as standing
from roguelike.ui.pictures.sheet import sprite
from roguelike.ui.pictures.walls import door_boxes
from roguelike.ui.window.canvas import Canvas, Press, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.tips import door_tip, figure_tip, thing_tip
from roguelike.ui.window.widgets import TILE, bar, frame, slab, tag
from roguelike.view import Figure, Room, View

_LEAST_TILES = (11, 6)
_FLASH = (255, 255, 255)
_DOOR_OPENS = 0.35
_UNDER_FIGURE = 28
"""Room for a health bar and a name."""


def _scale_for(inner: Box) -> int:
    across, down = (TILE * tiles for tiles in _LEAST_TILES)
    return max(1, min(inner.w // across, (inner.h + 24) // down))


def spare_width(stage: Box) -> int:
    """How much wider a stage is than a whole number of tiles."""
    return stage.inset(4).w % (TILE * _scale_for(stage.inset(4)))


def _shout(message: Message | None) -> str:
    """The word that rises above whoever a message is about."""
    match message:
        case Wounded():
            return f"-{message.amount}"
        case Blocked():
            return "Blocked"
        case CriticalRolled(succeeded=True):
            return "Critical!"
    return ""


@dataclass
class Stage:
    """Draws one frame of the room."""

    canvas: Canvas
    box: Box
    view: View
    foes: Sequence[Figure | None]
    """By their places, which the dead leave empty."""
    reel: Playback
    press_for: Callable[[str], Press | None]
    """What pressing a door or a monster does, by its direction or name."""

    def draw(self) -> None:
        canvas, view, inner = self.canvas, self.view, self.box.inset(4)
        self._scale = scale = _scale_for(inner)
        tile = TILE * scale
        # A sliver of a tile is better cut off the outer wall than left black.
        size = math.ceil(inner.w / tile), max(_LEAST_TILES[1], math.ceil(inner.h / tile - 0.05))
        self._origin = inner.centred(size[0] * tile, size[1] * tile)
        if self._origin.h < inner.h:
            canvas.fill(inner, canvas.theme.night)
        picture = room_picture(view.mode, self._room(), view.position, *size)
        canvas.scene(picture, self._origin[:2], scale, inner)
        floor = self._placed(floor_box(*size))
        doors = {way: self._placed(place) for way, place in door_boxes(*size).items()}
        self._doors(doors)
        self._things(floor)
        self._hero(floor, doors.get(view.room.came_from))
        self._monsters(floor)
        self._order(inner)
        if name := sentence(view.room.name):
            tag(canvas, inner.right, inner.y + 4, name, canvas.theme.text, inner.inset(4), True)
        frame(canvas, self.box)

    def _room(self) -> Room:
        """For the first moment of entering, the door behind the hero is still shut."""
        room = self.view.room
        if not self._playing("enter") or self.reel.progress > _DOOR_OPENS:
            return room
        doors = [
            replace(door, explored=False) if door.direction == room.came_from else door
            for door in room.doors
        ]
        return replace(room, doors=doors)

    def _placed(self, place: tuple[int, int, int, int]) -> Box:
        return Box(*(side * self._scale for side in place)).moved(*self._origin[:2])

    def _playing(self, kind: str) -> bool:
        return self.reel.current is not None and self.reel.current.kind == kind

    def _doors(self, boxes: dict[str, Box]) -> None:
        canvas = self.canvas
        for door in self.view.room.doors:
            box = boxes[door.direction].overlap(self.box.inset(4)) or boxes[door.direction]
            press = self.press_for(door.direction)
            spot = Spot(f"{door.direction} door", box, press, tip=door_tip(door), tab_stop=False)
            if canvas.offer(spot) and press:
                canvas.outline(box, canvas.theme.accent)

    def _things(self, floor: Box) -> None:
        canvas, tile, room = self.canvas, TILE * self._scale, self.view.room
        for fixture in room.fixtures:
            canvas.explain(floor.centred(2 * tile, 2 * tile), thing_tip(fixture))
        small = max(1, self._scale - 1)
        for index, thing in enumerate(room.loot):
            column, row = divmod(index, 3)
            x = floor.right - (column + 1) * TILE * small - row % 2 * 2 * small
            box = Box(x, floor.y + (floor.h - TILE * small) * row // 2, TILE * small, TILE * small)
            canvas.sprite(sprite(thing.picture), box)
            canvas.explain(box, thing_tip(thing), f"loot {index}")

    def _hero(self, floor: Box, door: Box | None) -> None:
        view, reel, tile = self.view, self.reel, TILE * self._scale
        aside = self.foes or view.room.fixtures
        box = floor.centred(tile, tile).moved(-floor.w // 4 if aside else -tile, -self._scale * 3)
        if door is not None and self._playing("enter"):
            left = 1 - reel.progress
            box = box.moved(*((a - b) * left for a, b in zip(door.middle, box.middle, strict=True)))
        self._figure(view.figure, box.within(self.box.inset(4)), is_hero=True)
        found = [each for each in reel.told if isinstance(each, PickedUp)]
        if not any(self.foes):
            for index, message in enumerate(found[:5]):
                rise = (1 - reel.progress) * tile / 2 if message is reel.current else 0
                place = box.moved((index + 1) * tile * 1.1, -rise)
                self.canvas.sprite(sprite(message.thing.picture), place)
                gain = f"+{message.points or message.count}"
                gold = self.canvas.theme.gold
                tag(self.canvas, place.middle[0], place.bottom + 2, gain, gold, self.box)

    def _monsters(self, floor: Box) -> None:
        tile, count = TILE * self._scale, len(self.foes)
        rows = 1 if count <= 3 else 2
        pitch = max(112, min(2 * tile, floor.w // 6))
        first = floor.middle[0] + (tile if count == 1 else 0)
        for place, foe in enumerate(self.foes):
            if foe is None:
                continue
            column, row = divmod(place, rows)
            down = (row - (rows - 1) / 2) * (tile + _UNDER_FIGURE) - self._scale * 3
            high, wide = standing(foe.picture).shape[:2]
            box = floor.centred(wide * self._scale, high * self._scale)
            box = box.moved(first - floor.middle[0] + column * pitch, down)
            self._figure(foe, box, is_hero=False)

    def _figure(self, figure: Figure, box: Box, is_hero: bool) -> None:
        canvas, theme, reel = self.canvas, self.canvas.theme, self.reel
        message = reel.current
        own = message is not None and (message.who, message.actor.player) == (figure.name, is_hero)
        kind = message.kind if message is not None and own else ""
        press = None if is_hero else self.press_for(figure.name)
        name = "hero" if is_hero else f"monster {figure.name}"
        lit = canvas.offer(Spot(name, box, press, tip=figure_tip(figure), tab_stop=False))
        foot = box.cut_bottom(3 * self._scale)[0].moved(0, self._scale)
        canvas.shade(foot.inset(box.w // 6, 0))
        lunge = math.sin(reel.progress**3 * math.pi) * box.w / 3 if kind == "attack" else 0
        body = box.moved(lunge if is_hero else -lunge, 0)
        tint = _FLASH if kind == "wound" and reel.progress < 0.5 else None
        fallen = kind == "death" or (not figure.health and message is None)
        picture = sprite("skull") if fallen else standing(figure.picture)
        canvas.sprite(picture, body, self._scale, tint)
        if kind == "wound":
            canvas.sprite(sprite("slash"), body)
        if lit and press:
            canvas.outline(box.inset(-2), theme.accent)
        if not is_hero or any(self.foes):
            bar(canvas, box.cut_bottom(9)[0].moved(0, 10), figure.health, figure.full_health)
        if not is_hero:
            tag(canvas, box.middle[0], box.bottom + 10, sentence(figure.name), theme.text, self.box)
        if words := own and not reel.tumble and _shout(message):
            y = box.y - 12 - round(reel.progress * 14)
            tag(canvas, box.middle[0], y, words, theme.gold, self.box)

    def _order(self, inner: Box) -> None:
        canvas, view = self.canvas, self.view
        waiting = {foe.name: foe for foe in view.foes}
        untold = self.reel.messages[len(self.reel.told) :]
        if not view.order or any(each.kind == "initiative" for each in untold):
            return
        strip = Box(inner.x + 4, inner.y + 4, 54 + 38 * len(view.order), 42)
        canvas.plate(strip, canvas.theme.night)
        canvas.text(
            strip.cut_left(52)[0], "Turn\norder", canvas.theme.faint, size=16, align="centre"
        )
        for index, name in enumerate(view.order):
            figure = waiting.pop(name, view.figure)
            box = Box(strip.x + 52 + 38 * index, strip.y + 3, 36, 36)
            slab(canvas, box, lit=figure is view.figure)
            canvas.sprite(sprite(figure.picture), box)
            tip = f"{sentence(name)}\nActs in place {index + 1} of each round, by initiative."
            canvas.explain(box, tip, f"order {index}")

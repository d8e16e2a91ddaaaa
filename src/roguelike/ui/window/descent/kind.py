"""How a floor is shown: a dungeon, with a sign at each door, on the compass and on the map."""

from collections.abc import Callable, Sequence
from functools import partial

from roguelike.content.palette import TILE
from roguelike.grid.directions import WAYS, Cell, Direction
from roguelike.text.prose import sentence
from roguelike.ui.window.descent.battle import draw_sheet
from roguelike.ui.window.descent.board import battle_scene
from roguelike.ui.window.descent.route import (
    FloorChartPainter,
    as_lair,
    cost_of_entering,
    danger_of,
    draw_bosses,
    floor_of,
    icon_of,
    sign_in_words,
    torch_cost,
)
from roguelike.ui.window.dungeon.kind import DungeonKind
from roguelike.ui.window.play.kind import Scene
from roguelike.ui.window.play.options import Compass
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.tips import VISITS, door_tip
from roguelike.ui.window.toolkit.frame import Frame, Hotspot, veil_layers
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.theme import Theme
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.transitions import Next
from roguelike.ui.window.toolkit.widgets import key_name, lead_with_key, slab, slot
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.view import Action, Door, FoggedMap, Sign, View

_SIDE = 2 * TILE
_DARKNESS = 135
"""How much of the world's light goes with the torch, in 255."""


class DescentKind(DungeonKind):
    chart = FloorChartPainter()
    fixtures_are_buttons = True

    def scene(self, before: View, after: View, playback: Playback) -> Scene:
        return battle_scene(before, after, playback) or super().scene(
            before, as_lair(after), playback
        )

    def place_mood(self, view: View) -> str:
        return floor_of(view).mood

    def place_ambience(self, view: View) -> str:
        return floor_of(view).ambience

    def slain_boss(self, view: View, ending: str) -> str:
        return floor_of(view).guardian.picture if ending == "slain" else ""

    def door_tip(self, view: View, door: Door) -> str:
        return _door_tip(view, door)

    def room_tip(self, view: View, cell: Cell) -> str:
        tip = super().room_tip(view, cell)
        if not tip and cell == floor_of(view).lair:
            return "The end of this floor\nIts boss waits here."
        return tip

    def describe_room(self, view: View, fogged: FoggedMap, cell: Cell) -> tuple[str, str]:
        floor, (heading, facts) = floor_of(view), super().describe_room(view, fogged, cell)
        if cell == view.position:
            return sentence(view.room.name or floor.name), facts
        if sign := floor.signs.get(cell):
            lines = *sign_in_words(sign), cost_of_entering(view, cell)
            return VISITS[fogged.sight(cell)], "\n".join(filter(None, lines))
        return heading, facts

    def place_name(self, view: View) -> tuple[str, str]:
        floor = floor_of(view)
        depth = f"{floor.number} of {floor.count}"
        worth = f"Treasure that you carry out from its end counts ×{floor.multiplier}."
        if floor.is_on_a_map:
            place = filter(None, (f"{floor.name}, {depth}", sentence(view.room.name)))
            return " · ".join(place), f"Floor {depth}\nStairs go down for good."
        return f"{floor.name}, {depth}", f"Floor {depth}\n{worth}"

    def draw_sheet(self, frame: Frame, side: Box, view: View) -> Box:
        return draw_sheet(frame, side, view)

    def draw_goal(self, frame: Frame, box: Box, view: View) -> str:
        floor = floor_of(view)
        if view.position == floor.lair:
            return super().draw_goal(frame, box, view)
        draw_bosses(frame, box, floor)
        return ""

    def label_doors(
        self, frame: Frame, world: WorldPicture, scene: Scene, go: Callable[[str], Next]
    ) -> None:
        if floor_of(scene.view).torch == 0:
            frame.parts += veil_layers(world.box, _DARKNESS)
        super().label_doors(frame, world, scene, go)
        if not scene.view.foes and scene.motion.walking_from is None:
            _draw_glimpses(frame, world, scene.view, go)


class SignCompass(Compass):
    """Large buttons, each with the sign of its door."""

    def tip(self, door: Door | None, action: Action | None) -> str:
        return _door_tip(self.view, door) if door else ""

    def draw_button(
        self, box: Box, way: Direction, door: Door | None, action: Action, lit: bool
    ) -> None:
        assert door is not None
        self._draw_sign(box, door, lit, torch_cost(self.view, action))

    def draw_shut(self, box: Box, way: Direction, door: Door) -> bool:
        self._draw_sign(box, door, None)
        return True

    def _draw_sign(self, box: Box, door: Door, lit: bool | None, cost: str = "") -> None:
        frame, sign = self.frame, _sign_beyond(self.view, door)
        cap = key_name(frame, self.keys.of(door.direction))
        words, colour = _verdict(sign, door, frame.theme)
        frame.group(box, frame.theme.night, _way, lit, cap, words, colour, sign, cost)


def doors_to_battles(view: View) -> list[Door]:
    return [e for e in view.room.doors if (sign := _sign_beyond(view, e)) and sign.monsters]


def _sign_beyond(view: View, door: Door) -> Sign | None:
    return floor_of(view).signs.get(door.beyond)


def _door_tip(view: View, door: Door) -> str:
    """Says what is in the room beyond, and the rule of each thing that stands there."""
    if (sign := _sign_beyond(view, door)) is None or not sign.words:
        return door_tip(door)
    cost = cost_of_entering(view, door.beyond)
    return door_tip(door, "\n".join(filter(None, (*sign_in_words(sign), cost))))


def _verdict(sign: Sign | None, door: Door, theme: Theme) -> tuple[str, Colour]:
    if door.lacks_item:
        return "Barred", theme.faint
    if door.lock and door.why_shut:
        return "Locked", theme.faint
    if door.lock and not (sign and sign.monsters):
        return "Unlock", theme.gold
    if sign is None or not sign.words:
        return ("Visited" if door.explored else "Empty"), theme.faint
    if danger := danger_of(sign):
        return danger.word, theme.bad
    if sign.features:
        feature = sign.features[0]
        return ("Event" if feature.is_event else sentence(feature.name)), theme.accent
    return "Loot", theme.gold


def _pictures(sign: Sign) -> tuple[list[str], list[str]]:
    """What is in the way, and what is to be had."""
    rewards = [icon_of(each) for each in sign.rewards]
    return [icon_of(each) for each in (*sign.monsters, *sign.features)], rewards


def _draw_glimpses(
    frame: Frame, world: WorldPicture, view: View, go: Callable[[str], Next]
) -> None:
    """Stands what is seen through each door just beyond it. A click there takes the door."""
    for door in view.room.doors:
        if (sign := _sign_beyond(view, door)) is None or not sign.words:
            continue
        pictures = tuple(each for row in _pictures(sign) for each in row)[:4]
        side, way = TILE * min(world.scale, 3), WAYS[door.direction]
        at, (width, height) = world.doors[way.word], (len(pictures) * side + 10, side + 10)
        box = at.centred(width, height)
        box = box.moved(way.dx * (at.w + width + 8) / 2, way.dy * (at.h + height + 8) / 2)
        box, press = box.within(world.box), partial(go, way.word)
        frame.group(box, frame.theme.night, _plate, pictures, _verdict(sign, door, frame.theme)[1])
        if frame.offer(Hotspot(f"{way.word} plate", box, press, (), _door_tip(view, door), False)):
            frame.outline(box, frame.theme.accent)


def _plate(frame: Frame, box: Box, pictures: Sequence[str], colour: Colour) -> None:
    frame.border("slot", box, colour, frame.theme.night)
    for picture, place in zip(pictures, box.inset(5).grid(len(pictures) or 1, 1), strict=False):
        frame.picture(picture, place)


def _way(
    frame: Frame,
    box: Box,
    lit: bool | None,
    cap: str,
    words: str,
    colour: Colour,
    sign: Sign | None,
    cost: str,
) -> None:
    """Draws a button of the compass. `lit` is `None` if the door cannot be taken now."""
    if lit is None:
        slot(frame, box)
    else:
        slab(frame, box, lit)
    top, row = box.inset(5, 2).cut_top(frame.small + 2)
    top = lead_with_key(frame, top, cap, 5)
    if cost:
        place, top = top.cut_right(width_of(cost, frame.small), 6)
        frame.text(place, sentence(cost), frame.theme.bad, size=frame.small)
    elif sign and sign.treasure:
        worth, top = top.cut_right(width_of(str(sign.treasure), frame.small), 2)
        frame.text(worth, str(sign.treasure), frame.theme.gold, size=frame.small)
    frame.text(top, words, colour, size=frame.small + (4 if frame.unit > 8 else 0))
    if sign is None:
        return
    dangers, rewards = _pictures(sign)
    pitch = min(_SIDE, (row.w - 8) // max(len(dangers) + len(rewards), 1))
    for at, picture in enumerate(dangers):
        frame.picture(picture, Box(row.x + at * pitch, row.y, _SIDE, max(row.h, _SIDE)))
    for at, picture in enumerate(reversed(rewards)):
        frame.picture(picture, Box(row.right - _SIDE - at * pitch, row.y, _SIDE, max(row.h, _SIDE)))

"""What doors tell: a plate by each in the world, and the ways on as large buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from roguelike.content.palette import TILE
from roguelike.grid.directions import WAYS
from roguelike.text.prose import sentence
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import Bindings
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.play.options import Choose, way_out
from roguelike.ui.window.steps import Next
from roguelike.ui.window.theme import Theme
from roguelike.ui.window.tips import door_tip, sign_beyond
from roguelike.ui.window.widgets import key_name, lead_with_key, slab, slot, tag
from roguelike.ui.window.world.chart import icon_of
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.ui.window.wrapping import width_of
from roguelike.view import Action, Door, Floor, Sign, View

_CLUSTER = {"north": 1, "west": 3, "south": 4, "east": 5}
"""The cells of a grid of three by two, in which the ways lie as the arrow keys do."""
_SIDE = 2 * TILE


def _verdict(sign: Sign | None, door: Door, theme: Theme) -> tuple[str, Colour]:
    if door.lock and door.why_shut:
        return "Locked", theme.faint
    if door.lock and not (sign and sign.monsters):
        return "Unlock", theme.gold
    if sign is None or not sign.words:
        return ("Visited" if door.explored else "Empty"), theme.faint
    if sign.monsters:
        return ("Fight", "Hard fight", "Boss")[sign.danger - 1], theme.bad
    if sign.danger:
        return "Hazard", theme.bad
    if sign.features:
        name = sign.features[0].name
        return (sentence(name) if " " not in name else "Event"), theme.accent
    return "Loot", theme.gold


def _pictures(sign: Sign) -> tuple[list[str], list[str]]:
    """What is in the way, and what is to be had."""
    rewards = [icon_of(each) for each in sign.rewards]
    return [icon_of(each) for each in (*sign.monsters, *sign.features)], rewards


def draw_floor_name(frame: Frame, stage: Box, floor: Floor) -> None:
    words = f"{sentence(floor.name)}, {floor.number} of {floor.count}"
    box = tag(frame, stage.x, stage.y, words, frame.theme.accent, stage.inset(4), frame.small)
    worth = f"Treasure that you carry out from its end counts ×{floor.multiplier}."
    frame.explain(box, f"Floor {floor.number} of {floor.count}\n{worth}", "floor")


def draw_door_signs(
    frame: Frame, world: WorldPicture, view: View, go: Callable[[str], Next]
) -> None:
    """A plate answers as its door does."""
    for door in view.room.doors:
        if (sign := sign_beyond(view, door)) is None or not sign.words:
            continue
        words, colour = _verdict(sign, door, frame.theme)
        pictures = tuple(each for row in _pictures(sign) for each in row)[:4]
        wide = max(len(pictures) * _SIDE, width_of(words, 16)) + 10
        at, way = world.doors[door.direction], WAYS[door.direction]
        box = at.centred(wide, _SIDE + 24)
        box = box._replace(y=at.y - box.h - 2) if way.dx else box._replace(x=at.x - wide - 2)
        box, press = box.within(world.box), partial(go, door.direction)
        frame.group(box, frame.theme.night, _plate, pictures, words, colour)
        if frame.offer(Spot(f"{way.word} plate", box, press, (), door_tip(door, view), False)):
            frame.outline(box, frame.theme.accent)


def _plate(frame: Frame, box: Box, pictures: Sequence[str], words: str, colour: Colour) -> None:
    frame.border("slot", box, colour, frame.theme.panel)
    line, row = box.inset(4).cut_bottom(16)
    row = row.centred(len(pictures) * _SIDE, row.h)
    for picture, place in zip(pictures, row.grid(len(pictures) or 1, 1), strict=False):
        frame.picture(picture, place, 2)
    frame.text(line, words, colour, size=16, align="centre")


def draw_ways(
    frame: Frame, box: Box, view: View, actions: Sequence[Action], choose: Choose, keys: Bindings
) -> tuple[Box, Box]:
    """Gives the two corners that are left."""
    theme, cells = frame.theme, box.grid(3, 2, 3)
    doors = {door.direction: door for door in view.room.doors}
    for word, cell in _CLUSTER.items():
        place, door, action = cells[cell], doors.get(word), way_out(actions, word)
        if door is None:
            frame.picture(f"arrow {word}", place, 2, theme.button)
            continue
        sign, tip, lit = sign_beyond(view, door), door_tip(door, view), None
        if action:
            lit = frame.offer(Spot(action.id, place, partial(choose, action), keys.of(word), tip))
        else:
            frame.explain(place, tip, f"{word} shut")
        cap = key_name(frame, keys.of(word))
        frame.group(place, theme.night, _way, lit, cap, *_verdict(sign, door, theme), sign)
    return cells[0], cells[2]


def _way(
    frame: Frame,
    box: Box,
    lit: bool | None,
    cap: str,
    words: str,
    colour: Colour,
    sign: Sign | None,
) -> None:
    """With `lit` None it is no way out just now."""
    if lit is None:
        slot(frame, box)
    else:
        slab(frame, box, lit)
    top, row = box.inset(5, 3).cut_top(frame.small + 2)
    top = lead_with_key(frame, top, cap, 5)
    if sign and sign.treasure:
        worth, top = top.cut_right(width_of(f"+{sign.treasure}", frame.small), 2)
        frame.text(worth, f"+{sign.treasure}", frame.theme.gold, size=frame.small)
    frame.text(top, words, colour, size=frame.small + 4 * (frame.unit > 8))
    if sign is None:
        return
    dangers, rewards = _pictures(sign)
    pitch = min(_SIDE, (row.w - 8) // max(len(dangers) + len(rewards), 1))
    for at, picture in enumerate(dangers):
        frame.picture(picture, Box(row.x + at * pitch, row.y, _SIDE, max(row.h, _SIDE)))
    for at, picture in enumerate(reversed(rewards)):
        frame.picture(picture, Box(row.right - _SIDE - at * pitch, row.y, _SIDE, max(row.h, _SIDE)))
